package dev.fluxpoint.lang.suite;

import dev.fluxpoint.ratchet.Obligation;
import java.util.List;

/**
 * One test of a Kotlin, TypeScript, Python or Rust file.
 *
 * @param titles those of the groups around it, then its own
 * @param on whether the runner finds it and does not always skip it
 * @param canFail whether it makes a check, or a call, whose failure fails it
 * @param generated whether a generator supplies its inputs
 * @param literals those that reach its actions and live checks, in order, with variables and helpers dissolved: numbers
 *     in decimal, strings between double quotes
 * @param obligation its claims, with their premises and the actions before them
 */
public record DeclaredTest(
        List<String> titles,
        int line,
        boolean on,
        boolean canFail,
        boolean generated,
        List<String> literals,
        Obligation obligation) {
    public DeclaredTest {
        titles = List.copyOf(titles);
        literals = List.copyOf(literals);
    }

    public String title() {
        return titles.get(titles.size() - 1);
    }
}

package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.prover.Tool;
import dev.fluxpoint.evidence.prover.Transcript;
import dev.fluxpoint.evidence.prover.Transcripts;
import dev.fluxpoint.lang.tla.TlaOperators;
import dev.fluxpoint.ratchet.Site;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A TLA+ pin is an operator: the trace's first state, from which a model checks the violated formula again, or an
 * invariant that rules out its last. Apalache is told the operator on its command line, so there it needs no model.
 */
record TlaHome(Workspace files) implements Home {
    @Override
    public Notation notation() {
        return Notation.TLA;
    }

    @Override
    public boolean holds(String path) {
        return path.endsWith(".tla");
    }

    @Override
    public List<Specimen> tests(String path, Predicate<String> named, Row row) {
        return TlaOperators.named(files, path, named).stream()
                .map(found -> new Specimen(
                        new Site(path, found.line(), found.name()),
                        found.name(),
                        row.tool().equals("tlc") && models(found, row).isEmpty()
                                ? "no .cfg file has it as an INVARIANT, or starts from it and checks "
                                        + (row.title().startsWith("(") ? "the same" : row.title())
                                : "",
                        found.constant() ? List.of() : List.of(found.formula()),
                        ""))
                .toList();
    }

    private static List<String> models(TlaOperators.Found pin, Row row) {
        return pin.uses().stream()
                .filter(use -> use.checks()
                        || row.title().matches("\\((deadlock|error)\\)")
                        || (use.defined().contains(row.title())
                                ? use.checked().contains(row.title())
                                : !use.checked().equals(Set.of(""))))
                .map(TlaOperators.Use::config)
                .toList();
    }

    /** A state is given to no function. */
    @Override
    public Optional<Specimen> property(Row row) {
        return Optional.of(Specimen.bare(row));
    }

    @Override
    public String outline(Row row) {
        String last = row.text("containmentAlt");
        return last.isEmpty()
                ? row.id() + " == " + formula(row.value()) + "  \\* the INIT of a model that checks the same"
                : row.id() + " == ~(" + formula(last) + ")  \\* and in the model: INVARIANT " + row.id();
    }

    private static String formula(String state) {
        return state.replaceAll(", (?=\\w+ = )", " /\\\\ ");
    }

    @Override
    public Optional<String> absence(Pins.Standing pin, Row row, Bench bench) {
        List<Transcript> runs = Transcripts.latest(bench.root()).stream()
                .filter(kept -> row.tool().equals("tlc") && kept.run().tool() == Tool.TLC)
                .toList();
        List<String> models = TlaOperators.named(files, pin.site().path(), pin.testName()::equals).stream()
                .flatMap(found -> models(found, row).stream())
                .toList();
        return !runs.isEmpty()
                        && runs.stream()
                                .allMatch(kept -> !models.contains(kept.run().step()) && kept.isFresh(bench))
                ? Optional.of("`prove` did not run " + String.join(" or ", models) + ".")
                : Optional.empty();
    }
}

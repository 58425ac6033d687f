package dev.fluxpoint.guard;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that one run has to say.
 *
 * @param notices what was left out or is not yet protected; they fail nothing
 * @param errors why the run, or a part of it, could not be made; each names the cause and the cure
 * @param examined sentences that say what was compared and what was written
 */
public record Outcome(
        List<Ruling> findings, List<String> notices, List<String> errors, List<String> examined, boolean strict) {
    public static final Outcome NONE = new Outcome(List.of(), List.of(), List.of(), List.of(), false);

    public Outcome {
        findings = List.copyOf(findings);
        notices = List.copyOf(notices);
        errors = List.copyOf(errors);
        examined = List.copyOf(examined);
    }

    public static Outcome error(String message) {
        return new Outcome(List.of(), List.of(), List.of(message), List.of(), false);
    }

    public static Outcome notice(String text) {
        return new Outcome(List.of(), List.of(text), List.of(), List.of(), false);
    }

    /** Both. What the two said alike is told once; what one said twice is told twice. */
    public Outcome and(Outcome other) {
        return new Outcome(
                both(findings, other.findings),
                both(notices, other.notices),
                both(errors, other.errors),
                both(examined, other.examined),
                strict || other.strict);
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        Set<T> told = new HashSet<>(first);
        return Stream.concat(first.stream(), second.stream().filter(item -> !told.contains(item)))
                .toList();
    }

    public boolean isSilent() {
        return findings.isEmpty() && notices.isEmpty() && errors.isEmpty() && examined.isEmpty();
    }

    public Verdict verdict() {
        if (!errors.isEmpty()) {
            return Verdict.ERROR;
        }
        return findings.stream().anyMatch(Ruling::fails) ? Verdict.FAIL : Verdict.PASS;
    }
}

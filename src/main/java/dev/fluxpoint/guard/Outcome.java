package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Expense;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that one run has to say.
 *
 * @param notices what was left out or is not yet protected; they fail nothing
 * @param errors why the run, or a part of it, could not be made; each names the cause and the cure
 * @param examined sentences that say what was compared and what was written
 * @param reached how far each guard got, its findings aside; see {@link #state}
 */
public record Outcome(
        List<Ruling> findings,
        List<String> notices,
        List<String> errors,
        List<String> examined,
        boolean strict,
        Map<String, GuardState> reached,
        List<Expense> budgets) {
    public static final Outcome NONE = new Outcome(List.of(), List.of(), List.of(), List.of(), false);

    public Outcome {
        findings = List.copyOf(findings);
        notices = List.copyOf(notices);
        errors = List.copyOf(errors);
        examined = List.copyOf(examined);
        reached = Map.copyOf(reached);
        budgets = List.copyOf(budgets);
    }

    /** Of work in which no guard ran. */
    public Outcome(
            List<Ruling> findings, List<String> notices, List<String> errors, List<String> examined, boolean strict) {
        this(findings, notices, errors, examined, strict, Map.of(), List.of());
    }

    public static Outcome error(String message) {
        return new Outcome(List.of(), List.of(), List.of(message), List.of(), false);
    }

    public static Outcome notice(String text) {
        return new Outcome(List.of(), List.of(text), List.of(), List.of(), false);
    }

    /** Both. What the two said alike is told once; what one said twice is told twice. */
    public Outcome and(Outcome other) {
        Map<String, GuardState> further = new HashMap<>(reached);
        other.reached.forEach((guard, state) -> further.merge(guard, state, GuardState::and));
        return new Outcome(
                both(findings, other.findings),
                both(notices, other.notices),
                both(errors, other.errors),
                both(examined, other.examined),
                strict || other.strict,
                further,
                both(budgets, other.budgets));
    }

    public Outcome with(List<Ruling> rulings) {
        return new Outcome(rulings, notices, errors, examined, strict, reached, budgets);
    }

    /** Says that those of these guards that have run have more to do. */
    public Outcome unfinished(List<String> guards) {
        Map<String, GuardState> states = new HashMap<>(reached);
        for (String guard : guards) {
            if (state(guard) != GuardState.NOT_RUN) {
                states.merge(guard, GuardState.INCOMPLETE, GuardState::and);
            }
        }
        return new Outcome(findings, notices, errors, examined, strict, states, budgets);
    }

    public GuardState state(String guard) {
        GuardState state = reached.getOrDefault(guard, GuardState.NOT_RUN);
        for (Ruling ruling : findings) {
            if (ruling.fails() && ruling.finding().rule().guard().equals(guard)) {
                return state.and(GuardState.FAILED);
            }
        }
        return state;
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

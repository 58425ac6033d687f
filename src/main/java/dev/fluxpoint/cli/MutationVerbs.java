package dev.fluxpoint.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.evidence.mutation.Mutants;
import dev.fluxpoint.evidence.mutation.Scope;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The commands that belong to mutation-guard. */
final class MutationVerbs {
    static final List<Verb> ALL = List.of(
            Verbs.guard(Mutants.GUARD, "Check that no new mutant survives."),
            new Verb(
                    "mutation-scope",
                    "List what must be mutated again, one class pattern or file a line.",
                    List.of(Option.ROOT, Option.SINCE, Option.JSON),
                    MutationVerbs::scope));

    private MutationVerbs() {}

    private static int scope(Call call) {
        List<Scope> scopes = new ArrayList<>();
        Outcome outcome = Gate.consult(call.request(Set.of(Mutants.GUARD)), new Mutants(), (bench, recorded) -> {
            scopes.addAll(Scope.of(bench, recorded));
            if (scopes.isEmpty()) {
                throw new CannotCheck("No mutants are recorded, so there is no scope. Run the mutation tool in full,"
                        + " then `fluxpoint baseline`.");
            }
        });
        if (outcome.verdict() == Verdict.ERROR) {
            return call.answer(outcome);
        }
        if (call.has(Option.JSON)) {
            call.console().out().print(new ObjectMapper().valueToTree(Map.of("projects", scopes)) + "\n");
        } else {
            scopes.forEach(scope ->
                    scope.targets().forEach(target -> call.console().out().print(target + "\n")));
        }
        call.console().out().flush();
        return 0;
    }
}

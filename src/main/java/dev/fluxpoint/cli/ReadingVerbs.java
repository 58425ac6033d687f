package dev.fluxpoint.cli;

import dev.fluxpoint.guard.Debt;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Rules;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.report.DebtReport;
import dev.fluxpoint.report.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The commands that only tell. */
final class ReadingVerbs {
    static final List<Verb> ALL = List.of(
            Verb.withGrammar("explain", "Say why a rule exists, and how to restore the check.", ReadingVerbs::explain),
            new Verb(
                    "debt",
                    "List today's hatches and decisions.",
                    List.of(Option.ROOT, Option.JSON),
                    ReadingVerbs::debt));

    private static final String USAGE = """
        Usage: fluxpoint explain [RULE] [--json]
        Say why a rule exists, and how to restore the check. With no RULE, list them all.\
        """;

    private ReadingVerbs() {}

    private static int explain(List<String> words, Console console) {
        List<String> ids = new ArrayList<>(words);
        boolean json = ids.removeIf(Option.JSON.flag::equals);
        if (ids.contains("--help") || ids.contains("-h")) {
            console.out().println(USAGE);
            return 0;
        }
        if (ids.size() > 1 || ids.stream().anyMatch(id -> id.startsWith("-"))) {
            return Call.print(console, json, Outcome.error("explain takes one rule id. See `fluxpoint help explain`."));
        }
        try {
            List<Rule> rules = ids.isEmpty() ? Rules.all() : List.of(Explanation.find(ids.get(0)));
            if (json) {
                console.out().print(Explanation.json(rules));
            } else {
                Console.print(console.out(), ids.isEmpty() ? Explanation.index() : Explanation.lines(rules.get(0)));
            }
            return 0;
        } catch (CannotCheck e) {
            return Call.print(console, json, Outcome.error(e.getMessage() + " `fluxpoint explain` lists them all."));
        }
    }

    private static int debt(Call call) {
        Debt debt = StatusLine.during(call, Set.of(), Gate::debt);
        if (call.has(Option.JSON)) {
            call.console().out().print(DebtReport.json(debt));
        } else {
            Console.print(call.console().out(), DebtReport.lines(debt));
        }
        return debt.outcome().verdict().exitCode();
    }
}

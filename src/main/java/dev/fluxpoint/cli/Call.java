package dev.fluxpoint.cli;

import dev.fluxpoint.evidence.plutus.Budgets;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Part;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.report.JsonReport;
import dev.fluxpoint.report.Reports;
import dev.fluxpoint.report.TextReport;
import dev.fluxpoint.setup.Version;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One use of a command: its options, and where its answer goes. */
record Call(Map<Option, List<String>> options, Console console) {
    boolean has(Option option) {
        return options.containsKey(option);
    }

    @Nullable
    String value(Option option) {
        List<String> values = options.get(option);
        return values == null ? null : values.get(0);
    }

    /** The names in every use of a list option. A comma within brackets is part of a name. */
    Set<String> names(Option option) {
        Set<String> names = new HashSet<>();
        for (String list : options.getOrDefault(option, List.of())) {
            for (String name : list.split(",(?![^(]*\\))", -1)) {
                names.add(name.strip());
            }
        }
        return names;
    }

    Path root() {
        String root = value(Option.ROOT);
        return root == null
                ? Root.around(console.directory())
                : console.directory().resolve(root);
    }

    Request request(Set<String> guards) {
        String part = value(Option.PART);
        return new Request(
                root(),
                value(Option.SINCE),
                value(Option.UNTIL),
                guards,
                has(Option.STRICT),
                environment(),
                part == null ? Part.WHOLE : Part.fromJson(part));
    }

    /** The options that name a gauge's files reach it as variables, which Maven's users can set too. */
    private Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(console.environment());
        Map.of(Option.PARAMS, Budgets.PARAMS, Option.AIKEN_OUTPUT, Budgets.AIKEN_OUTPUT)
                .forEach((option, variable) -> {
                    String file = value(option);
                    if (file != null) {
                        environment.put(
                                variable, console.directory().resolve(file).toString());
                    }
                });
        return environment;
    }

    /** Runs these guards, or all for none, and also tells the CI system that it runs in. */
    int check(Set<String> guards) {
        Outcome outcome = saved(StatusLine.during(this, guards, Gate::check));
        Reports reports = new Reports(root(), console.environment());
        try {
            reports.summarise(outcome);
        } catch (IOException e) {
            outcome = outcome.and(Outcome.notice("The job's summary cannot be written: " + e));
        }
        int code = print(console, has(Option.JSON), outcome);
        // The runner reads both streams.
        reports.annotations(outcome).forEach((has(Option.JSON) ? console.err() : console.out())::println);
        return code;
    }

    /** Prints the outcome, and gives its exit code. */
    int answer(Outcome outcome) {
        return print(console, has(Option.JSON), saved(outcome));
    }

    /** Writes the files that were asked for; one that cannot be written is an error in the outcome. */
    private Outcome saved(Outcome outcome) {
        String file = value(Option.REPORT);
        String folder = value(Option.REPORT_DIR);
        try {
            if (file != null) {
                JsonReport.write(outcome, console.directory().resolve(file));
            }
            if (folder != null) {
                new Reports(root(), console.environment())
                        .write(outcome, console.directory().resolve(folder), Version.get());
            }
            return outcome;
        } catch (IOException e) {
            return outcome.and(Outcome.error("A report cannot be written (" + e + "). Name another place."));
        }
    }

    static int print(Console console, boolean json, Outcome outcome) {
        if (json) {
            console.out().print(JsonReport.render(outcome));
            console.out().flush();
            if (outcome.verdict() == Verdict.ERROR) {
                Console.print(console.err(), TextReport.troubles(outcome));
            }
        } else {
            Console.print(
                    outcome.verdict() == Verdict.ERROR ? console.err() : console.out(), TextReport.lines(outcome));
        }
        return outcome.verdict().exitCode();
    }
}

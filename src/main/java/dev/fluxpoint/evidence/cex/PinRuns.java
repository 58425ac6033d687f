package dev.fluxpoint.evidence.cex;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Sighting;
import dev.fluxpoint.evidence.cex.pin.Pins;
import dev.fluxpoint.evidence.runs.ModuleReports;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.run.JavaTests;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.Tree;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The part of {@code cex-check} that reads a module's test reports: for what jqwik found, and for whether the Java pins
 * ran. It follows {@link Counterexamples}, which has told of all that was caught before.
 */
public final class PinRuns implements Gauge {
    @Override
    public String id() {
        return "pin-runs";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return CexRules.ALL;
    }

    @Override
    public boolean perModule() {
        return true;
    }

    @Override
    public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        Ledger ledger = Ledger.in(new Disk(bench.root()));
        Map<String, ModuleReports> modules = new TreeMap<>();
        Catcher.modules(bench).forEach(folder -> modules.put(folder, new ModuleReports(bench, folder)));
        Catcher catcher = new Catcher(bench.root(), bench.notes()::error);
        List<Sighting> found = catcher.inReports(modules.values().stream()
                .flatMap(module -> module.all().stream())
                .toList());
        if (!found.isEmpty()) {
            Set<String> told = catcher.waiting(bench, ledger).stream()
                    .map(sighting -> sighting.row().id())
                    .collect(Collectors.toSet());
            catcher.keep(found);
            Set<String> own =
                    found.stream().map(sighting -> sighting.row().id()).collect(Collectors.toSet());
            catcher.waiting(bench, ledger).stream()
                    .map(Sighting::row)
                    .filter(row -> own.contains(row.id()) && !told.contains(row.id()))
                    .forEach(row -> bench.notes().breach(CexRules.unrecorded(row)));
        }
        List<Row> pinned = ledger.entries().stream()
                .map(Ledger.Entry::row)
                .filter(row -> row.status() == Row.Status.PINNED && row.tool().equals("jqwik"))
                .toList();
        if (!pinned.isEmpty() && !bench.recording()) {
            callRoll(pinned, modules, bench);
        }
        return Map.of();
    }

    /** A pin that has another flaw has been reported for that. */
    private static void callRoll(List<Row> pinned, Map<String, ModuleReports> modules, Bench bench) {
        Pins pins = new Pins(bench);
        JavaTests java = new JavaTests(bench.sources());
        int ran = 0;
        for (Row row : pinned) {
            Pins.Standing pin = pins.follow(row);
            ModuleReports reports = modules.get(moduleOf(pin.site().path(), bench.tree()));
            if (pin.flaw().isEmpty() && reports != null) {
                for (JavaTests.Found test : java.in(pin.site().path())) {
                    ran += test.site().equals(pin.site()) && didRun(row, test, reports.ran(test), bench) ? 1 : 0;
                }
            }
        }
        if (ran > 0) {
            bench.notes().examined("Pins that the test reports show as run: " + ran + ".");
        }
    }

    private static boolean didRun(Row row, JavaTests.Found test, ModuleReports.Answer answer, Bench bench) {
        String doubt = "Whether the pin of " + row.id() + " ran was not checked, because " + answer.detail()
                + ". Run the tests.";
        // A plain check follows an edit before the tests do. The guard by itself is asked for a verdict.
        boolean wanted = bench.strict() || (bench.notes().isAskedFor() && !testsRan(bench));
        if (answer.state() == ModuleReports.State.NOT_RUN) {
            bench.notes()
                    .breach(CexRules.flawed(row, Pins.Flaw.NOT_RUN, test.site(), "It is " + answer.detail() + "."));
        } else if (answer.state() == ModuleReports.State.UNKNOWN && wanted) {
            bench.notes().error(new CannotCheck(doubt));
        } else if (answer.state() == ModuleReports.State.UNKNOWN) {
            bench.notes().leftOut(doubt);
        } else if (answer.state() == ModuleReports.State.UNREPORTED) {
            bench.notes()
                    .examined("There is no test report to show whether the pins in "
                            + test.site().path() + " ran.");
        }
        return answer.state() == ModuleReports.State.RAN;
    }

    /** Then the reports are this build's, and a doubt is of the command line's own making. */
    private static boolean testsRan(Bench bench) {
        return bench.build().stream()
                .flatMap(build -> build.earlier().stream())
                .anyMatch(goal -> goal.plugin().matches("maven-(surefire|failsafe)-plugin"));
    }

    private static String moduleOf(String path, Tree tree) {
        String folder = Paths.folder(path);
        while (!folder.isEmpty() && !tree.paths().contains(folder + "/pom.xml")) {
            folder = Paths.folder(folder);
        }
        return folder.isEmpty() ? "" : folder + "/";
    }
}

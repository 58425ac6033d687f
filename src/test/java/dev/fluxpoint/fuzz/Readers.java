package dev.fluxpoint.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.read.Format;
import dev.fluxpoint.evidence.cex.read.JqwikReport;
import dev.fluxpoint.evidence.cex.read.Log;
import dev.fluxpoint.evidence.prover.Replays;
import dev.fluxpoint.evidence.runs.SurefireReport;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Gauges;
import dev.fluxpoint.lang.LabelledCase;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.readiness.gate.GatePolicy;
import dev.fluxpoint.readiness.gate.PathGlob;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.RoundTrips;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** How an input reaches each reader that is no language. None of them starts a process. */
final class Readers {
    private static final String PATH = "src/test/java/shop/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa/CartTest.java";

    private Readers() {}

    static List<String> rules(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.change().isLoss())
                .map(finding -> finding.rule().id())
                .toList();
    }

    /** Records the first version, and holds the second to it. */
    static Target.Reader gauge(Gauge gauge) {
        return (input, folder) -> {
            Map<String, List<Fact>> before =
                    gauge.read(desk(input.before()).writtenTo(folder).bench(folder, true, Map.of()), Map.of());
            Desk desk = desk(input.after()).writtenTo(folder);
            Bench bench = desk.bench(folder, false, before);
            Map<String, List<Fact>> after = new HashMap<>(before);
            after.putAll(gauge.read(bench, before));
            List<Finding> found = new ArrayList<>(desk.breaches());
            found.addAll(gauge.compare(stored(before), stored(after), bench.policy()));
            if (!gauge.languages().isEmpty()) {
                found.addAll(LabelledCase.losses(gauge.languages(), input.before(), input.after()));
            }
            return rules(found);
        };
    }

    static List<String> surefire(Input input, Path folder) throws IOException {
        desk(input.after()).writtenTo(folder);
        List<String> found = new ArrayList<>();
        for (Path report : SurefireReport.in(folder)) {
            SurefireReport.read(report, test -> found.add(test.name() + " " + test.result()));
            SurefireReport.skim(report, test -> assertThat(found).contains(test.name() + " " + test.result()));
            found.addAll(values(JqwikReport.read(report)));
        }
        return found;
    }

    /** A file named after a tool is what that tool printed. */
    static List<String> proverOutput(Input input, Path folder) throws IOException {
        Desk desk = desk(input.after()).writtenTo(folder);
        return Replays.verdicts(desk.bench(folder, false, Map.of()));
    }

    static List<String> counterexamples(Input input, Path folder) throws IOException {
        desk(input.after()).writtenTo(folder);
        Log log = new Log(
                new Disk(folder), "run.log", input.after().getOrDefault("run.log", ""), OptionalInt.empty(), "");
        return values(Format.of(log).map(format -> format.read(log)).orElse(List.of()));
    }

    static List<String> baseline(Input input, Path folder) {
        return RoundTrips.ofBaseline(desk(input.after()));
    }

    static List<String> decisions(Input input, Path folder) {
        return RoundTrips.ofDecisions(desk(input.after()));
    }

    static List<String> policy(Input input, Path folder) {
        Policy before = Gate.policyOf(desk(input.before()));
        Policy after = Gate.policyOf(desk(input.after()));
        List<String> found = new ArrayList<>(after.isExcluded(PATH) ? List.of("excluded") : List.of());
        Gauges.ALL.stream()
                .flatMap(gauge -> gauge.sections().stream())
                .forEach(section -> section.compare(before.settings(section), after.settings(section))
                        .forEach(loosening -> found.add(section.key())));
        return found;
    }

    /** Each file is a pattern and then a path, for the policy's dialect and for that of build files. */
    static List<String> globs(Input input, Path folder) {
        List<String> found = new ArrayList<>();
        for (String text : input.after().values()) {
            String[] lines = text.split("\n", -1);
            found.add(new Glob(lines[0]).matches(lines[1]) + " " + new Glob(lines[0]).covers(new Glob(lines[1])) + " "
                    + dev.fluxpoint.lang.build.Glob.matches(lines[0], lines[1]));
        }
        return found;
    }

    static List<String> gate(Input input, Path folder) {
        if (!input.before().containsKey(GatePolicy.FILE) || !input.after().containsKey(GatePolicy.FILE)) {
            return List.of();
        }
        GatePolicy before =
                GatePolicy.parse(GatePolicy.FILE, desk(input.before()).read(GatePolicy.FILE));
        GatePolicy after = GatePolicy.parse(GatePolicy.FILE, desk(input.after()).read(GatePolicy.FILE));
        List<String> found = new ArrayList<>();
        for (PathGlob glob : before.denylist()) {
            if (!glob.isCoveredBy(after.denylist())) {
                found.add(glob.sample().orElse("") + " " + glob.matches(PATH));
            }
        }
        return found;
    }

    private static List<String> values(List<Row> rows) {
        rows.forEach(row -> Json.line(row.json()));
        return rows.stream().map(Row::key).toList();
    }

    private static Map<String, List<Fact>> stored(Map<String, List<Fact>> groups) {
        Map<String, List<Fact>> kept = new HashMap<>(groups);
        kept.values().removeIf(List::isEmpty);
        return kept;
    }

    private static Desk desk(Map<String, String> files) {
        return new Desk(files, new ArrayList<>());
    }
}

package dev.fluxpoint.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.ratchet.Finding;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated changes in a real repository: harmless under an odd seed, and with a weakening under an even one. */
class BaselinePropertiesTest {
    private static final String BASELINE = ".fluxpoint/baseline";

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.fluxpoint.properties.Table#all")
    void sinceAndTheBaselineAgreeAndRecordingTwiceChangesNothing(Table table) {
        for (long seed : Seeds.orFirst(1)) {
            Trial trial = Trial.harmless(table, seed);
            holds(seed % 2 == 0 ? trial.weakened() : trial, new Sandbox(folder.resolve("seed " + seed)).init());
        }
    }

    private static void holds(Trial trial, Sandbox repo) {
        trial.before.forEach((path, text) -> repo.write(path, text.stripTrailing()));
        repo.commit();
        Map<String, String> first = record(repo, trial);
        assertThat(record(repo, trial)).as("Recorded twice:%n%s", trial).isEqualTo(first);

        trial.before.keySet().forEach(repo::delete);
        trial.after.forEach((path, text) -> repo.write(path, text.stripTrailing()));
        List<String> expected = told(trial.losses());
        assertThat(losses(repo, null, trial))
                .as("Against the baseline:%n%s", trial)
                .isEqualTo(expected);
        assertThat(losses(repo, "HEAD", trial))
                .as("Since the commit:%n%s", trial)
                .isEqualTo(expected);

        Map<String, String> second = record(repo, trial);
        assertThat(record(repo.delete(".fluxpoint"), trial))
                .as("Recorded over an older baseline, and afresh:%n%s", trial)
                .isEqualTo(second);
    }

    private static Map<String, String> record(Sandbox repo, Trial trial) {
        Outcome outcome = Gate.baseline(Request.of(repo.root, repo.environment), "It is meant");
        assertThat(outcome.verdict()).as("%s%n%s", outcome.errors(), trial).isEqualTo(Verdict.PASS);
        return repo.snapshot(BASELINE);
    }

    private static List<String> losses(Sandbox repo, String since, Trial trial) {
        Outcome outcome = Gate.check(new Request(repo.root, since, null, Set.of(), false, repo.environment));
        assertThat(outcome.errors()).as("%s", trial).isEmpty();
        return told(outcome.findings().stream().map(Ruling::finding).toList());
    }

    /** Without lines, which a baseline does not hold. */
    private static List<String> told(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.change().isLoss())
                .map(loss -> String.join(
                        " ",
                        loss.rule().id(),
                        loss.change().id(),
                        loss.site().path(),
                        loss.site().subject()))
                .sorted()
                .toList();
    }
}

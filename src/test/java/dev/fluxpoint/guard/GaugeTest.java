package dev.fluxpoint.guard;

import static dev.fluxpoint.guard.Sandbox.told;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Measure;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GaugeTest {
    private static final Rule FELL = Rule.weakened("score-fell", "score-guard", "Fell.", "Why.", "Raise it.");

    private final Map<String, String> reports = new HashMap<>();

    @TempDir
    Path folder;

    private Sandbox repo;

    @BeforeEach
    void start() {
        repo = new Sandbox(folder.resolve("my repo")).init();
        repo.write("a.toy", "min a 80").gauges = List.of(new Scores());
    }

    @Test
    void aWorseFigureFailsAndOneWithoutAReportIsKept() {
        reports.putAll(Map.of("core", "90", "web", "50"));
        repo.record().commit();
        reports.remove("web");
        repo.record();
        reports.put("web", "40");

        assertThat(told(repo.check())).containsExactly("fail score-fell web");
        assertThat(told(repo.since("main"))).containsExactly("fail score-fell web");
        assertThat(told(repo.accept(null).check())).isEmpty();
    }

    @Test
    void underSinceAWorseRecordedFigureNeedsADecision() {
        reports.put("core", "90");
        repo.policy("since: main").commit().record().commit();
        repo.edit(".fluxpoint/baseline/scores/core.measures", "90", "10");

        assertThat(told(repo.check())).containsExactly("fail score-fell core");
    }

    @Test
    void whatTheRefNeverRecordedIsNotArmed() {
        reports.put("core", "90");

        Outcome outcome = repo.commit().since("main");

        assertThat(told(outcome)).isEmpty();
        assertThat(outcome.notices()).singleElement().asString().contains("not armed");
    }

    @Test
    void aGaugeIsWaitedForWhenTheComparisonFails() {
        Progress progress = new Progress();
        AtomicBoolean finished = new AtomicBoolean();
        Runnable comparing = () -> {
            throw new IllegalStateException("in the comparison");
        };

        assertThatThrownBy(() -> Measures.beside(comparing, progress, () -> {
                    while (!progress.text().equals("Reading reports")) {
                        Thread.sleep(10);
                    }
                    finished.set(true);
                    return null;
                }))
                .hasMessage("in the comparison");
        assertThat(finished).isTrue();
    }

    private final class Scores implements Gauge {
        @Override
        public String id() {
            return "scores";
        }

        @Override
        public int version() {
            return 1;
        }

        @Override
        public List<Rule> rules() {
            return List.of(FELL);
        }

        @Override
        public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
            Map<String, List<Fact>> fresh = new HashMap<>();
            reports.forEach((module, score) -> fresh.put(module, List.of(new Fact("score", score, 0))));
            return fresh;
        }

        @Override
        public Comparison link(Map<String, List<Fact>> before, Map<String, List<Fact>> after) {
            return new Comparison(evidence(before), evidence(after));
        }

        private Evidence evidence(Map<String, List<Fact>> groups) {
            List<Measure> measures = new ArrayList<>();
            groups.forEach((module, facts) -> {
                String score = facts.get(0).text();
                measures.add(new Measure(
                        FELL,
                        new Site(module, 0, module),
                        module,
                        new BigDecimal(score),
                        Measure.Better.HIGHER,
                        score));
            });
            return new Evidence(List.of(), List.of(), measures);
        }
    }
}

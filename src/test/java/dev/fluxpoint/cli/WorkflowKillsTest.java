package dev.fluxpoint.cli;

import static dev.fluxpoint.cli.WorkflowDesk.finds;
import static dev.fluxpoint.cli.WorkflowDesk.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.cli.WorkflowDesk.Answer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("external")
class WorkflowKillsTest {
    @TempDir
    Path folder;

    private WorkflowDesk desk;

    @BeforeEach
    void sitDown() {
        desk = new WorkflowDesk(folder);
    }

    private static final int RUNS = 20;
    private static final long SEED = Long.getLong("seed", 7);
    private static final String STEPS = json("[{'id':'report','depends_on':['check','side'],'schema':null,"
            + "'prompt':'echo `{{steps.check.output}} {{steps.side.output}}` | cksum'},"
            + "{'id':'seed','schema':null,'prompt':'echo 17'},"
            + "{'id':'side','kind':'parallel','fanout':8,'depends_on':['seed'],'schema':null,"
            + "'prompt':'sleep 0.0{{item.index}}; echo $(({{steps.seed.output}} * {{item.index}}))'},"
            + "{'id':'hunt','kind':'loop','max_rounds':3,'depends_on':['seed'],'prompt':'" + finds("'bug {{round}}'")
            + "'},"
            + "{'id':'check','kind':'verify','depends_on':['hunt'],'findings_from':'hunt'}]");

    @Test
    void runsThatAreKilledAtRandomResumeToTheSameResultAndRepeatNothingFinished() throws Exception {
        Answer whole = withSkeptics(desk).run(STEPS, "--concurrency=3");
        assertThat(whole.text("check", "value")).isEqualTo("['bug 0','bug 2']");
        List<String> all = desk.launches();
        Random random = new Random(SEED);
        List<Integer> finishedAtKill = new ArrayList<>();
        for (int trial = 0; trial < RUNS; trial++) {
            WorkflowDesk own = withSkeptics(new WorkflowDesk(folder.resolve("trial" + trial)));
            kill(own, random.nextInt(all.size()), random, STEPS, "--concurrency=3");
            Set<String> finished = finished(own);
            finishedAtKill.add(finished.size());
            assertThat(own.launches())
                    .as("only those under way are unrecorded")
                    .hasSizeLessThanOrEqualTo(finished.size() + 3);
            if (trial % 4 == 0 && finished.size() < all.size()) {
                kill(own, 1 + random.nextInt(all.size() - finished.size()), random, "resume");
                assertThat(own.launches()).noneMatch(finished::contains);
                assertThat(finished(own)).containsAll(finished);
                finished = finished(own);
            }
            own.launches();

            Answer resumed = own.run("resume");

            String which = "trial " + trial + " of seed " + SEED;
            assertThat(resumed.status()).as(which).isEqualTo("completed");
            assertThat(values(resumed)).as(which).isEqualTo(values(whole));
            assertThat(own.launches()).as(which).noneMatch(finished::contains);
        }
        System.out.println("Workers finished at each kill, of " + all.size() + ": " + finishedAtKill);
        assertThat(new HashSet<>(finishedAtKill)).as("the kills are spread").hasSizeGreaterThan(5);
    }

    private static WorkflowDesk withSkeptics(WorkflowDesk desk) {
        desk.write(
                "role", "grep -q 'bug 1' && r=true || r=false; echo \"{\\\"refuted\\\":$r,\\\"reason\\\":\\\"\\\"}\"");
        return desk;
    }

    /** Some way into the run, by its progress and not by the clock, so that any machine spreads the kills alike. */
    private static void kill(WorkflowDesk desk, int launches, Random random, String... words) throws Exception {
        Process process = desk.fork(words);
        desk.await(
                process,
                () -> desk.read("launches").lines().count() >= launches
                        && (launches > 0 || desk.newest().isPresent()));
        Thread.sleep(random.nextInt(40));
        process.destroyForcibly().waitFor();
    }

    private static Set<String> finished(WorkflowDesk desk) {
        return desk.newest()
                .orElseThrow()
                .path("workers")
                .valueStream()
                .flatMap(step -> step.path("kind").asText().equals("worker")
                        ? Stream.of(step)
                        : step.path("calls").valueStream())
                .filter(worker -> worker.path("status").asText().equals("completed"))
                .map(worker -> worker.path("id").asText())
                .collect(Collectors.toSet());
    }

    private static List<JsonNode> values(Answer run) {
        return run.json()
                .path("workers")
                .valueStream()
                .map(step -> step.path("value"))
                .toList();
    }
}

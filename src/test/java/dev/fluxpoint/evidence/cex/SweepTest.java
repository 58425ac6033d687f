package dev.fluxpoint.evidence.cex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.cex.ledger.Sightings;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SweepTest {
    private Desk desk;

    @BeforeEach
    void aCheckerThatFailsOnTheSeedThree(@TempDir Path root) {
        desk = new Desk(root);
        desk.files.init().write("check.sh", """
                echo "$1 $2" >> tried
                echo Compiling >&2
                test "$1" != 9 || exit 1
                test "$1" = 3 || exit 0
                echo '{"seed": 3, "modules": [{"name": "pay", "tests": [{"title": "fits", "status": "fail", "counterexample": "7"}]}]}'
                exit 1
                """);
        desk.files.write(Fuzz.FILE, """
                {"version": 1, "command": "sh check.sh {seed} {max_success}", "seeds": 2, "maxStaleCommits": 1, "failWhenStale": true}
                """);
        desk.baseline();
        desk.files.commit();
    }

    private Outcome sweep(Integer seeds, Integer maxSuccess) {
        return desk.consult(bench -> new Sweep(bench).run(seeds, maxSuccess, line -> {}));
    }

    @Test
    void eachSweepGoesOnFromTheLastSeedAndRecordsWhatItFinds() {
        assertThat(sweep(null, null).errors()).isEmpty();
        assertThat(desk.files.read(Fuzz.FILE))
                .contains("\"version\": 1", "\"found\": 1", "\"failingSeeds\": 1", "\"to\": 3");
        sweep(1, 5);

        assertThat(desk.files.read("tried")).isEqualTo("2 1000\n3 1000\n4 5\n");
        assertThat(desk.check()).containsExactly("counterexample-open");
    }

    @Test
    void aRunWithoutAVerdictIsNoSweep() {
        assertThat(sweep(9, null).errors()).singleElement().asString().contains("exited with 1", Sightings.FOLDER);

        assertThat(desk.files.read(Fuzz.FILE)).doesNotContain("last");
        assertThat(desk.rows()).hasSize(1);
    }

    @Test
    void anOldSweepFailsWhereThatIsAskedFor() {
        sweep(1, null);
        desk.files.commit();
        assertThat(desk.check()).isEmpty();

        desk.files.write("more", "work").commit();
        assertThat(desk.check()).containsExactly("sweep-stale");
        desk.files.edit(Fuzz.FILE, "true", "false");
        assertThat(desk.check()).containsExactly("sweep-weakened");
    }

    @Test
    void aMalformedFileIsAnError() {
        desk.files.write(Fuzz.FILE, "{\"tool\": \"aiken\", \"seeds\": \"many\"}");

        assertThat(Gate.check(desk.request(null, false)).errors())
                .singleElement()
                .asString()
                .contains("seeds is \"many\"");
    }
}

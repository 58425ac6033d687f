package dev.fluxpoint.evidence.prover;

import static dev.fluxpoint.evidence.prover.Stubs.failures;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.store.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Recorded output of the real tools, replayed by stubs. */
@Tag("external")
class ProverFixturesTest {
    private static final Path FIXTURES = Path.of(System.getProperty("fixtures", "../shared/fixtures"));

    private Stubs stubs;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        stubs = new Stubs(folder);
        stubs.repo.write("Fee.dfy", "lemma Fee() ensures true {}").write("lib/vault.ak", "");
    }

    @ParameterizedTest
    @CsvSource({
        "dafny, provers/dafny2-hatches.txt, 0, 0, ''",
        "dafny, provers/dafny2-failing.txt, 4, 1, Fee.dfy:4",
        "dafny, provers/dafny4-text-then-json.txt, 4, 2, json-output.dfy:14",
        "dafny, provers/dafny4-counterexample.txt, 4, 1, counterexample_commandline.dfy:",
        "aiken, aiken/check-passing.json, 0, 0, ''",
        "aiken, aiken/check-failing.constructed.json, 1, 3, lib/vault.ak:1"
    })
    void failuresAreCountedAndPlaced(String tool, String file, int code, int count, String first) throws IOException {
        stubs.policy("provers: [" + tool + "]");
        stubs.replay(tool, Files.readString(FIXTURES.resolve(file)), code);
        assertThat(failures(stubs.prove())).hasSize(count).asString().contains(first);
    }

    @Test
    void everyFindingOfDafnysAuditorIsRecorded() throws IOException {
        stubs.policy("headlines: ['dafny:*']");
        stubs.replay("dafny", Files.readString(FIXTURES.resolve("provers/dafny4-audit.txt")), 0);
        assertThat(failures(stubs.baseline())).isEmpty();
        try (Stream<Path> files = Files.list(stubs.repo.root.resolve(".fluxpoint/baseline/axioms/dafny"))) {
            assertThat(Files.readAllLines(files.findFirst().orElseThrow()))
                    .filteredOn(line -> line.startsWith("  axiom "))
                    .hasSize(24)
                    .contains("  axiom LoopWithoutBody: Definition contains loop with no body.");
        }
    }

    @Test
    void aBaselineOfTheEarlierScriptsWithNoHeadlinesAddsNothing() throws IOException {
        Path real = FIXTURES.resolve("upstream/saturnswap-maker-verify/" + Takeover.FILE);
        Path copy = Files.copy(real, stubs.repo.root.resolve(Takeover.FILE));
        assertThat(stubs.check().errors()).singleElement().asString().contains("`fluxpoint baseline`");
        assertThat(failures(stubs.baseline())).isEmpty();
        assertThat(stubs.check().notices()).isEmpty();
        assertThat(stubs.repo.root.resolve(Policy.FILE)).doesNotExist();
        assertThat(copy).hasSameBinaryContentAs(real);
    }
}

package dev.fluxpoint.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.readiness.gate.GatePolicy;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Input past a limit, given to the real command line in a small heap. */
class LimitsTest {
    private static final String DEEP = "1,?000";
    private static final List<Nest> MUTANTS = List.of(Nest.PIT, Nest.STRYKER, Nest.CARGO);

    @TempDir
    Path folder;

    private Sandbox repo;

    @BeforeEach
    void start() {
        repo = new Sandbox(folder).init().commit();
    }

    @ParameterizedTest
    @ValueSource(ints = {1100, 200_000})
    void aSourceThatIsNestedTooDeepIsRefused(int depth) throws IOException {
        Nest.SOURCES.forEach(nest -> nest.write(repo, depth));
        Run.of(repo, "check --since HEAD").refuses(Nest.paths(Nest.SOURCES), DEEP);
    }

    @Test
    void oneThatIsWithinTheLimitIsRead() throws IOException {
        Nest.SOURCES.forEach(nest -> nest.write(repo, 400));
        assertThat(Run.of(repo, "check --since HEAD").errors()).noneMatch(error -> Run.names(error, "", DEEP));
    }

    @Test
    void aSourceThatIsTooLargeIsRefused() throws IOException {
        for (Nest nest : Nest.SOURCES) {
            Run.sparse(repo, nest.path(), Run.SOURCE_LIMIT + 1);
        }
        Run.of(repo, "check --since HEAD").refuses(Nest.paths(Nest.SOURCES), "32 MiB");
    }

    /** A check counts it as no policy, like any other that cannot be loaded. */
    @Test
    void aGatePolicyThatIsNestedTooDeepIsRefused() {
        byte[] deep = ("a: " + "[".repeat(200_000)).getBytes(StandardCharsets.UTF_8);
        assertThatThrownBy(() -> GatePolicy.parse(GatePolicy.FILE, deep))
                .hasMessageContainingAll(GatePolicy.FILE, "1,000");
    }

    static Stream<Arguments> others() {
        return Stream.of(
                Arguments.of(Nest.POLICY, "check --since HEAD", "32 MiB"),
                Arguments.of(Nest.DECISION, "check --since HEAD", "32 MiB"),
                Arguments.of(Nest.LEDGER, "check --since HEAD", "32 MiB"),
                Arguments.of(Nest.BLUEPRINT, "check --since HEAD", "32 MiB"),
                Arguments.of(Nest.AIKEN, "check --since HEAD --aiken-output check.json", "1 GiB"),
                Arguments.of(Nest.PIT, "baseline", "1 GiB"),
                Arguments.of(Nest.STRYKER, "baseline", "1 GiB"),
                Arguments.of(Nest.CARGO, "baseline", "1 GiB"),
                Arguments.of(Nest.SUREFIRE, "cex ingest --from " + Nest.SUREFIRE.path(), "1 GiB"),
                Arguments.of(Nest.TRACE, "cex ingest --from " + Nest.TRACE.path(), "128 MiB"));
    }

    @ParameterizedTest
    @MethodSource("others")
    void aReportOrARecordPastEitherLimitIsRefused(Nest nest, String command, String size) throws IOException {
        if (MUTANTS.contains(nest)) {
            repo.write("pom.xml", "<project><artifactId>a</artifactId></project>")
                    .write("package.json", "{}")
                    .write("Cargo.toml", "[package]", "name = \"a\"");
        }
        nest.write(repo, 200_000);
        Run.of(repo, command).refuses(List.of(nest.path()), DEEP);
        Run.sparse(repo, nest.path(), Run.REPORT_LIMIT + 1);
        Run.of(repo, command).refuses(List.of(nest.path()), size);
    }
}

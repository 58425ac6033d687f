package dev.fluxpoint.evidence.cex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.prover.Prove;
import dev.fluxpoint.guard.Gate;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code prove} kept, from stubs of the provers. */
class ProverOutputTest {
    private static final String REPORT = """
            {"summary": {"total": 1, "passed": %d, "failed": %d}, "modules": [{"name": "pay", "tests": [%s]}]}""";

    private Desk desk;

    @BeforeEach
    void aRepository(@TempDir Path root) {
        desk = new Desk(root);
        desk.files.init().write(".gitignore", "answer");
    }

    private void stub(String path, String script) {
        desk.files.write(path, "#!/bin/sh", "case $1 in *version) echo 1.1.23; exit;; esac", script);
        assertThat(desk.files.root.resolve(path).toFile().setExecutable(true)).isTrue();
    }

    private void prove() {
        desk.consult(bench -> Prove.run(bench, line -> {}));
    }

    private void aikenSays(boolean passed, String test) {
        desk.files.write("answer", REPORT.formatted(passed ? 1 : 0, passed ? 0 : 1, test));
        prove();
    }

    @Test
    void aikensFindingOutlivesAGreenRunAndItsPinMustBeInTheReport() {
        stub("aiken", "test $1 = check || exit 0; cat answer; grep -q '\"failed\": 0' answer");
        desk.files
                .write(".fluxpoint/config.yaml", "provers: [{tool: aiken, executable: ./aiken}]")
                .write("aiken.toml", "name = \"shop/pay\"")
                .write("lib/pay.ak", "test bounded(n via any()) { fits(n) }");
        desk.baseline();
        String green = "{\"title\": \"%s\", \"status\": \"pass\"}";

        aikenSays(false, "{\"title\": \"bounded\", \"status\": \"fail\", \"counterexample\": \"-7\"}");
        aikenSays(true, green.formatted("bounded"));
        assertThat(desk.check()).containsExactly("counterexample-unrecorded");

        desk.pin();
        assertThat(desk.rows().get(0).text("toolVersion")).isEqualTo("1.1.23");
        aikenSays(true, green.formatted("bounded"));
        assertThat(desk.check()).containsExactly("pin-not-run");
        aikenSays(true, green.formatted(desk.id()));
        assertThat(desk.check()).isEmpty();
    }

    @Test
    void apalachesTraceGetsTheIdThatItsDefaultFolderGives() {
        stub("apalache", """
                out=${2#--out-dir=}/Till.tla/2026-01-01T10
                mkdir -p "$out"
                echo '{"vars": ["cash"], "states": [{"cash": -1}]}' > "$out/violation1.itf.json"
                echo 'The outcome is: Error'
                exit 12
                """);
        desk.files
                .write(".fluxpoint/config.yaml", "provers: [{tool: apalache, executable: ./apalache}]")
                .write("Till.tla", "---- MODULE Till ----", "Funded == cash >= 0", "====")
                .write("Till.cfg", "INIT Init", "INVARIANT Funded");

        prove();
        desk.run(Clerk::ingest);

        assertThat(desk.rows()).extracting(Row::key).containsExactly("apalache|Till.tla|Till (1 states)|cash = -1");
    }

    @Test
    void aFailureWithoutAnInputIsRecordedOnlyWhenAskedAndFailsNothing() {
        String unit = REPORT.formatted(
                0, 1, "{\"title\": \"fee\", \"status\": \"fail\", \"assertion\": \"expected 1 to equal 2\"}");
        desk.files
                .write(".fluxpoint/config.yaml", "provers: [{run: 'cat answer; false'}]")
                .write("answer", unit);
        desk.baseline();

        prove();
        assertThat(desk.check()).isEmpty();

        desk.ingest("check.json", unit);
        assertThat(desk.check()).isEmpty();
        assertThat(Gate.check(desk.request(null, false)).notices()).anyMatch(notice -> notice.contains("needs no pin"));
    }
}

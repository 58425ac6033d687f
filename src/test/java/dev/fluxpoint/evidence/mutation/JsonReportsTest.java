package dev.fluxpoint.evidence.mutation;

import static dev.fluxpoint.evidence.mutation.Shop.error;
import static dev.fluxpoint.evidence.mutation.Shop.failures;
import static dev.fluxpoint.evidence.mutation.Shop.passes;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.guard.Gate;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonReportsTest {
    private static final String FEE = "web/src/fee.js";
    private static final String STRYKER = "web/reports/mutation/mutation.json";
    private static final String OUTCOMES = "mutants.out/outcomes.json";
    private static final String LIB = """
            pub fn fee<'a>(size: &'a u32) -> u32 {
                size + 1
            }
            #[cfg(test)]
            mod tests {
                #[test]
                fn one() { assert_eq!(super::fee(&1), 2); }
            }""";

    private Shop shop;

    @BeforeEach
    void write(@TempDir Path root) {
        shop = new Shop(root);
        shop.write("web/package.json", "{}").write("web/test/fee.test.js", "require('./sizes');");
        shop.write("web/test/sizes.js", "exports.size = 1;");
        shop.write(FEE, "const odd = /['`]/;\nexport const fee = (a, b) => {\n  const c = a + b;\n  return c + 1;\n};");
    }

    @Test
    void strykersSurvivorsAreKnownByTheirStatements() {
        stryker("Survived", "Killed").record();
        assertThat(failures(stryker("Killed", "NoCoverage").check())).containsExactly("mutant-survived fee#fee:4");
        assertThat(failures(stryker("Ignored", "Killed").check())).containsExactly("mutant-ignored fee#fee:3");
        assertThat(failures(stryker("CompileError", "Killed").check())).containsExactly("mutant-pool-shrank fee#fee:2");
        assertThat(error(stryker("Pending", "Killed").check())).contains("did not finish");
        stryker(
                "Survived",
                "Ignored\", \"statusReason\": \"Ignored because of excluded mutation \\\"ArithmeticOperator\\\"");
        assertThat(failures(shop.check())).containsExactly("mutant-pool-shrank fee#fee:2");
        passes(stryker("Timeout", "Timeout").check());
    }

    @Test
    void theTextThatStrykerHoldsDecidesWhetherItIsFresh() {
        stryker("Survived", "Killed").record();
        shop.edit(FEE, "+ 1", "+ 2");
        assertThat(error(shop.touch(STRYKER).check())).contains("older than " + FEE);
        passes(stryker("Survived", "Killed").touch(FEE).check());
        assertThat(error(shop.record().edit("web/test/sizes.js", "1", "0").check()))
                .contains(FEE);
    }

    @Test
    void aReportThatIsCutShortIsRefused() {
        String whole =
                stryker("Survived", "Killed").record().files.read(STRYKER).strip();
        for (int end = 0; end < whole.length(); end += 41) {
            assertThat(error(shop.write(STRYKER, whole.substring(0, end)).check()))
                    .contains(STRYKER, "cut short");
        }
    }

    @Test
    void thePythonGuardsConfigurationNamesTheFolder() {
        shop.files.delete("web/package.json");
        shop.write(ToolConfig.FILE, """
                \uFEFF{"version": 1, "tool": "stryker", "args": [], "workDir": "./web", "maxStaleCommits": 20, "failWhenStale": false}""");
        assertThat(shop.record().check().notices().toString()).contains("Stryker in web/, which is not armed");
        stryker("Killed", "Killed").record();
        assertThat(failures(stryker("Killed", "Survived").check())).hasSize(1);
        assertThat(error(shop.edit(ToolConfig.FILE, "./web", "../web").check())).contains("inside the repository");
        assertThat(error(shop.edit(ToolConfig.FILE, "workDir", "workdir").check()))
                .contains("Unknown field `workdir`");
    }

    @Test
    void cargoMutantsIsHeldToItsOutcomesAndToTheTestsBesideTheCode() {
        shop.write("Cargo.toml", "[package]")
                .write("src/lib.rs", LIB)
                .write(OUTCOMES, outcomes("CaughtMutant"))
                .record();
        assertThat(error(shop.edit("src/lib.rs", "assert_eq!(super::fee(&1), 2)", "super::fee(&1)")
                        .check()))
                .contains("no fresh report");
        shop.write(OUTCOMES, outcomes("MissedMutant"));
        assertThat(failures(shop.check())).containsExactly("mutant-survived lib#fee:2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "end_time": "2026"   | "end_time": null     | no end_time
            "caught": 1          | "caught": 2          | do not agree
            "summary": "Success" | "summary": "Failure" | tested nothing
            CaughtMutant         | Success              | no test was run
            src/lib.rs",         | ../lib.rs",          | outside its project
            """)
    void anUnsoundRunOfCargoMutantsIsRefused(String from, String to, String message) {
        shop.record().write(OUTCOMES, outcomes("CaughtMutant").replace(from, to));
        assertThat(error(shop.check())).contains(OUTCOMES, message);
    }

    @Test
    void anOldReportDoesNotFailARepositoryThatOnlyComparesWithARef() {
        shop.files.init().commit();
        shop.write(OUTCOMES, "{\"outcomes\": [{\"scenario\": \"Baseline\"}]}");
        assertThat(Gate.check(shop.request("main", false)).notices().toString()).contains("not armed", OUTCOMES);
        assertThat(error(Gate.check(shop.request("main", true)))).contains("old cargo-mutants");
    }

    private Shop stryker(String first, String second) {
        String mutant = """
                {"id": "%1$d", "mutatorName": "ArithmeticOperator", "replacement": "x - y", "status": "%2$s", "killedBy": ["0"],
                 "location": {"start": {"line": %1$d, "column": 10}, "end": {"line": %1$d, "column": 15}}}""";
        return shop.write(STRYKER, """
                {"files": {"src/fee.js": {"mutants": [%s, %s], "source": %s}}, "schemaVersion": "1.0",
                 "testFiles": {"test/fee.test.js": {"tests": [{"id": "0"}]}}}""".formatted(
                        mutant.formatted(3, first),
                        mutant.formatted(4, second),
                        new ObjectMapper().valueToTree(shop.files.read(FEE))));
    }

    private static String outcomes(String summary) {
        int caught = summary.equals("CaughtMutant") ? 1 : 0;
        return """
                {"outcomes": [{"scenario": "Baseline", "summary": "Success"},
                  {"scenario": {"Mutant": {"name": "src/lib.rs:2:10: replace + with - in fee", "file": "src/lib.rs",
                    "function": {"function_name": "fee"}, "replacement": "-", "genre": "BinaryOperator",
                    "span": {"start": {"line": 2, "column": 10}, "end": {"line": 2, "column": 11}}}}, "summary": "%s"}],
                 "total_mutants": 1, "caught": %d, "missed": %d, "timeout": 0, "unviable": 0, "end_time": "2026"}""".formatted(summary, caught, 1 - caught);
    }
}

package dev.fluxpoint.evidence.plutus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.report.TextReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetsTest {
    private static final String POLICY = ".fluxpoint/config.yaml";

    @TempDir
    Path root;

    private Sandbox repo;

    @BeforeEach
    void start() {
        repo = new Sandbox(root).init();
        scripts("v1.1.21", "pool", 1000, "order", 2000);
    }

    @Test
    void theToleranceIsMeasuredFromTheBestSoThatItCannotCreep() {
        record();
        scripts("v1.1.21", "pool", 1050, "order", 2000);
        assertThat(losses(check(null))).isEmpty();
        record();
        scripts("v1.1.23", "pool", 1051, "order", 2000);

        assertThat(losses(check(null))).containsExactly("budget-grew m.pool");
        assertThat(check(null).findings().get(0).finding().message())
                .contains("+5.1%", "from Aiken v1.1.21 to Aiken v1.1.23");
        assertThat(Gate.baseline(request(null), null).verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void aGainIsLockedInAndAnAcceptedLossResetsOnlyItsOwnFigure() {
        record();
        scripts("v1", "pool", 900, "order", 2000);
        record();
        scripts("v1", "pool", 1000, "order", 2090);
        assertThat(losses(check(null))).containsExactly("budget-grew m.pool");
        Gate.accept(request(null), "A new redeemer.", Set.of());
        assertThat(losses(check("HEAD"))).isEmpty();
        scripts("v1", "pool", 1000, "order", 2110);

        assertThat(losses(check(null))).containsExactly("budget-grew m.order");
    }

    @Test
    void underSinceARegeneratedBaselineNeedsADecision() {
        record();
        scripts("v1", "pool", 1040, "order", 2000);
        assertThat(losses(check("HEAD"))).isEmpty();
        repo.delete(".fluxpoint/baseline");
        Gate.baseline(request(null), null);

        assertThat(losses(check("HEAD"))).containsExactly("budget-grew m.pool");
    }

    @Test
    void aRenameOrADeletionIsFreeButHidesNoGrowth() {
        record();
        scripts("v1", "lake", 1010, "order", 2000);
        assertThat(losses(check(null))).isEmpty();
        scripts("v1", "order", 2000);
        assertThat(losses(check(null))).isEmpty();
        scripts("v1", "lake", 1500, "order", 2000);
        assertThat(losses(check(null))).containsExactly("budget-unmeasured m.pool");
        repo.delete("plutus.json");
        assertThat(losses(check(null))).hasSize(2);
    }

    @Test
    void noDecisionOrPolicyExcusesTheChainsLimit() {
        record();
        scripts("v1", "pool", 16_384, "order", 2000);
        Gate.accept(request(null), "We need it.", Set.of());
        assertThat(losses(check(null))).containsExactly("chain-limit-exceeded m.pool");

        assertThat(TextReport.lines(check(null))).noneMatch(line -> line.text().contains("accept"));

        repo.write(POLICY, "severities: {chain-limit-exceeded: warn}");
        assertThat(check(null).errors()).singleElement().asString().contains("always fails");
    }

    @Test
    void scriptsThatShareATransactionAreAddedUpOnceEach() {
        scripts("v1", "pool", 9000, "order", 7000, "mint", 500);
        repo.write(
                POLICY,
                "plutus:",
                "  transactions:",
                "    swap: [m.pool.spend, m.pool.else, m.order]",
                "    all: [m]",
                "    cheap: {references: m}",
                "  ceilings: {m.mint: 499, m.order: 7_000}");
        record();

        assertThat(losses(check(null))).containsExactly("chain-limit-exceeded all", "budget-ceiling-exceeded m.mint");
        assertThat(check(null).examined())
                .anyMatch(line -> line.matches("transaction cheap, by reference +16,500 bytes +8.1% +0.247500"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{}|{tolerance: 6%}|policy-loosened plutus.tolerance",
                "{}|{tolerance: 4%}|",
                "{ceilings: {m.pool: 2000}}|{ceilings: {m.pool: 2001}}|policy-loosened plutus.ceilings.m.pool.bytes",
                "{ceilings: {m.pool: 2000}}|{ceilings: {m.pool: {bytes: 1500}}}|",
                "{transactions: {t: [m.pool, m.order]}}|{transactions: {t: [m.pool]}}|policy-loosened plutus.transactions.t.scripts",
                "{}|{tests: bench}|policy-loosened plutus.tests",
                "{tests: bench}|{}|"
            })
    void looseningThePolicyIsAFinding(String before, String after, String expected) {
        repo.write(POLICY, "plutus: " + before);
        record();
        repo.write(POLICY, "plutus: " + after);

        assertThat(losses(check(null))).isEqualTo(Stream.ofNullable(expected).toList());
        assertThat(losses(check("HEAD"))).isEqualTo(Stream.ofNullable(expected).toList());
    }

    @Test
    void theBudgetFileWorksAsItIsAndIsRatcheted() {
        repo.write(
                BudgetFile.NAME,
                "\uFEFF{\"_comment\": 1,\r",
                "\"maxScriptBytes\": 2000, \"exUnits\": {\"mem\": 1000000, \"steps\": 9000000000}}");
        record();
        assertThat(check(null).examined())
                .anyMatch(line -> line.matches("exUnits +1,000,000 mem +6.1% +none +0.706600"));
        repo.edit(BudgetFile.NAME, "2000", "1999").edit(BudgetFile.NAME, "9000000000", "10000000001");
        assertThat(losses(check(null)))
                .containsExactlyInAnyOrder(
                        "budget-grew exUnits", "chain-limit-exceeded exUnits", "budget-ceiling-exceeded m.order");
        repo.delete(BudgetFile.NAME);
        assertThat(losses(check(null)))
                .containsExactlyInAnyOrder("budget-ceiling-raised maxScriptBytes", "budget-unmeasured exUnits");
    }

    @Test
    void raisingTheChainsLimitsNeedsADecision() {
        repo.write(POLICY, "plutus: {parameters: params.json}").write("params.json", "{\"maxTxSize\": 2100}");
        record();
        assertThat(losses(check(null))).containsExactly("chain-limit-exceeded m.order");
        repo.edit("params.json", "2100", "2200");
        assertThat(losses(check(null))).containsExactly("chain-limit-raised bytes");
    }

    @Test
    void aTestThatGrowsOrBecomesAPropertyFails() {
        repo.write("aiken.toml", "name = 'a/b'").write(POLICY, "plutus: {reports: check.json}");
        report("'execution_units': {'mem': 100, 'cpu': 5000000000}");
        record();
        report("'execution_units': {'mem': 100, 'cpu': 5300000000}");
        assertThat(losses(check(null))).containsExactly("budget-grew bench.swap");
        report("'iterations': 100");
        assertThat(losses(check(null))).containsExactly("budget-unmeasured bench.swap");
        repo.delete("check.json");
        assertThat(check(null).errors()).singleElement().asString().contains("check.json is missing");
        assertThat(Gate.baseline(request(null), null).verdict()).isEqualTo(Verdict.PASS);
        assertThat(repo.read(".fluxpoint/baseline/budgets/aiken.toml.measures")).contains("5000000000");
    }

    @Test
    void aBlueprintThatIsOlderThanItsSourcesNeverPasses() {
        repo.write("aiken.toml", "name = 'a/b'")
                .write("validators/m.ak", "const a = 1")
                .write(".gitignore", "plutus.json");
        record();
        assertThat(check(null).verdict()).isEqualTo(Verdict.PASS);
        assertThat(root.resolve("plutus.json").toFile().setLastModified(System.currentTimeMillis() - 600_000))
                .isTrue();

        assertThat(check(null).errors())
                .singleElement()
                .asString()
                .contains("plutus.json is older than", "aiken build");
    }

    @Test
    void unitsThatArePastedUnderAnotherToolsNamesAreHeldToo() {
        record();
        repo.write(BudgetFile.NAME, "{\"exUnits\": {\"mem\": 1, \"cpu\": 10000000001, \"note\": \"swap\"}}");

        assertThat(losses(check(null))).containsExactly("chain-limit-exceeded exUnits");
    }

    @Test
    void aStaleReportThatIsGivenNeverPassesThoughNothingIsRecorded() {
        repo.write("aiken.toml", "name = 'a/b'").delete("plutus.json").commit();
        report("'execution_units': {'mem': 100, 'cpu': 100}");
        assertThat(root.resolve("check.json").toFile().setLastModified(System.currentTimeMillis() - 600_000))
                .isTrue();
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.put(Budgets.AIKEN_OUTPUT, "check.json");

        assertThat(Gate.check(new Request(root, "HEAD", null, Set.of(), false, environment))
                        .errors())
                .singleElement()
                .asString()
                .contains("check.json is older than");
    }

    @Test
    void aStaleBlueprintWithNothingRecordedFailsTheGuardByItselfButNotAPlainCheck() {
        repo.write("aiken.toml", "name = 'a/b'").commit();
        assertThat(root.resolve("plutus.json").toFile().setLastModified(System.currentTimeMillis() - 600_000))
                .isTrue();

        assertThat(check("HEAD").errors()).singleElement().asString().contains("plutus.json is older than");
        assertThat(Gate.check(new Request(root, "HEAD", null, Set.of(), false, System.getenv()))
                        .verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void validatorsThatWereNeverBuiltAreNamedAndALibraryIsNot() {
        repo.write("aiken.toml", "name = 'a/b'")
                .write("lib/m.ak", "const a = 1")
                .delete("plutus.json");
        record();
        assertThat(check(null).notices()).noneMatch(notice -> notice.contains("plutus.json"));
        repo.write("validators/v.ak", "const b = 1");

        assertThat(check(null).notices()).anyMatch(notice -> notice.contains("plutus.json is missing"));
    }

    @Test
    void aReportBelongsToTheProjectAroundItWhateverTheOthersAreCalled() {
        repo.write("aiken.toml", "name = 'a/b'")
                .write("b\u00f3veda/aiken.toml", "name = 'a/c'")
                .write(POLICY, "plutus: {reports: check.json}");
        report("'execution_units': {'mem': 100, 'cpu': 12345}");
        scripts("v1", "pool", 1000);
        record();

        assertThat(repo.read(".fluxpoint/baseline/budgets/aiken.toml.measures")).contains("12345");
    }

    @Test
    void aNameInThePolicyThatSelectsNoTestIsTold() {
        repo.write(POLICY, "plutus: {reports: check.json, tests: [bench, bnech.mint]}");
        report("'execution_units': {'mem': 100, 'cpu': 100}");
        record();

        assertThat(check(null).notices())
                .filteredOn(notice -> notice.contains("plutus.tests"))
                .singleElement()
                .asString()
                .contains("bnech.mint");
    }

    @Test
    void withNothingToGuardItSaysSo() {
        repo.delete("plutus.json").write("a.txt", "a");
        record();

        assertThat(check(null).examined()).anyMatch(line -> line.contains("nothing to guard"));
    }

    private void scripts(String compiler, Object... namesAndSizes) {
        List<String> validators = new ArrayList<>();
        for (int i = 0; i < namesAndSizes.length; i += 2) {
            int size = (Integer) namesAndSizes[i + 1] - 3;
            for (String handler : List.of("spend", "else")) {
                validators.add("{'title': 'm.%s.%s', 'compiledCode': '59%04x%s'}"
                        .formatted(namesAndSizes[i], handler, size, "01".repeat(size)));
            }
        }
        repo.write(
                "plutus.json",
                ("{'preamble': {'compiler': {'name': 'Aiken', 'version': '" + compiler + "'}}, 'validators': "
                                + validators + "}")
                        .replace('\'', '"'));
    }

    private void report(String measured) {
        repo.write(
                "check.json",
                ("{'summary': {'total': 1, 'failed': 0}, 'modules': [{'name': 'bench', 'tests': [{'title': 'swap', 'status': 'pass', "
                                + measured + "}]}]}")
                        .replace('\'', '"'));
    }

    private void record() {
        assertThat(Gate.baseline(request(null), null).verdict()).isEqualTo(Verdict.PASS);
        repo.commit();
    }

    private Request request(String since) {
        return new Request(root, since, null, Set.of(Budgets.GUARD), false, System.getenv());
    }

    private Outcome check(String since) {
        return Gate.check(request(since));
    }

    private static List<String> losses(Outcome outcome) {
        assertThat(outcome.errors()).isEmpty();
        return outcome.findings().stream()
                .filter(Ruling::fails)
                .map(ruling -> ruling.finding().rule().id() + " "
                        + ruling.finding().site().subject())
                .toList();
    }
}

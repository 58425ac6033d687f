package dev.fluxpoint.evidence.plutus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatsTest {
    /** Of the tag for Plutus V3 and {@code 450101002499}, by Python's hashlib. */
    private static final String HASH = "186e32faa80a26810392fda6d559c7ed4721a65ce1c9d4ef3e1c87b4";

    @ParameterizedTest
    @CsvSource({"450101002499", "46450101002499"})
    void aScriptIsMeasuredAndHashedWithOneWrapping(String code) {
        assertThat(blueprint("v3", code))
                .singleElement()
                .extracting(Figure::text)
                .isEqualTo("6 bytes");
    }

    @ParameterizedTest
    @CsvSource({
        "v2,450101002499,states the hash",
        "v3,450101002498,states the hash",
        "v3,4501010024,cut short",
        "v3,45010100249,hexadecimal",
        "v3,'',cut short"
    })
    void aBlueprintThatWasEditedIsRefused(String language, String code, String cause) {
        assertThatThrownBy(() -> blueprint(language, code))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'maxTxSize': 9, 'maxTxExecutionUnits': {'memory': 8, 'steps': 70000000000}, 'executionUnitPrices': {'priceSteps': 2.5e-05}}",
                "{'maxTxSize': 9, 'maxTxExecutionUnits': {'exUnitsMem': 8, 'exUnitsSteps': 70000000000}, 'executionUnitPrices': {'priceSteps': {'numerator': 1, 'denominator': 40000}}}",
                "{'max_tx_size': 9, 'max_tx_ex_mem': '8', 'max_tx_ex_steps': '70000000000', 'price_step': 0.000025}",
                "[{'epoch_no': 1, 'max_tx_size': 1}, {'epoch_no': 2, 'max_tx_size': 9, 'max_tx_ex_mem': 8, 'max_tx_ex_steps': 70000000000, 'price_step': 0.000025}]",
                "{'result': {'maxTransactionSize': {'bytes': 9}, 'maxExecutionUnitsPerTransaction': {'memory': 8, 'cpu': 70000000000}, 'scriptExecutionPrices': {'cpu': '1/40000'}}}"
            })
    void everyLayoutOfParametersIsRead(String text) {
        Protocol protocol = Protocol.read("p.json", json(text));

        assertThat(protocol.limits()).isEqualTo(Map.of(Cost.BYTES, 9L, Cost.MEM, 8L, Cost.CPU, 70_000_000_000L));
        assertThat(protocol.fee(Map.of(Cost.CPU, 40_001L))).isEqualByComparingTo("2");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'size': 1}|known layout",
                "[]|known layout",
                "{'maxTxSize': 9, 'maxTxExMem': 8, 'maxTxExSteps': 7}|known layout",
                "{'maxTxSize': 9, 'maxTxExecutionUnits': {'mem': 8, 'steps': 7}}|known layout",
                "{'maxTxSize': 9, 'maxExecutionUnitsPerTransaction': {'memory': 8, 'steps': 7}}|known layout",
                "{'maxTxSize': -1}|whole number",
                "{'maxTxSize': 0}|limit of 0",
                "{'maxTxSize': 1|cut short"
            })
    void otherParametersAreRefused(String text, String cause) {
        assertThatThrownBy(() -> Protocol.read("p.json", json(text)))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining(cause);
    }

    @Test
    void referenceScriptsCostMoreInEachTier() {
        assertThat(Protocol.MAINNET.referenceFee(51_201)).isEqualByComparingTo("844821");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "``|cut short",
                "{'summary': {'total': 1}, 'modules': [|cut short",
                "{'seed': 1}|no report",
                "{'summary': {'total': 2}, 'modules': []}|counts 2 tests and lists 0",
                "{'summary': {'total': 1}, 'modules': [{'name': 'm', 'tests': [{'title': 't', 'status': 'fail'}]}]}|m.t failed",
                "{'summary': {'total': 1}, 'modules': [{'name': 'm', 'tests': [{'title': 't', 'status': 'pass'}]}]}|is missing"
            })
    void aReportThatIsNotWholeAndGreenIsRefused(String text, String cause, @TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("check.json"), json(text));

        assertThatThrownBy(() -> CheckReport.read(file, "check.json", "aiken.toml", ""))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining(cause);
    }

    private static List<Figure> blueprint(String language, String code) {
        return Blueprint.read(
                "plutus.json",
                json("{'preamble': {'plutusVersion': '" + language
                        + "'}, 'validators': [{'title': 'a.b', 'compiledCode': '" + code + "', 'hash': '" + HASH
                        + "'}]}"));
    }

    private static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    }
}

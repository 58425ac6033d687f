package dev.fluxpoint.evidence.plutus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real blueprints, reports and parameters, which are not ours to ship. */
@Tag("external")
class BudgetFixturesTest {
    private static final Path FIXTURES = Path.of(System.getProperty("fixtures", "../shared/fixtures"));

    @ParameterizedTest
    @CsvSource({
        "aiken/hello-world.plutus.json,1,288",
        "aiken/gift-card.plutus.json,2,1032",
        "cardano/blueprint-aegis-v3.json,4,8309",
        "cardano/blueprint-sundae-v2.json,8,15728",
        "cardano/blueprint-minswap-v2.json,8,15565"
    })
    void blueprintsAreGroupedAndTheirHashesHold(String file, int scripts, long largest) throws IOException {
        List<Figure> figures = Blueprint.read(file, read(file));

        assertThat(figures).hasSize(scripts);
        assertThat(figures.stream().mapToLong(figure -> figure.cost(Cost.BYTES)).max())
                .hasValue(largest);
    }

    @ParameterizedTest
    @CsvSource({
        "cardano-cli,16500000",
        "blockfrost-645,16500000",
        "blockfrost-544,14000000",
        "ogmios,16500000",
        "koios-658,16500000"
    })
    void parametersGiveMainnetsLimitsAndPrices(String source, long memory) throws IOException {
        Protocol protocol = Protocol.read(source, read("cardano/params-" + source + ".json"));

        assertThat(protocol.source()).isEqualTo(source);
        assertThat(protocol.limits())
                .isEqualTo(Map.of(Cost.BYTES, 16_384L, Cost.MEM, memory, Cost.CPU, 10_000_000_000L));
        assertThat(protocol.fee(Map.of(Cost.BYTES, 288L, Cost.MEM, 31_407L, Cost.CPU, 9_648_989L)))
                .isEqualByComparingTo("15180");
        assertThat(protocol.referenceFee(100)).isEqualByComparingTo("1500");
    }

    @Test
    void anEvaluationIsNeitherParametersNorABlueprint() throws IOException {
        byte[] evaluation = read("cardano/eval-hello-world.json");

        assertThatThrownBy(() -> Protocol.read("eval", evaluation)).hasMessageContaining("known layout");
        assertThatThrownBy(() -> Blueprint.read("eval", evaluation)).hasMessageContaining("no CIP-57 blueprint");
    }

    @Test
    void onlyAPassingReportGivesUnits() {
        assertThat(CheckReport.read(FIXTURES.resolve("aiken/check-passing.json"), "", "", ""))
                .extracting(test -> test.name() + " " + test.text())
                .containsExactly("cost.unit_twice 200 mem, 16,100 cpu");
        assertThatThrownBy(() -> CheckReport.read(FIXTURES.resolve("aiken/check-failing.constructed.json"), "", "", ""))
                .hasMessageContaining("failed, so its costs mean nothing");
    }

    @Test
    void aRealBudgetFileIsRead() throws IOException {
        assertThat(BudgetFile.units(BudgetFile.parse(read("upstream/saturnswap-maker-verify/" + BudgetFile.NAME))))
                .extracting(Figure::text)
                .containsExactly("998,573 mem, 328,836,213 cpu");
    }

    private static byte[] read(String file) throws IOException {
        return Files.readAllBytes(FIXTURES.resolve(file));
    }
}

package dev.fluxpoint.properties;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VerdictPropertiesTest {
    private static final int FEW = 4;

    @ParameterizedTest
    @MethodSource("dev.fluxpoint.properties.Table#all")
    void aHarmlessTransformationNeverAlarms(Table table) {
        holds(seed -> Trial.harmless(table, seed));
    }

    @ParameterizedTest
    @MethodSource("dev.fluxpoint.properties.Table#all")
    void aPlantedWeakeningAlwaysDoes(Table table) {
        holds(seed -> Trial.harmless(table, seed).weakened());
    }

    private static void holds(LongFunction<Trial> trials) {
        List<Long> misjudged = LongStream.of(Seeds.orFirst(FEW))
                .filter(seed -> trials.apply(seed).isMisjudged())
                .boxed()
                .toList();

        assertThat(misjudged)
                .withFailMessage(() -> "Misjudged seeds: " + misjudged + ". The first, shrunk:\n"
                        + trials.apply(misjudged.get(0)).shrunk())
                .isEmpty();
    }
}

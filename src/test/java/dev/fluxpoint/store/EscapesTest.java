package dev.fluxpoint.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EscapesTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "a", "→"})
    void encodesEveryCharacterAsItIsEscaped(String after) {
        IntStream differing = IntStream.rangeClosed(0, 0x10400).filter(c -> {
            String text = "a" + Character.toString(c) + after;
            return !Arrays.equals(Escapes.encode(text), Escapes.escape(text, "").getBytes(StandardCharsets.UTF_8));
        });
        assertThat(differing).isEmpty();
    }
}

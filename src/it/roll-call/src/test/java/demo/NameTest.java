package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.stream.Stream;
import org.junit.jupiter.api.Disabled;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisplayName("Names")
class NameTest extends Contract {
    @Test
    @DisplayName("has four letters")
    void length() {
        assertEquals(4, "name".length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "b"})
    void letters(String letter) {
        assertEquals(1, letter.length());
    }

    @TestFactory
    Stream<DynamicTest> made() {
        return Stream.of(DynamicTest.dynamicTest("one", () -> assertEquals(0, "".length())));
    }

    @Test
    @Disabled
    void off() {
        assertEquals(2, "ab".length());
    }

    @Test
    void assuming() {
        assumeTrue(Boolean.getBoolean("never"));
        assertEquals(3, "abc".length());
    }

    @Test
    @Tag("slow")
    void slow() {
        assertEquals(5, "abcde".length());
    }

    @Nested
    @DisplayName("when upper case")
    class Upper {
        @Test
        void length() {
            assertEquals(4, "NAME".length());
        }
    }
}

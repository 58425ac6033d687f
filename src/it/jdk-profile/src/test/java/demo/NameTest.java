package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class NameTest {
    @Test
    void measuresItsName() {
        assertEquals(6, "branch".length());
    }
}

package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class SumTest {
    @Test
    void computes() {
        assertEquals(8, Sum.of(6, 2));
    }
}

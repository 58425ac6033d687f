package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class RestTest {
    @Test
    void computes() {
        assertEquals(4, Rest.of(6, 2));
    }
}

package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

abstract class Contract {
    @Test
    void inherited() {
        assertEquals("a", " a ".strip());
    }
}

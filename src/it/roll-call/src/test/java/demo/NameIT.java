package demo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class NameIT {
    @Test
    void whole() {
        assertEquals("NAME", "name".toUpperCase());
    }
}

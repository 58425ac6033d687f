package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class ProductTest {
    @Test
    void computes() {
        assertEquals(12, Product.of(6, 2));
    }
}

package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ShopTest {
    @Test
    void anEmptyBasket() {
        assertTrue(Basket.isEmpty(0));
    }

    @Test
    void aReceiptNamesItsItem() {
        assertTrue(Receipt.of("").startsWith("1"));
        assertEquals("1 x tea", Receipt.of("tea"));
    }
}

package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class PriceTest {
    @Test
    void adds() {
        assertEquals(7, Price.total(List.of(3, 4)));
    }

    @Test
    void ships() {
        assertEquals(0, Price.shipping(150));
        assertEquals(5, Price.shipping(50));
    }
}

package shop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class StockTest {
    @Test
    void sells() {
        assertEquals(9 - Sales.sold(), Stock.left(9, Sales.sold()));
    }
}

package shop;

import java.util.List;

public final class Price {
    private Price() {}

    public static int total(List<Integer> prices) {
        return prices.stream().reduce(0, (sum, price) -> sum + price);
    }

    public static int shipping(int total) {
        if (total >= 100) {
            return 0;
        }
        return 5;
    }
}

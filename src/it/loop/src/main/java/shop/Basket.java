package shop;

final class Basket {
    private Basket() {}

    static boolean isEmpty(int items) {
        return items == 0;
    }
}

package shop;

final class Product {
    static int of(int a, int b) {
        return a * b;
    }
}

package shop;

final class Rest {
    static int of(int a, int b) {
        return a - b;
    }
}

package shop;

final class Sales {
    static int sold() {
        return 2;
    }
}

class Cart {
    static int total(int one, int other) {
        return one - other;
    }
}

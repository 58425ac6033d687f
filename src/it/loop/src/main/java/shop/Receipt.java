package shop;

final class Receipt {
    private Receipt() {}

    static String of(String item) {
        StringBuilder text = new StringBuilder("1 x ");
        text.append(item);
        return text.toString();
    }
}

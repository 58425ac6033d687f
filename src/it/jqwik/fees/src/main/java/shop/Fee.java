package shop;

public final class Fee {
    private Fee() {}

    public static int of(int cents, String note) {
        return Math.min(cents / 1000 + note.length(), 500);
    }
}

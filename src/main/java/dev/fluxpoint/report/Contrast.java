package dev.fluxpoint.report;

/** One of two texts, split into what it shares with the other at each end and what lies between. */
record Contrast(String head, String own, String tail) {
    /** No word and no character is split. */
    static Contrast of(String text, String other) {
        int shortest = Math.min(text.length(), other.length());
        int head = 0;
        while (head < shortest && text.charAt(head) == other.charAt(head)) {
            head++;
        }
        while (splits(text, head) || splits(other, head)) {
            head--;
        }
        int tail = 0;
        while (tail < shortest - head
                && text.charAt(text.length() - tail - 1) == other.charAt(other.length() - tail - 1)) {
            tail++;
        }
        while (splits(text, text.length() - tail) || splits(other, other.length() - tail)) {
            tail--;
        }
        int end = text.length() - tail;
        return new Contrast(text.substring(0, head), text.substring(head, end), text.substring(end));
    }

    private static boolean splits(String text, int at) {
        return at > 0
                && at < text.length()
                && (Character.isLowSurrogate(text.charAt(at))
                        || (Character.isLetterOrDigit(text.charAt(at - 1))
                                && Character.isLetterOrDigit(text.charAt(at))));
    }
}

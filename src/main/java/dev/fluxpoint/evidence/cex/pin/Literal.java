package dev.fluxpoint.evidence.cex.pin;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/**
 * One piece of a value, the same however it is spelt.
 *
 * @param label the variable or field that it is given to, or nothing
 * @param among how many items the list around it has; 0 outside a list
 * @param free whether it stands in a set, where order does not count
 * @param operator the arithmetic that is done to it, or nothing
 */
record Literal(Kind kind, String text, String label, int among, boolean free, String operator) {
    enum Kind {
        NUMBER,
        TEXT,
        /** A constant, or a constructor without arguments. */
        NAME,
        /** A constructor with arguments. */
        MAKER,
        /** A collection without items. */
        EMPTY,
        /** What {@code toString} printed, of a type that is not known. */
        WORD
    }

    static Literal of(Kind kind, String text) {
        return new Literal(kind, text, "", 0, false, "");
    }

    /** Decimal, hexadecimal, octal or binary, without a suffix. Fractions are compared as doubles. */
    static Literal number(String spelling) {
        String digits = spelling.replace("_", "").toLowerCase(Locale.ROOT);
        int base = digits.matches("-?0[box].*")
                ? 2 << "b.ox".indexOf(digits.replace("-", "").charAt(1))
                : 10;
        if (base != 10 || digits.matches("-?\\d+")) {
            return of(Kind.NUMBER, new BigInteger(digits.replaceFirst("^(-?)0[box]", "$1"), base).toString());
        }
        double value = Double.parseDouble(digits);
        return Double.isInfinite(value)
                ? of(Kind.NAME, Double.toString(value))
                : of(Kind.NUMBER, BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
    }

    Literal placed(String otherLabel, int items, boolean inSet) {
        return new Literal(kind, text, otherLabel, items, inSet, operator);
    }

    Literal under(String sign) {
        return new Literal(kind, text, label, among, free, sign);
    }

    /** Whether it is data, and no more than a way to build it. */
    boolean isData() {
        return kind != Kind.MAKER && kind != Kind.EMPTY;
    }

    /** Whether the test's literal is this recorded one, wherever it stands. */
    boolean isMetBy(Literal found) {
        return switch (kind) {
            case WORD ->
                text.equals(found.text)
                        || (found.kind == Kind.NUMBER
                                && text.matches(Phrase.DECIMAL)
                                && number(text).text.equals(found.text));
            case NAME, MAKER -> text.equals(found.text) && (found.kind == Kind.NAME || found.kind == Kind.MAKER);
            default -> kind == found.kind && text.equals(found.text);
        };
    }

    /** The same, and in a list of the same length. */
    boolean fits(Literal found) {
        return isMetBy(found) && (among == 0 || found.among == 0 || among == found.among);
    }
}

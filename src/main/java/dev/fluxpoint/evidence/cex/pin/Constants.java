package dev.fluxpoint.evidence.cex.pin;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The names that languages give to values. */
final class Constants {
    private static final Map<String, String> SYNONYMS = Map.ofEntries(
            Map.entry("true", "true"),
            Map.entry("True", "true"),
            Map.entry("TRUE", "true"),
            Map.entry("false", "false"),
            Map.entry("False", "false"),
            Map.entry("FALSE", "false"),
            Map.entry("null", "null"),
            Map.entry("undefined", "null"),
            Map.entry("None", "null"),
            Map.entry("NAN", "NaN"),
            Map.entry("inf", "Infinity"),
            Map.entry("INFINITY", "Infinity"),
            Map.entry("POSITIVE_INFINITY", "Infinity"),
            Map.entry("NEG_INFINITY", "-Infinity"),
            Map.entry("NEGATIVE_INFINITY", "-Infinity"));
    private static final Map<String, String> NUMBERS = Map.ofEntries(
            Map.entry("Double.MAX_VALUE", "1.7976931348623157E308"),
            Map.entry("Double.MIN_VALUE", "4.9E-324"),
            Map.entry("Float.MAX_VALUE", "3.4028235E38"),
            Map.entry("Float.MIN_VALUE", "1.4E-45"),
            Map.entry("Number.MAX_VALUE", "1.7976931348623157E308"),
            Map.entry("Number.MIN_VALUE", "4.9E-324"),
            Map.entry("Number.MAX_SAFE_INTEGER", "9007199254740991"),
            Map.entry("Number.MIN_SAFE_INTEGER", "-9007199254740991"));
    private static final Map<String, String> INTEGERS =
            Map.of("Byte", "i8", "Short", "i16", "Integer", "i32", "Long", "i64", "isize", "i64", "usize", "u64");
    private static final List<String> SMALL = List.of("ZERO", "ONE", "TWO");

    private Constants() {}

    /** {@code owner} is the name before the dot, or nothing. A variable gives none. */
    static Optional<Literal> named(String owner, String name) {
        String type = INTEGERS.getOrDefault(owner, owner);
        if (type.matches("[iu](8|16|32|64|128)") && name.matches("(MAX|MIN)(_VALUE)?")) {
            boolean signed = type.startsWith("i");
            BigInteger bound = BigInteger.ONE.shiftLeft(Integer.parseInt(type.substring(1)) - (signed ? 1 : 0));
            BigInteger least = signed ? bound.negate() : BigInteger.ZERO;
            return Optional.of(
                    Literal.number((name.startsWith("MIN") ? least : bound.subtract(BigInteger.ONE)).toString()));
        }
        if (owner.startsWith("Big") && (SMALL.contains(name) || name.equals("TEN"))) {
            return Optional.of(Literal.number(name.equals("TEN") ? "10" : "" + SMALL.indexOf(name)));
        }
        String number = NUMBERS.get(owner + "." + name);
        if (number != null) {
            return Optional.of(Literal.number(number));
        }
        if (name.equals("empty")) {
            return Optional.of(Literal.of(Literal.Kind.EMPTY, ""));
        }
        return SYNONYMS.containsKey(name) || Character.isUpperCase(name.charAt(0))
                ? Optional.of(Literal.of(Literal.Kind.NAME, SYNONYMS.getOrDefault(name, name)))
                : Optional.empty();
    }
}

package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.cex.pin.Literal.Kind;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The literals and the calls in a printed value or a piece of code. Comments and layout do not count. */
final class Phrase {
    static final String DECIMAL = "-?\\d[\\d_]*+(?:\\.\\d[\\d_]*+)?(?:[eE][-+]?\\d++)?";

    private static final String NUMBER =
            "0[xX]_*\\p{XDigit}[\\p{XDigit}_]*+|0b_*[01][01_]*+|0o_*[0-7][0-7_]*+|" + DECIMAL.substring(2);
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>//[^\\n]*+|/\\*.*?\\*/|@\\d++)"
                    + "|(?<text>[#@br]?\"[^\"\\\\]*+(?:\\\\.[^\"\\\\]*+)*+\"|`[^`]*+`"
                    + "|(?<![\\w)\\]&])'[^'\\\\\\n]*+(?:\\\\.[^'\\\\\\n]*+)*+')"
                    + "|(?<number>(?:(?<![\\w)\\]])-)?(?:" + NUMBER + "))\\w*+"
                    + "|(?<name>-(?:Infinity|inf)\\b|[\\p{L}_$][\\p{L}\\p{N}_$]*+)"
                    + "|\\|->|[-=|]>|<<|>>|/\\\\|\\\\/|[=!<>:/]=|=<|::|&&|\\.\\.+|\\S",
            Pattern.DOTALL);
    private static final Map<String, String> CLOSERS = Map.of("(", ")", "[", "]", "{", "}", "<<", ">>");
    private static final Pattern LIST = Pattern.compile("(List|Set|Stream)\\.of|.*\\.(asList|vec)");
    private static final Pattern CONTAINER = Pattern.compile(
            "(\\w*(List|Set|Map|Optional|Collections|Stream|Vec|Tuple|String|BigInteger|BigDecimal))\\..*"
                    + "|.*\\.(\\w*(List|Set|Map)|Some|Array|SetAsFun|Big(Int|Integer|Decimal)|empty\\w*|vec)");

    /**
     * A call, and the literals that reach it: its arguments' and its receiver's.
     *
     * @param to exclusive
     */
    record Call(String owner, String name, int from, int to) {}

    private record Word(Kind kind, String text, boolean spaced, boolean symbol) {}

    final List<Literal> literals = new ArrayList<>();
    final List<Call> calls = new ArrayList<>();

    private final Notation notation;
    private final List<Word> words = new ArrayList<>();
    private int at;
    private int depth;

    Phrase(String text, Notation notation) {
        this.notation = notation;
        Matcher token = TOKEN.matcher(text);
        int end = -1;
        while (token.find()) {
            boolean spaced = token.start() != end;
            end = token.end();
            if (token.group("number") != null) {
                words.add(new Word(Kind.NUMBER, token.group("number"), spaced, false));
            } else if (token.group("comment") == null) {
                Kind kind = token.group("text") != null ? Kind.TEXT : Kind.NAME;
                words.add(new Word(kind, token.group(), spaced, kind == Kind.NAME && token.group("name") == null));
            }
        }
        while (at < words.size()) {
            items("", "", false, false);
        }
    }

    /** Reads up to a closing bracket. The literals that stand directly in a list learn its length. */
    private void items(String close, String outerLabel, boolean list, boolean outerFree) {
        if (++depth > Source.MAX_DEPTH) {
            throw new CannotCheck(
                    "A counterexample or its test is nested beyond the limit of 1,000. Flatten it, or retire it.");
        }
        List<Integer> direct = new ArrayList<>();
        boolean free = outerFree || (notation == Notation.TLA && close.equals("}"));
        String label = outerLabel;
        boolean record = false;
        int count = text(at).equals(close) ? 0 : 1;
        while (at < words.size() && !text(at).equals(close)) {
            Word word = words.get(at);
            if (!word.symbol
                    && word.kind != Kind.NUMBER
                    && notation.labels(text(at + 1))
                    && !text(at - 1).equals("?")) {
                // In "x: Int = 1" the type names nothing.
                label = text(at - 1).equals(":") ? label : word.text.replaceAll("[\"']", "");
                record = true;
                at += 2;
            } else if (word.symbol && opener(at).isEmpty()) {
                label = word.text.matches("[,;]|/\\\\|&&") ? outerLabel : label;
                count += word.text.equals(",") && !text(at + 1).equals(close) ? 1 : 0;
                at++;
            } else {
                int from = literals.size();
                if (operand(label, free)) {
                    IntStream.range(from, literals.size()).forEach(direct::add);
                }
            }
        }
        at++;
        depth--;
        if (list && count == 0) {
            literals.add(Literal.of(Kind.EMPTY, "").placed(outerLabel, 0, free));
        }
        for (int index : list && !record ? direct : List.<Integer>of()) {
            literals.set(index, literals.get(index).placed(literals.get(index).label(), count, free));
        }
    }

    /** Reads a value with the fields and calls that follow it, and says whether it was a single one. */
    private boolean operand(String label, boolean free) {
        int from = literals.size();
        String before = text(at - 1);
        boolean single = opener(at).isEmpty();
        if (!single) {
            String open = text(at++);
            boolean bytes = before.equals("#") && notation == Notation.AIKEN;
            items(CLOSERS.getOrDefault(open, ""), label, !open.equals("("), free);
            if (bytes) {
                pack(from, label);
            }
            single = open.equals("(")
                    && literals.size() == from + 1
                    && literals.get(from).among() == 0;
        } else if (words.get(at).kind == Kind.NUMBER) {
            literals.add(Literal.number(text(at++)).placed(label, 0, free));
        } else if (words.get(at).kind == Kind.TEXT) {
            List<String> contents = notation.contents(text(at++));
            boolean spread = notation == Notation.DAFNY && text(at - 1).endsWith("\"");
            contents.forEach(content ->
                    literals.add(Literal.of(Kind.TEXT, content).placed(label, spread ? contents.size() : 0, free)));
            if (contents.isEmpty()) {
                literals.add(Literal.of(Kind.EMPTY, ""));
            }
            single = !spread;
        } else {
            single = name("", from, label, free);
        }
        while (text(at).matches("\\.|::") && at + 1 < words.size() && !words.get(at + 1).symbol) {
            String owner = text(at - 1);
            at++;
            single &= name(owner, from, label, free);
        }
        String sign = notation.alters(before) ? before : notation.alters(text(at)) ? text(at) : "";
        if (single && !sign.isEmpty() && literals.size() == from + 1) {
            literals.set(from, literals.get(from).under(sign));
        }
        return single;
    }

    /** Reads a name with its arguments, if it has any, and says whether it has none. */
    private boolean name(String owner, int receiver, String label, boolean free) {
        String name = text(at++);
        at += text(at).equals("!") && !opener(at + 1).isEmpty() ? 1 : 0;
        String open = opener(at);
        boolean made = Character.isUpperCase(name.charAt(0)) && !name.matches("True|TRUE|False|FALSE");
        if (open.equals("[") && !words.get(at).spaced && !made && !name.equals("vec")) {
            // An index is no part of a value, and neither is the length of a new array.
            int size = literals.size();
            at++;
            items("]", "", false, false);
            literals.subList(size, literals.size()).clear();
            calls.removeIf(call -> call.to > size);
            return false;
        }
        if (!open.equals("(") && !(made && !open.isEmpty() && notation != Notation.TLA)) {
            if (!text(at).matches("\\.|::") || name.matches("[A-Z_]{2,}")) {
                Constants.named(owner, name).ifPresent(literal -> literals.add(literal.placed(label, 0, free)));
            }
            return true;
        }
        if (made) {
            literals.add(Literal.of(Kind.MAKER, name));
        }
        String qualified = owner + "." + name;
        boolean container = CONTAINER.matcher(qualified).matches();
        int first = literals.size();
        at++;
        boolean list = LIST.matcher(qualified).matches() || open.equals("[") || (container && text(at).equals(")"));
        items(CLOSERS.getOrDefault(open, ""), made || container ? label : "", list, free);
        if (name.matches("Big(Int|Integer|Decimal)")
                && literals.size() == first + 1
                && literals.get(first).text().matches(DECIMAL)) {
            literals.set(first, Literal.number(literals.get(first).text()).placed(label, 0, free));
        }
        if (!container) {
            calls.add(new Call(owner, name, receiver, literals.size()));
        }
        return false;
    }

    /** Aiken's {@code #[1, 2]}, as the bytes that it is. */
    private void pack(int from, String label) {
        List<Literal> bytes = literals.subList(from, literals.size());
        String hex = bytes.stream()
                .filter(each -> each.kind() == Kind.NUMBER)
                .map(each -> HexFormat.of().toHexDigits(new BigDecimal(each.text()).byteValue()))
                .collect(Collectors.joining());
        bytes.clear();
        literals.add(Literal.of(Kind.TEXT, "#" + hex).placed(label, 0, false));
    }

    private String opener(int index) {
        boolean shift = text(index).equals("<<") && notation != Notation.TLA;
        return CLOSERS.containsKey(text(index)) && !shift ? text(index) : "";
    }

    /** Beyond the ends it is a space, which no word is. */
    private String text(int index) {
        return index >= 0 && index < words.size() ? words.get(index).text : " ";
    }
}

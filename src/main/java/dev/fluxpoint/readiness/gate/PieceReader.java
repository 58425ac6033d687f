package dev.fluxpoint.readiness.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads one segment of a glob. A bracket that never closes is an ordinary character. */
final class PieceReader {
    private static final Pattern CLASS = Pattern.compile("\\[([!^]?+)(]?+(?:\\[:[a-z]+:]|\\\\.|[^]])*+)]");
    private static final Pattern MEMBER = Pattern.compile("\\[:([a-z]+):]|\\\\?(.)(?:-\\\\?(.))?");
    private static final Map<String, String> NAMED = Map.ofEntries(
            Map.entry("alnum", "\\p{L}\\p{Nl}\\p{Nd}"),
            Map.entry("alpha", "\\p{L}\\p{Nl}"),
            Map.entry("ascii", "\\p{ASCII}"),
            Map.entry("blank", "\\p{Zs}\\t"),
            Map.entry("cntrl", "\\p{Cc}"),
            Map.entry("digit", "\\p{Nd}"),
            Map.entry("graph", "[^\\p{Z}\\p{C}]"),
            Map.entry("lower", "\\p{Ll}"),
            Map.entry("print", "\\P{C}"),
            Map.entry("punct", "\\p{P}"),
            Map.entry("space", "\\p{Z}\\s"),
            Map.entry("upper", "\\p{Lu}"),
            Map.entry("word", "\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}"),
            Map.entry("xdigit", "\\p{XDigit}"));

    private final String text;
    private int at;

    private PieceReader(String text) {
        this.text = text;
    }

    static List<Piece> read(String segment) {
        return new PieceReader(segment).until("");
    }

    private List<Piece> until(String stops) {
        List<Piece> pieces = new ArrayList<>();
        while (at < text.length() && !stops.contains(text.substring(at, at + 1))) {
            Piece piece = group().or(this::characterClass).orElseGet(this::single);
            if (!(piece instanceof Piece.Star
                    && !pieces.isEmpty()
                    && pieces.get(pieces.size() - 1).equals(piece))) {
                pieces.add(piece);
            }
        }
        return pieces;
    }

    private Optional<Piece> group() {
        int start = at;
        if (!"@+*?!".contains(text.substring(at, at + 1)) || !text.startsWith("(", at + 1)) {
            return Optional.empty();
        }
        List<List<Piece>> choices = new ArrayList<>();
        at++;
        do {
            at++;
            choices.add(until("|)"));
        } while (text.startsWith("|", at));
        if (at == text.length()) {
            at = start;
            return Optional.empty();
        }
        at++;
        return Optional.of(new Piece.Group(text.charAt(start), choices));
    }

    private Optional<Piece> characterClass() {
        Matcher found = CLASS.matcher(text).region(at, text.length());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        at = found.end();
        String members = MEMBER.matcher(found.group(2))
                .results()
                .map(PieceReader::member)
                .collect(Collectors.joining());
        String negation = found.group(1).isEmpty() ? "" : "^";
        return Optional.of(new Piece.One(members.isEmpty() ? "(?!)" : "[" + negation + members + "]", found.group(2)));
    }

    /** A range that runs backwards, like an unknown name, holds nothing. */
    private static String member(MatchResult member) {
        if (member.group(1) != null) {
            return NAMED.getOrDefault(member.group(1), "");
        }
        int first = member.group(2).codePointAt(0);
        int last = member.group(3) == null ? first : member.group(3).codePointAt(0);
        return first <= last ? Piece.quote(first) + "-" + Piece.quote(last) : "";
    }

    private Piece single() {
        int c = next();
        return switch (c) {
            case '*' -> new Piece.Star();
            case '?' -> new Piece.One(".", "?");
            case '\\' -> new Piece.Literal(at < text.length() ? next() : c);
            default -> new Piece.Literal(c);
        };
    }

    private int next() {
        int c = text.codePointAt(at);
        at += Character.charCount(c);
        return c;
    }
}

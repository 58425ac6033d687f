package dev.fluxpoint.readiness.gate;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a glob has between two slashes. */
final class Segment {
    /** Any number of names, none included. */
    static final Segment MANY = new Segment("**");
    /** Any name, even the empty one after a closing slash. */
    static final Segment ANY = new Segment("*");

    /** Stands for a wildcard in a name, where only a star can match it. */
    private static final String UNKNOWN = "\0";

    private final List<Piece> pieces;
    private final Pattern pattern;

    Segment(String text) {
        this.pieces = PieceReader.read(text);
        this.pattern = Pattern.compile(Piece.regex(pieces, ""), Pattern.DOTALL);
    }

    static boolean isDots(String name) {
        return name.equals(".") || name.equals("..");
    }

    boolean matches(String name) {
        boolean barred = isDots(name) ? !isLiteral() : name.isEmpty() && !equals(ANY) && pieces.equals(ANY.pieces);
        return !barred && pattern.matcher(name).matches();
    }

    /** Whether it certainly matches every name that the other does. */
    boolean covers(Segment other) {
        boolean plain =
                pieces.stream().allMatch(piece -> piece instanceof Piece.Literal || piece instanceof Piece.Star);
        return pieces.equals(other.pieces) || ((plain || other.isLiteral()) && matches(other.outline()));
    }

    /** False if it only matches what no path from the root holds. */
    boolean canMatch() {
        return !pieces.isEmpty() && !isDots(outline());
    }

    String sample(String filler) {
        return Piece.sample(pieces, filler);
    }

    private boolean isLiteral() {
        return pieces.stream().allMatch(Piece.Literal.class::isInstance);
    }

    private String outline() {
        return pieces.stream()
                .map(piece -> piece instanceof Piece.Literal ? piece.sample("") : UNKNOWN)
                .collect(Collectors.joining());
    }
}

package dev.fluxpoint.readiness.gate;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One element of a glob's segment. */
sealed interface Piece {
    /** The regular expression for it, given the one for all that follows in the segment. */
    String regex(String rest);

    /** A text that it is likely to match, with the filler where anything goes. */
    String sample(String filler);

    static String regex(List<Piece> pieces, String rest) {
        String regex = "";
        for (int i = pieces.size() - 1; i >= 0; i--) {
            regex = pieces.get(i).regex(regex + rest) + regex;
        }
        return regex;
    }

    static String sample(List<Piece> pieces, String filler) {
        return pieces.stream().map(piece -> piece.sample(filler)).collect(Collectors.joining());
    }

    static String quote(int character) {
        return "\\x{" + Integer.toHexString(character) + "}";
    }

    record Literal(int character) implements Piece {
        @Override
        public String regex(String rest) {
            return quote(character);
        }

        @Override
        public String sample(String filler) {
            return Character.toString(character);
        }
    }

    record Star() implements Piece {
        @Override
        public String regex(String rest) {
            return ".*";
        }

        @Override
        public String sample(String filler) {
            return filler;
        }
    }

    /** One character of a class, which was {@code written} so. */
    record One(String members, String written) implements Piece {
        @Override
        public String regex(String rest) {
            return members;
        }

        @Override
        public String sample(String filler) {
            Pattern pattern = Pattern.compile(members);
            return ("xX0_ \t" + written)
                    .codePoints()
                    .mapToObj(Character::toString)
                    .filter(pattern.asMatchPredicate())
                    .findFirst()
                    .orElse("");
        }
    }

    /** Such as {@code @(a|b)}; the kind is the character before the bracket. */
    record Group(char kind, List<List<Piece>> choices) implements Piece {
        @Override
        public String regex(String rest) {
            String any = choices.stream()
                    .map(choice -> Piece.regex(choice, rest))
                    .collect(Collectors.joining("|", "(?:", ")"));
            return switch (kind) {
                case '!' -> "(?!" + any + rest + "\\z).*";
                case '@' -> any;
                default -> any + kind;
            };
        }

        @Override
        public String sample(String filler) {
            return kind == '!' ? filler : Piece.sample(choices.get(0), filler);
        }
    }
}

package dev.fluxpoint.lang.sense;

import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the key of a clause as a {@link Term}. A stretch that holds an operator outside the table stays as written. */
public final class Grammar {
    /** What a comparison with a literal tells. */
    public enum Numbers {
        /** Nothing, since a literal may wrap round. */
        UNKNOWN,
        /** Literals are ordered, but there may be values between them. */
        ORDERED,
        /** Whatever is compared with a whole number is whole. */
        WHOLE
    }

    private static final int LONGEST = 500;
    private static final String UNEQUAL = " unequal";
    private static final Pattern NAME = Pattern.compile("(?:[$%#]\\w|\\\\[a-z]|[\\p{L}\\d_']).*(?<!:)|\\[]");
    private static final Set<String> KEYWORDS = Tokens.words(
            "if then else case of match matches with let let! \\let in is has fun λ do choose instanceof Collect ⋀ ⟹");
    private static final Map<String, String> HEADS = heads(Map.of(
            Term.EQUIVALENT,
            "≈",
            Term.AND,
            "&& ∧ /\\ ×",
            Term.OR,
            "|| | \\/ ⊎",
            Term.IMPLIES,
            "==> ⟶ →",
            Term.EQUAL,
            "= == ≡ <==> ⟷",
            UNEQUAL,
            "!= ≠ ≢ <> =!=",
            Term.LESS,
            "< >",
            Term.AT_MOST,
            "<= ≤ >= ≥",
            Term.TYPED,
            ":"));
    private static final Set<String> DESCENDING = Tokens.words("> >= ≥");

    final Numbers numbers;
    private final List<Set<String>> levels;
    private final Set<String> operators;
    private final String not;
    private final Set<String> quantifiers;
    private final String body;

    /**
     * @param levels the operators from the loosest to the tightest, with a semicolon after each level but the last
     * @param body what stands between the variables of a quantifier and its body
     */
    public Grammar(String levels, String not, String quantifiers, String body, Numbers numbers) {
        this.levels = Stream.of(levels.split(";", -1)).map(Tokens::words).toList();
        this.operators = Tokens.words(levels.replace(';', ' '));
        this.not = not;
        this.quantifiers = Tokens.words(quantifiers);
        this.body = body;
        this.numbers = numbers;
    }

    private static Map<String, String> heads(Map<String, String> spellings) {
        Map<String, String> heads = new HashMap<>();
        spellings.forEach((head, words) -> Tokens.words(words).forEach(word -> heads.put(word, head)));
        return heads;
    }

    Term read(String key) {
        List<Token> words = Stream.of(key.split(" ", -1))
                .map(word -> new Token(
                        NAME.matcher(word).matches() ? Token.Type.NAME : Token.Type.SYMBOL, word, 0, 0, true, false))
                .toList();
        boolean quoted = key.contains("\"") || key.contains("''") || key.contains("‹");
        return quoted || words.size() > LONGEST ? Term.of(key) : read(words);
    }

    private Term read(List<Token> formula) {
        List<Token> tokens = Tokens.bare(formula);
        int open = Tokens.find(tokens, 0, token -> quantifiers.contains(token.text()));
        List<Token> head = tokens.subList(0, open);
        if (Tokens.has(tokens, KEYWORDS) || Tokens.find(head, 0, this::isUnknown) < open) {
            return row(tokens);
        }
        int end = Tokens.find(tokens, 0, body);
        if (open == 0 && end < tokens.size() && !Tokens.at(tokens, 1).equals("!")) {
            return Term.of(Term.QUANTIFIED, row(tokens.subList(0, end)), read(Tokens.from(tokens, end + 1)));
        }
        for (Set<String> level : levels) {
            if (level.contains(not) && Tokens.at(tokens, 0).equals(not)) {
                return negated(read(Tokens.from(tokens, 1)));
            }
            List<Integer> cuts = cuts(head, level);
            if (!cuts.isEmpty()) {
                return joined(tokens, cuts);
            }
        }
        return row(tokens);
    }

    private boolean isUnknown(Token token) {
        return !token.isName() && token.nesting() <= 0 && !operators.contains(token.text());
    }

    /** An operator that follows another, or nothing, is a sign. */
    private List<Integer> cuts(List<Token> tokens, Set<String> level) {
        List<Integer> cuts = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i = Tokens.closing(tokens, i) + 1) {
            String word = tokens.get(i).text();
            if (i > 0 && level.contains(word) && !word.equals(not) && !operators.contains(Tokens.at(tokens, i - 1))) {
                cuts.add(i);
            }
        }
        return cuts;
    }

    private Term joined(List<Token> tokens, List<Integer> cuts) {
        List<String> signs = cuts.stream().map(cut -> tokens.get(cut).text()).toList();
        List<String> heads = signs.stream()
                .map(sign -> HEADS.getOrDefault(sign, ""))
                .distinct()
                .toList();
        if (heads.equals(List.of(Term.IMPLIES))) {
            return implied(read(tokens.subList(0, cuts.get(0))), read(Tokens.from(tokens, cuts.get(0) + 1)));
        }
        List<Term> operands = new ArrayList<>();
        for (int i = 0; i <= cuts.size(); i++) {
            operands.add(read(
                    tokens.subList(i == 0 ? 0 : cuts.get(i - 1) + 1, i < cuts.size() ? cuts.get(i) : tokens.size())));
        }
        if (heads.equals(List.of(Term.AND)) || heads.equals(List.of(Term.OR))) {
            return new Term(heads.get(0), operands);
        }
        if (heads.contains("")
                || (cuts.size() > 1 && !Set.of(Term.LESS, Term.AT_MOST).containsAll(heads))) {
            return new Term(String.join(" ", signs), operands);
        }
        List<Term> links = new ArrayList<>();
        for (int i = 0; i < signs.size(); i++) {
            links.add(link(operands.get(i), signs.get(i), operands.get(i + 1)));
        }
        return links.size() == 1 ? links.get(0) : new Term(Term.AND, links);
    }

    /** Only of whole numbers is one always less than the other, or else not. */
    private Term negated(Term term) {
        boolean total = numbers == Numbers.WHOLE
                && (term.is(Term.LESS) || term.is(Term.AT_MOST))
                && term.parts().stream().anyMatch(Term::isNumber);
        return total
                ? Term.of(term.is(Term.LESS) ? Term.AT_MOST : Term.LESS, term.right(), term.left())
                : Term.of(Term.NOT, term);
    }

    private static Term implied(Term condition, Term rest) {
        if (!rest.is(Term.IMPLIES)) {
            return Term.of(Term.IMPLIES, condition, rest);
        }
        List<Term> conditions =
                Term.of(Term.AND, condition, rest.left()).conjuncts().toList();
        return Term.of(Term.IMPLIES, new Term(Term.AND, conditions), rest.right());
    }

    private static Term link(Term left, String sign, Term right) {
        String head = HEADS.getOrDefault(sign, sign);
        if (head.equals(UNEQUAL)) {
            return Term.of(Term.NOT, Term.of(Term.EQUAL, left, right));
        }
        return DESCENDING.contains(sign) ? Term.of(head, right, left) : Term.of(head, left, right);
    }

    private Term row(List<Token> tokens) {
        List<Term> terms = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i = Tokens.closing(tokens, i) + 1) {
            Token token = tokens.get(i);
            if (token.nesting() <= 0) {
                terms.add(Term.of(token.text()));
            } else {
                Term inner = read(Tokens.inside(tokens, i));
                String brackets = token.text() + Tokens.at(tokens, Tokens.closing(tokens, i));
                terms.add(brackets.equals("()") ? inner : Term.of(brackets, inner));
            }
        }
        return terms.size() == 1 ? terms.get(0) : new Term(Term.ROW, terms);
    }
}

package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The key of a clause as a tree, in which needless brackets leave no mark. What is not understood stays as written. */
record Formula(String head, List<Formula> parts) {
    /** A function and its arguments. */
    static final String APPLIED = " applied";
    /** A term or a variable, and its type. */
    static final String TYPED = " typed";
    /** A value and the name that follows its dot. */
    static final String FIELD = " field";

    /** A function whose one parameter is written as a dot. */
    static final String SECTION = " section";

    static final String DOT = "·";

    private static final String WRITTEN = " written";
    private static final int LONGEST = 500;
    private static final Map<String, String> CONVERSES = Map.of(">", "<", ">=", "<=", "≥", "≤");
    private static final Set<String> KEYWORDS = Tokens.words("if then else match with let have in by do fix");

    static Formula of(String key, Operators operators) {
        List<Token> words = Stream.of(key.replace(DOT + " . ", DOT + ".")
                        .replace("Type *", "Type")
                        .split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> new Token(
                        word.matches("[$%]\\d.*|[\\p{L}\\d_«·].*") ? Token.Type.NAME : Token.Type.SYMBOL,
                        word,
                        0,
                        0,
                        true,
                        false))
                .toList();
        return words.size() > LONGEST ? word(key) : new Reader(operators).read(words);
    }

    static Formula word(String text) {
        return new Formula(text, List.of());
    }

    private static Formula node(String head, Formula... parts) {
        return new Formula(head, List.of(parts));
    }

    boolean is(String wanted) {
        return head.equals(wanted);
    }

    Formula part(int index) {
        return parts.get(index);
    }

    /** A section as the function that the other is, if that is one; otherwise itself. */
    Formula like(Formula other) {
        if (!is(SECTION)
                || !other.is("fun")
                || words().filter(word -> word.startsWith(DOT)).count() != 1) {
            return this;
        }
        String variable = other.part(0).words().findFirst().orElse(DOT);
        return node("fun", word(variable), part(0).naming(variable));
    }

    private Formula naming(String variable) {
        return head.startsWith(DOT)
                ? word(variable + head.substring(DOT.length()))
                : new Formula(
                        head, parts.stream().map(part -> part.naming(variable)).toList());
    }

    /** Its words, from left to right. */
    Stream<String> words() {
        return parts.isEmpty() ? Stream.of(head) : parts.stream().flatMap(Formula::words);
    }

    private record Reader(Operators operators) {
        Formula read(List<Token> formula) {
            List<Token> tokens = Tokens.bare(formula);
            boolean section = tokens.size() < formula.size()
                    && Tokens.find(tokens, 0, token -> token.text().startsWith(DOT)) < tokens.size();
            return section ? node(SECTION, unbracketed(tokens)) : unbracketed(tokens);
        }

        private Formula unbracketed(List<Token> tokens) {
            int open = Tokens.find(tokens, 0, token -> operators.quantifiers().contains(token.text()));
            List<Token> head = tokens.subList(0, open);
            int colon = Tokens.find(head, 0, ":");
            if (colon < open && !Tokens.has(head, KEYWORDS)) {
                return node(TYPED, read(head.subList(0, colon)), read(Tokens.from(tokens, colon + 1)));
            }
            if (Tokens.find(head, 0, this::isUnknown) < open || tokens.isEmpty()) {
                return written(tokens);
            }
            if (open == 0) {
                return quantified(tokens);
            }
            int cut = loosest(head);
            if (cut < 0) {
                return applied(tokens, open);
            }
            String sign = head.get(cut).text();
            if (cut == 0) {
                return sign.equals(operators.not()) ? node(sign, read(Tokens.from(tokens, 1))) : written(tokens);
            }
            Formula left = read(tokens.subList(0, cut));
            return joined(sign, left, read(Tokens.from(tokens, cut + 1)));
        }

        /** One spelling for what the provers define as the same. */
        private Formula joined(String sign, Formula left, Formula right) {
            if (sign.equals("=") && right.is("true")) {
                return left;
            }
            if (sign.equals("→")
                    && left.is(TYPED)
                    && left.part(0).parts.isEmpty()
                    && right.words().noneMatch(word -> (word + ".").startsWith(left.part(0).head + "."))) {
                return node(sign, left.part(1), right);
            }
            if (sign.equals("<|") || sign.equals("$")) {
                return new Formula(
                        APPLIED,
                        Stream.concat(left.is(APPLIED) ? left.parts.stream() : Stream.of(left), Stream.of(right))
                                .toList());
            }
            if (sign.equals("≠") || sign.equals("<>")) {
                return node(operators.not(), node("=", left, right));
            }
            return CONVERSES.containsKey(sign) ? node(CONVERSES.get(sign), right, left) : node(sign, left, right);
        }

        private boolean isUnknown(Token token) {
            return token.isName()
                    ? KEYWORDS.contains(token.text())
                    : token.nesting() == 0 && !token.is(".") && operators.level(token.text()) < 0;
        }

        /** Where the operator that binds least stands, or -1. One that follows another is a sign. */
        private int loosest(List<Token> tokens) {
            int cut = -1;
            for (int i = 0; i < tokens.size(); i = Tokens.closing(tokens, i) + 1) {
                int level = operators.level(tokens.get(i).text());
                int best = cut < 0
                        ? Integer.MAX_VALUE
                        : operators.level(tokens.get(cut).text());
                boolean infix = level >= 0 && operators.level(Tokens.at(tokens, i - 1)) < 0;
                if (infix
                        && (level < best
                                || (level == best && !operators.rightward().contains(Tokens.at(tokens, i))))) {
                    cut = i;
                }
            }
            return cut;
        }

        private Formula quantified(List<Token> tokens) {
            int end = Tokens.find(tokens, 1, token -> token.is(",") || token.is("=>"));
            List<Token> variables = tokens.subList(1, end);
            String quantifier = tokens.get(0).text();
            Formula body = read(Tokens.from(tokens, end + 1));
            int symbol = Tokens.find(variables, 0, token -> !token.isName() && !token.is("(") && !token.is("{"));
            if (symbol == 1 && operators.level(Tokens.at(variables, 1)) >= 0) {
                return node(
                        quantifier,
                        word(variables.get(0).text()),
                        node(quantifier.equals("∀") ? "→" : "∧", read(variables), body));
            }
            List<Binder> binders = Binder.in(variables);
            boolean plain = Tokens.at(variables, symbol).matches(":?")
                    && variables.stream().noneMatch(token -> token.is(","));
            if (!plain || binders.isEmpty()) {
                return node(quantifier + WRITTEN, written(variables), body);
            }
            for (int i = binders.size() - 1; i >= 0; i--) {
                Binder binder = binders.get(i);
                Formula name = word(binder.name());
                body = node(quantifier, binder.type().isEmpty() ? name : node(TYPED, name, read(binder.type())), body);
            }
            return body;
        }

        private Formula applied(List<Token> tokens, int open) {
            List<Formula> terms = new ArrayList<>();
            int at = 0;
            while (at < open) {
                if (tokens.get(at).is(".")
                        && at + 1 < open
                        && Tokens.at(tokens, at - 1).equals(")")) {
                    terms.add(node(
                            FIELD,
                            terms.remove(terms.size() - 1),
                            word(tokens.get(++at).text())));
                } else {
                    int close = Tokens.closing(tokens, at);
                    terms.add(
                            tokens.get(at).is("(") && close > at + 1 && close < tokens.size()
                                    ? read(tokens.subList(at, close + 1))
                                    : group(tokens, at));
                }
                at = Tokens.closing(tokens, at) + 1;
            }
            if (open < tokens.size()) {
                terms.add(read(Tokens.from(tokens, open)));
            }
            return terms.size() == 1 ? terms.get(0) : new Formula(APPLIED, terms);
        }

        private Formula written(List<Token> tokens) {
            List<Formula> terms = new ArrayList<>();
            for (int i = 0; i < tokens.size(); i = Tokens.closing(tokens, i) + 1) {
                terms.add(group(tokens, i));
            }
            return new Formula(WRITTEN, terms);
        }

        private Formula group(List<Token> tokens, int at) {
            Token token = tokens.get(at);
            return token.nesting() > 0 ? node(token.text(), read(Tokens.inside(tokens, at))) : word(token.text());
        }
    }
}

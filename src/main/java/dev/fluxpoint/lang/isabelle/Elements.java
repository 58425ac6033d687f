package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What a goal, a locale or a context fixes, assumes and shows. */
final class Elements {
    static final Set<String> KEYWORDS =
            Tokens.words("fixes for constrains assumes if when defines shows obtains includes notes begin");

    /** With their types, where they are given. */
    final List<Binder> fixed = new ArrayList<>();

    final List<List<Token>> assumed = new ArrayList<>();
    final List<List<Token>> shown = new ArrayList<>();
    private final String path;

    Elements(String path) {
        this.path = path;
    }

    Elements copy() {
        Elements copy = new Elements(path);
        copy.fixed.addAll(fixed);
        copy.assumed.addAll(assumed);
        return copy;
    }

    /** Reads a list of elements; what stands before the first keyword is shown. */
    Elements read(List<Token> tokens) {
        String keyword = "shows";
        int start = 0;
        while (start <= tokens.size()) {
            int end = Tokens.find(tokens, start, token -> KEYWORDS.contains(token.text()));
            List<Token> part = tokens.subList(start, end);
            switch (keyword) {
                case "fixes", "for", "constrains" -> fix(part);
                case "assumes", "if", "when", "defines" -> assumed.addAll(propositions(part));
                case "shows" -> shown.addAll(propositions(part));
                case "obtains" -> {
                    obtain(Tokens.from(tokens, start));
                    return this;
                }
                default -> {}
            }
            keyword = Tokens.at(tokens, end);
            start = end + 1;
        }
        return this;
    }

    private void fix(List<Token> part) {
        for (List<Token> group : Tokens.split(part, "and", Set.of())) {
            List<Token> type = Tokens.after(group, "::");
            List<Token> names = Tokens.before(Tokens.before(group, "::"), "(");
            names.forEach(name -> fixed.add(
                    new Binder(OuterSyntax.content(name), type.isEmpty() ? type : Terms.of(path, type.get(0)), false)));
        }
    }

    /** Each case as an existential statement; one case gives its conjuncts. */
    private void obtain(List<Token> part) {
        List<Token> cases = new ArrayList<>();
        for (List<Token> one : Tokens.split(part, "|", Set.of())) {
            Token at = one.get(0);
            List<Token> named = at.is("(") ? Tokens.from(one, Tokens.closing(one, 0) + 1) : one;
            List<Token> body = Tokens.after(named, "where");
            cases.add(at.as("∃"));
            if (!body.isEmpty()) {
                Tokens.before(named, "where").stream()
                        .filter(token -> !token.is("and"))
                        .forEach(token -> cases.addAll(token.is("::") ? List.of(token) : Terms.of(path, token)));
            }
            cases.add(at.as("."));
            for (List<Token> proposition : propositions(body.isEmpty() ? named : body)) {
                cases.addAll(proposition);
                cases.add(at.as(";"));
            }
        }
        shown.add(cases);
    }

    /** Without their labels, attributes and patterns. */
    List<List<Token>> propositions(List<Token> part) {
        List<List<Token>> found = new ArrayList<>();
        for (List<Token> group : Tokens.split(part, "and", Set.of())) {
            int colon = Tokens.find(group, 0, ":");
            for (int i = colon < group.size() ? colon + 1 : 0; i < group.size(); i = Tokens.closing(group, i) + 1) {
                if (group.get(i).nesting() == 0) {
                    found.add(Terms.of(path, group.get(i)));
                }
            }
        }
        return found;
    }
}

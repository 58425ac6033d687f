package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Cuts the words of a file into its types and their members, by braces alone. */
final class Members {
    private static final Set<String> TYPES =
            Tokens.words("class interface enum record object impl trait mod namespace");
    private static final Set<String> FUNCTIONS = Tokens.words("fn fun function def");
    /** Where semicolons are optional, these end the declaration before them. */
    private static final Set<String> OPENERS = Tokens.words("fun def val var const let export function class");

    private static final Set<String> BEFORE_A_VALUE = Tokens.words("= => async as . :");
    private static final String NAMELESS = "<block>";

    final List<Span> spans = new ArrayList<>();
    final List<String> types = new ArrayList<>();
    /** The tests that Rust keeps beside the code. */
    final List<Token> tests = new ArrayList<>();
    /** Every word but those of the tests, the imports being sorted. */
    final List<Token> code = new ArrayList<>();

    private final List<Token> tokens;
    private final boolean java;
    private final Map<String, List<Token>> imports = new TreeMap<>();

    /**
     * One member.
     *
     * @param type the types around it, joined by {@code $}
     * @param to the index after its last word
     * @param logic whether it has a body or a value
     */
    record Span(String type, String name, int from, int to, boolean logic) {}

    Members(List<Token> tokens, boolean java) {
        this.tokens = tokens;
        this.java = java;
        scan(0, tokens.size(), "");
        imports.values().forEach(code::addAll);
    }

    private void scan(int from, int to, String type) {
        int start = from;
        while (start < to) {
            start = declaration(start, to, type);
        }
    }

    /** Gives the index after it. */
    private int declaration(int from, int to, String type) {
        int keyword = -1;
        boolean valued = false;
        for (int i = from; i < to; i = Tokens.closing(tokens, i) + 1) {
            String word = tokens.get(i).text();
            if (word.equals(";")) {
                return member(type, from, i + 1, valued);
            } else if (valued
                    && !java
                    && OPENERS.contains(word)
                    && !BEFORE_A_VALUE.contains(Tokens.at(tokens, i - 1))) {
                return member(type, from, i, true);
            } else if (word.equals("{") && !valued && !isImport(from)) {
                int end = Math.min(Tokens.closing(tokens, i) + 1, to);
                return keyword >= 0 && TYPES.contains(tokens.get(keyword).text()) && !isTest(from)
                        ? type(type, from, keyword, i, end)
                        : member(type, from, end, true);
            } else if (word.equals("=") || word.equals("=>")) {
                valued |= keyword < 0
                        || Set.of("fun", "def").contains(tokens.get(keyword).text());
            } else if (!valued && isKeyword(i) && (keyword < 0 || !word.equals("impl"))) {
                keyword = i;
            }
        }
        return member(type, from, to, valued);
    }

    private boolean isKeyword(int at) {
        String word = tokens.get(at).text();
        if (at + 1 == tokens.size() || BEFORE_A_VALUE.contains(Tokens.at(tokens, at - 1))) {
            return word.equals("fn") || word.equals("function");
        }
        Token next = tokens.get(at + 1);
        boolean named = next.isName() || (!java && (next.is("{") || next.is("<")));
        return (named && TYPES.contains(word)) || (!java && FUNCTIONS.contains(word));
    }

    private int type(String outer, int from, int keyword, int brace, int end) {
        List<Token> header = tokens.subList(keyword + 1, brace);
        int target = tokens.get(keyword).is("impl") ? Tokens.find(header, 0, "for") : header.size();
        String name = Tokens.from(header, target < header.size() ? target + 1 : 0).stream()
                .filter(token -> token.isName()
                        && (token.text().length() > 1 || !tokens.get(keyword).is("impl")))
                .map(Token::text)
                .findFirst()
                .orElse("Companion");
        String type = outer.isEmpty() ? name : outer + "$" + name;
        types.add(type);
        code.addAll(tokens.subList(from, brace + 1));
        scan(brace + 1, end - 1, type);
        code.add(tokens.get(end - 1));
        return end;
    }

    private int member(String type, int from, int to, boolean valued) {
        List<Token> words = tokens.subList(from, to);
        if (isTest(from)) {
            tests.addAll(words);
        } else if (isImport(from) && !valued) {
            imports.put(Tokens.key(words), words);
        } else {
            code.addAll(words);
            boolean logic = valued || words.stream().anyMatch(word -> word.is("{") || word.is("=>"));
            spans.add(new Span(type, name(words), from, to, logic));
        }
        return to;
    }

    /** Where a semicolon is sure to end it. */
    private boolean isImport(int from) {
        return tokens.get(from).is(java ? "import" : "use");
    }

    private boolean isTest(int from) {
        for (int i = from; Tokens.at(tokens, i).equals("#"); i = Tokens.closing(tokens, i + 1) + 1) {
            String attribute = Tokens.key(tokens.subList(i, Math.min(Tokens.closing(tokens, i + 1), tokens.size())));
            if (attribute.matches("# \\[ (cfg \\( (all \\( )?|\\w+ : : )?test\\b.*")) {
                return true;
            }
        }
        return false;
    }

    /** The word after {@code fn} and its like, or else the last that is called or assigned to before the body. */
    private String name(List<Token> words) {
        String name = NAMELESS;
        boolean called = false;
        for (int i = 0; i < words.size(); i = Tokens.closing(words, i) + 1) {
            Token word = words.get(i);
            if (word.is("{") || word.is("=") || word.is("=>") || (called && !java && word.is(":"))) {
                break;
            }
            String next = Tokens.at(words, i + 1);
            if (!word.isName() || Tokens.at(words, i - 1).equals("@")) {
                continue;
            }
            if (!java && OPENERS.contains(Tokens.at(words, i - 1)) && next.equals(":")) {
                return word.text();
            }
            boolean declared = !java && FUNCTIONS.contains(Tokens.at(words, i - 1));
            if (declared && !next.equals(".")) {
                return word.text();
            }
            if (next.equals("(") || next.equals("=")) {
                name = word.text();
                called = true;
            }
        }
        return name;
    }
}

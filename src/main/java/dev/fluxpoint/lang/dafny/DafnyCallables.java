package dev.fluxpoint.lang.dafny;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The methods, lemmas and functions of one Dafny file, for a guard that asks about them one by one. */
public final class DafnyCallables {
    private static final int LONGEST = 1 << 14;
    private static final List<String> UNVERIFIED = List.of("verify false", "axiom");
    private static final Set<String> BRANCHES = Tokens.words("if else while for forall calc match");
    private static final Set<String> CONSTANTS = Tokens.words("true false null assert expect");

    /**
     * One declaration.
     *
     * @param off why the verifier takes it on trust, or nothing
     * @param checks what it asserts or ensures that can be false, or else its calls, with locals replaced by their values
     * @param written its clauses and its body
     */
    public record Found(String name, int line, String off, List<String> checks, String written) {}

    private final Map<String, List<Token>> values = new HashMap<>();
    private final List<String> checks = new ArrayList<>();
    private final List<String> calls = new ArrayList<>();

    private DafnyCallables() {}

    /** The name of the last one that starts on that line or before it; empty when there is none. */
    public static String around(Source source, int line) {
        List<Token> tokens = Grammar.SYNTAX.lex(source.path(), source.text());
        String name = "";
        for (int at = 0; at < tokens.size() && tokens.get(at).line() <= line; at++) {
            if (starts(tokens, at)) {
                name = new Callable(tokens, at).name;
            }
        }
        return name;
    }

    /** Whether a project file leaves it out. */
    public static boolean isLeftOut(Revision revision, String path) {
        return Project.unverified(revision, new DafnyLanguage().id()).contains(path);
    }

    public static List<Found> named(Source source, Predicate<String> wanted) {
        List<Token> tokens = Grammar.SYNTAX.lex(source.path(), source.text());
        List<Found> found = new ArrayList<>();
        Map<String, List<Token>> constants = new HashMap<>();
        for (int at = 0; at < tokens.size(); at++) {
            int sign = tokens.get(at).is("const")
                    ? Tokens.find(tokens, at + 1, token -> token.is(":=") || token.first())
                    : at;
            if (Tokens.at(tokens, sign).equals(":=") && sign > at) {
                constants.put(Tokens.at(tokens, at + 1), tokens.subList(sign + 1, Extent.ofClause(tokens, sign + 1)));
            }
        }
        int trustedUpTo = -1;
        int start = 0;
        for (int at = 0; at < tokens.size(); at++) {
            if (Grammar.CONTAINERS.contains(tokens.get(at).text())) {
                int named = Grammar.afterAttributes(tokens, at + 1);
                if (Escapes.has(tokens.subList(Math.min(start, at), named), "verify false")) {
                    trustedUpTo = Math.max(trustedUpTo, Tokens.closing(tokens, Tokens.find(tokens, named, "{")));
                }
                start = named;
            } else if (starts(tokens, at)) {
                Callable callable = new Callable(tokens, at);
                if (wanted.test(callable.name)) {
                    DafnyCallables reader = new DafnyCallables();
                    reader.values.putAll(constants);
                    found.add(
                            reader.read(callable, tokens.subList(Math.min(start, at), callable.end), at < trustedUpTo));
                }
                start = callable.end;
            }
        }
        return found;
    }

    private static boolean starts(List<Token> tokens, int at) {
        String before = Tokens.at(tokens, at - 1);
        return Grammar.CALLABLES.contains(tokens.get(at).text())
                && !Grammar.CALLABLES.contains(before)
                && !before.equals("by");
    }

    private Found read(Callable callable, List<Token> whole, boolean inTrusted) {
        String off = UNVERIFIED.stream()
                .filter(attribute -> Escapes.has(whole, attribute))
                .map(attribute -> "{:" + attribute + "}")
                .findFirst()
                .orElse(inTrusted ? "{:verify false} around it" : callable.body.isEmpty() ? "it has no body" : "");
        for (List<Token> premise : callable.clauses("requires")) {
            for (List<Token> conjunct : Tokens.split(Tokens.bare(premise), "&&", Set.of())) {
                if (Tokens.at(conjunct, 1).equals("==")
                        && conjunct.get(0).isName()
                        && !values.containsKey(conjunct.get(0).text())) {
                    values.put(conjunct.get(0).text(), Tokens.from(conjunct, 2));
                } else if (isConstant(dissolved(conjunct))
                        && !Tokens.key(conjunct).equals("true")) {
                    off = "requires " + Tokens.text(conjunct);
                }
            }
        }
        if (callable.body.stream().anyMatch(token -> token.is("assume"))) {
            off = "assume";
        }
        follow(Grammar.plain(Tokens.from(callable.body, 1)));
        callable.clauses("ensures").forEach(this::check);
        String written = Tokens.text(Grammar.plain(callable.head)) + " " + Tokens.text(callable.body);
        return new Found(callable.name, callable.head.get(0).line(), off, checks.isEmpty() ? calls : checks, written);
    }

    /** Reads the statements that are certain to run. */
    private void follow(List<Token> body) {
        int at = 0;
        while (at < body.size() && !body.get(at).is("return")) {
            boolean branch =
                    BRANCHES.contains(body.get(at).text()) || body.get(at).is("{");
            int end = branch
                    ? Tokens.closing(body, Tokens.find(body, at, "{"))
                    : Tokens.find(body, at, token -> token.is(";") || token.is("by"));
            if (!branch && end > at) {
                statement(body.subList(at, end));
            }
            at = end + 1;
        }
    }

    private void statement(List<Token> statement) {
        int sign = Tokens.find(statement, 0, token -> token.is(":=") || token.is(":-"));
        if (statement.get(0).is("assert") || statement.get(0).is("expect")) {
            check(Tokens.from(statement, 1));
        } else if (sign < statement.size()) {
            List<Token> left = statement.subList(
                    Math.min(sign, Tokens.find(statement, 0, token -> !token.is("var") && !token.is("ghost"))), sign);
            List<List<Token>> targets = Tokens.split(left, ",", Set.of());
            List<List<Token>> sources = Tokens.split(dissolved(Tokens.from(statement, sign + 1)), ",", Set.of());
            for (int i = 0; i < targets.size() && !sources.isEmpty(); i++) {
                List<Token> target = targets.get(i);
                assign(
                        target.get(0),
                        sources.get(Math.min(i, sources.size() - 1)),
                        Tokens.at(target, 1).matches("[.\\[]"));
            }
        } else if (statement.stream().anyMatch(token -> token.is("("))) {
            List<Token> call = dissolved(statement);
            calls.add(Tokens.text(call));
            statement.stream()
                    .filter(token -> values.containsKey(token.text()))
                    .forEach(local -> assign(local, call, true));
        }
    }

    /** What is done to a part of an object adds to what is known of it. */
    private void assign(Token local, List<Token> value, boolean adds) {
        List<Token> known = new ArrayList<>(adds ? values.getOrDefault(local.text(), List.of()) : List.of());
        if (!known.isEmpty()) {
            known.add(local.as(";"));
        }
        known.addAll(value);
        values.put(local.text(), known);
    }

    private void check(List<Token> claim) {
        List<Token> dissolved = dissolved(claim);
        List<List<Token>> sides = Tokens.split(Tokens.bare(claim), "==", Set.of());
        boolean reflexive = sides.size() == 2 && Tokens.key(sides.get(0)).equals(Tokens.key(sides.get(1)));
        boolean excused = Tokens.split(Tokens.bare(claim), "||", Set.of()).stream()
                .anyMatch(choice -> Tokens.key(choice).equals("true"));
        if (!reflexive && !excused && !isConstant(dissolved)) {
            checks.add(Tokens.text(dissolved));
        }
    }

    private static boolean isConstant(List<Token> formula) {
        return formula.stream().noneMatch(token -> token.isName() && !CONSTANTS.contains(token.text()));
    }

    private List<Token> dissolved(List<Token> tokens) {
        List<Token> result = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            List<Token> value = Tokens.at(tokens, i - 1).equals(".") ? null : values.get(token.text());
            if (value == null || result.size() + value.size() > LONGEST) {
                result.add(token);
            } else {
                result.add(new Token(Token.Type.SYMBOL, "(", token.line(), token.column(), true, false));
                result.addAll(value);
                result.add(token.as(")"));
            }
        }
        return result;
    }
}

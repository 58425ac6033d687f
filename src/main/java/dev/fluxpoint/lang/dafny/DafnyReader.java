package dev.fluxpoint.lang.dafny;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Cases;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The declarations of one Dafny file. */
final class DafnyReader {
    private final List<Fact> facts = new ArrayList<>();

    private Set<String> opened = new TreeSet<>();

    private DafnyReader() {}

    static List<Fact> read(Source source) {
        DafnyReader reader = new DafnyReader();
        reader.members(Grammar.SYNTAX.lex(source.path(), source.text()), "", false);
        return reader.facts;
    }

    private void members(List<Token> tokens, String scope, boolean inAbstract) {
        int start = 0;
        int at = 0;
        while (at < tokens.size()) {
            String word = tokens.get(at).text();
            if (Grammar.CALLABLES.contains(word)) {
                Callable callable = new Callable(tokens, at);
                facts.addAll(new Contracts(callable, tokens.subList(start, callable.end), at - start, scope, inAbstract)
                        .facts(opened));
                at = callable.end;
                start = at;
            } else if (word.equals("import")) {
                at = imported(tokens, at + 1, scope);
                start = at;
            } else if (Grammar.CONTAINERS.contains(word) || word.equals("const") || word.equals("var")) {
                at = other(tokens, start, at, scope, inAbstract);
                start = at;
            } else {
                at = Tokens.closing(tokens, at) + 1;
                boolean leads = Grammar.MODIFIERS.contains(word)
                        || word.equals("@")
                        || tokens.get(start).is("@");
                start = leads ? start : at;
            }
        }
    }

    /** Reads what follows {@code import}, and gives the index after it. An alias is a definition of its name. */
    private int imported(List<Token> tokens, int from, String scope) {
        boolean opens = Tokens.at(tokens, from).equals("opened");
        int name = opens ? from + 1 : from;
        int first = Tokens.at(tokens, name + 1).matches("[=:]") ? name + 2 : name;
        int last = first;
        while (Tokens.at(tokens, last + 1).equals(".")) {
            last += 2;
        }
        if (last >= tokens.size()) {
            return tokens.size();
        }
        if (opens) {
            opened.add(Tokens.at(tokens, last));
        }
        if (first > name) {
            facts.add(new Declaration(
                            Role.DEFINITION,
                            scope + Tokens.at(tokens, name),
                            tokens.get(name).line())
                    .text(Tokens.text(tokens.subList(from - 1, last + 1)))
                    .conclusions(List.of(Clause.of(Tokens.at(tokens, last))))
                    .fact());
        }
        return last + 1;
    }

    /** Reads a module, a type, a constant or a field, and gives the index after it. */
    private int other(List<Token> tokens, int start, int keyword, String scope, boolean inAbstract) {
        String word = tokens.get(keyword).text();
        int named = Grammar.afterAttributes(tokens, keyword + 1);
        StringBuilder name = new StringBuilder(scope).append(Tokens.at(tokens, named));
        while (Tokens.at(tokens, named + 1).equals(".")) {
            named += 2;
            name.append('.').append(Tokens.at(tokens, named));
        }
        int end = Math.min(named + 1, tokens.size());
        boolean defines = word.equals("const") || word.equals("type") || word.equals("newtype");
        while (end < tokens.size() && !endsHead(tokens, end)) {
            boolean value = defines
                    && Set.of(":=", "|", "witness").contains(tokens.get(end).text());
            end = Math.min(value ? Extent.ofClause(tokens, end + 1) : Tokens.closing(tokens, end) + 1, tokens.size());
        }
        List<Token> head = tokens.subList(start, end);
        List<Token> rest = Grammar.plain(tokens.subList(Math.min(named + 1, end), end));
        int close = Tokens.at(tokens, end).equals("{") ? Tokens.closing(tokens, end) : end - 1;
        List<Token> inner = close > end ? tokens.subList(end + 1, close) : List.of();
        int line = tokens.get(keyword).line();
        int sign = Tokens.find(rest, 0, token -> token.is("=") || token.is(":="));
        boolean data = word.endsWith("datatype");
        Declaration declaration = defines && sign < rest.size()
                ? definition(name.toString(), line, head, Tokens.from(rest, sign + 1))
                : new Declaration(data ? Role.DEFINITION : Role.CODE, name.toString(), line)
                        .content(word + Tokens.key(rest) + memberNames(inner));
        if (data) {
            Cases.held(declaration.text(Tokens.text(head)), Tokens.split(Tokens.from(rest, sign + 1), "|", Set.of()));
            facts.addAll(Cases.members(name + ".", Tokens.at(tokens, named), labels(Tokens.from(rest, sign))));
        }
        Escapes.addMarked(declaration, head, new BoundNames(Grammar.BINDERS));
        facts.add(declaration.fact());
        boolean open = word.equals("trait")
                || Tokens.find(head, 0, token -> token.is("abstract") || token.is("replaceable")) < head.size();
        Set<String> outer = opened;
        opened = word.equals("module") ? new TreeSet<>() : outer;
        members(inner, name + ".", inAbstract || open);
        opened = outer;
        return Math.min(close + 1, tokens.size());
    }

    /** The names of a datatype's constructors and fields. */
    private static List<Token> labels(List<Token> cases) {
        Map<String, Token> labels = new LinkedHashMap<>();
        for (int i = 1; i < cases.size(); i++) {
            if (cases.get(i).isName()
                    && (Tokens.at(cases, i - 1).matches("[=|]")
                            || Tokens.at(cases, i + 1).equals(":"))) {
                labels.putIfAbsent(cases.get(i).text(), cases.get(i));
            }
        }
        return List.copyOf(labels.values());
    }

    private static boolean endsHead(List<Token> tokens, int at) {
        Token token = tokens.get(at);
        boolean witness = token.is("ghost") && Tokens.at(tokens, at + 1).equals("witness");
        return token.is("{")
                ? !Grammar.isAttribute(tokens, at)
                : token.is(";") || (Grammar.startsDeclaration(token.text()) && !witness);
    }

    private static Declaration definition(String name, int line, List<Token> head, List<Token> value) {
        BoundNames names = new BoundNames(Grammar.BINDERS);
        if (Tokens.at(value, 1).equals(":") || Tokens.at(value, 1).equals("|")) {
            names.bind(value.get(0).text());
        }
        List<Token> meaning =
                value.subList(0, Tokens.find(value, 0, token -> token.is("witness") || token.is("ghost")));
        return new Declaration(Role.DEFINITION, name, line)
                .text(Tokens.text(head))
                .conclusions(List.of(Clause.of(Grammar.key(names, meaning))));
    }

    private static String memberNames(List<Token> members) {
        Set<String> names = new TreeSet<>();
        for (int i = 0; i < members.size(); i = Tokens.closing(members, i) + 1) {
            if (Grammar.CALLABLES.contains(members.get(i).text())) {
                names.add(Tokens.at(members, Grammar.afterAttributes(members, i + 1)));
            }
        }
        return names.toString();
    }
}

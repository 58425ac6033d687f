package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the items of a file, in its modules, implementations and macros too. */
public final class Items {
    public static final String ASSUME_SPECIFICATION = "assume_specification";
    public static final String VERUS = "verus";
    public static final String PREDICATE = "predicate";

    /** The words that start a clause in the signature of a Verus function. */
    public static final Set<String> CLAUSES = Tokens.words("requires ensures default_ensures returns recommends"
            + " decreases when via opens_invariants no_unwind with atomically");

    private static final Set<String> MODIFIERS = Tokens.words(
            "pub unsafe async extern default spec proof exec open" + " closed uninterp broadcast axiom tracked ghost");
    private static final Set<String> VALUES = Tokens.words("const static type");
    private static final Set<String> TYPES = Tokens.words("struct enum union");
    private static final Set<String> CONTAINERS = Tokens.words("mod impl trait");
    private static final Set<String> OPERATORS = Tokens.words("else as is has matches");

    private final List<Item> found;
    private final List<Token> tokens;
    private final List<Attribute> attributes = new ArrayList<>();
    private final Set<String> modifiers = new HashSet<>();
    private Item.Scope scope;

    private Items(List<Item> found, List<Token> tokens, Item.Scope scope) {
        this.found = found;
        this.tokens = tokens;
        this.scope = scope;
    }

    public static List<Item> in(List<Token> tokens) {
        List<Item> found = new ArrayList<>();
        new Items(found, tokens, new Item.Scope("", List.of(), "", "")).read();
        return found;
    }

    private void read() {
        int at = 0;
        while (at < tokens.size()) {
            int next = Attribute.after(tokens, at);
            if (next > at && Tokens.at(tokens, at + 1).equals("!")) {
                attributes.addAll(Attribute.at(tokens, at));
                add("mod", "", at, List.of(), List.of());
                scope = inner(scope.prefix(), scope.contract(), scope.macro());
                attributes.clear();
            } else if (next > at) {
                attributes.addAll(Attribute.at(tokens, at));
            } else if (isModifier(at)) {
                modifiers.add(tokens.get(at).text());
                next = Tokens.at(tokens, at + 1).equals("(") ? Words.after(tokens, at + 1) : at + 1;
            } else {
                next = item(at);
                attributes.clear();
                modifiers.clear();
            }
            at = next;
        }
    }

    private boolean isModifier(int at) {
        Token token = tokens.get(at);
        String next = Tokens.at(tokens, at + 1);
        return (MODIFIERS.contains(token.text()) && !next.equals("!"))
                || token.type() == Token.Type.STRING
                || (token.is("const") && (next.equals("fn") || MODIFIERS.contains(next)));
    }

    /** Reads what starts there, and gives the index after it. */
    private int item(int at) {
        String word = tokens.get(at).text();
        if (word.equals("fn") || VALUES.contains(word) || TYPES.contains(word)) {
            int named = Set.of("$", "mut").contains(Tokens.at(tokens, at + 1)) ? at + 2 : at + 1;
            return declaration(word, Tokens.at(tokens, named), at, Math.min(named + 1, tokens.size()));
        }
        if (word.equals(ASSUME_SPECIFICATION)) {
            int open = Tokens.find(tokens, at, "[");
            String target = Tokens.text(Words.inside(tokens, open)).replace(" ", "");
            return declaration(word, target.replace("::", "."), at, at + 1);
        }
        if (CONTAINERS.contains(word)) {
            return container(word, at);
        }
        if (tokens.get(at).isName() && Tokens.at(tokens, at + 1).equals("!")) {
            return macro(at);
        }
        if (word.equals("use")) {
            return Tokens.find(tokens, at, ";");
        }
        if (tokens.get(at).nesting() > 0) {
            new Items(found, Words.inside(tokens, at), inner(scope.prefix(), scope.contract(), scope.macro())).read();
        }
        return Words.after(tokens, at);
    }

    private int declaration(String keyword, String name, int at, int from) {
        boolean clauses = false;
        boolean value = false;
        int end = from;
        while (end < tokens.size() && !tokens.get(end).is(";")) {
            Token token = tokens.get(end);
            clauses |= CLAUSES.contains(token.text());
            value |= token.is("=") && VALUES.contains(keyword);
            if (token.is("{") && !value && (!clauses || isBody(end))) {
                break;
            }
            end = Words.after(tokens, end);
        }
        int after = Words.after(tokens, end);
        List<Token> block = Tokens.at(tokens, end).equals("{") ? tokens.subList(end, after) : List.of();
        add(keyword, name, at, tokens.subList(from, end), block);
        return after;
    }

    /** A clause may hold braces too; those are followed by more of the signature. */
    private boolean isBody(int brace) {
        int after = Words.after(tokens, brace);
        if (after == tokens.size() || Tokens.at(tokens, brace - 1).equals(",")) {
            return true;
        }
        Token next = tokens.get(after);
        return next.isName()
                ? !OPERATORS.contains(next.text()) && !CLAUSES.contains(next.text())
                : next.is("#") || next.is("$");
    }

    private int container(String keyword, int at) {
        int end = Tokens.find(tokens, at, token -> token.is("{") || token.is(";"));
        int from = Tokens.at(tokens, at + 1).equals("<") ? Words.closingAngle(tokens, at + 1) + 1 : at + 1;
        List<Token> head = tokens.subList(Math.min(from, end), end);
        int target = Tokens.find(head, 0, token -> token.is("for") || token.is("where"));
        boolean implementsTrait =
                keyword.equals("impl") && Tokens.at(head, target).equals("for");
        String name = typeName(implementsTrait ? Tokens.from(head, target + 1) : head);
        int after = Words.after(tokens, end);
        add(keyword, name, at, head, Tokens.at(tokens, end).equals("{") ? tokens.subList(end, after) : List.of());
        String contract = implementsTrait || keyword.equals("trait") ? typeName(head) : "";
        new Items(found, Words.inside(tokens, end), inner(scope.prefix() + name + ".", contract, scope.macro())).read();
        return after;
    }

    private static String typeName(List<Token> type) {
        return type.stream()
                .filter(token -> token.isName() && !token.text().matches("mut|dyn|const|'.*"))
                .map(token -> Lexicon.last(token.text()))
                .findFirst()
                .orElse("_");
    }

    /** Another macro may drop what it is given, so it is a condition on the items in it. */
    private int macro(int at) {
        String name = Lexicon.last(tokens.get(at).text());
        int open = name.equals("macro_rules") ? at + 3 : at + 2;
        if (open == at + 3) {
            add(name, Tokens.at(tokens, at + 2), at, List.of(), List.of());
        }
        String macro = scope.macro();
        if (name.matches("verus(_|_impl|_trait_impl)?")) {
            macro = VERUS;
        } else if (tokens.get(at).is(Lexicon.PRUSTI + PREDICATE)) {
            macro = PREDICATE;
        } else {
            attributes.add(new Attribute(Attribute.MACRO, List.of(Words.name(name)), List.of(), 0));
        }
        new Items(found, Words.inside(tokens, open), inner(scope.prefix(), scope.contract(), macro)).read();
        return Words.after(tokens, open);
    }

    private Item.Scope inner(String prefix, String contract, String macro) {
        List<Attribute> all =
                Stream.concat(scope.attributes().stream(), attributes.stream()).toList();
        return new Item.Scope(prefix, all, contract, macro);
    }

    private void add(String keyword, String name, int at, List<Token> head, List<Token> block) {
        int line = tokens.get(at).line();
        found.add(new Item(keyword, name, line, scope, List.copyOf(attributes), Set.copyOf(modifiers), head, block));
    }
}

package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Grammar;
import dev.fluxpoint.lang.suite.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What all the readers of one file share, and where the text in hand starts: macros' input is parsed again. */
record Context(String path, int offset, int depth, Shared shared) {
    private static final int DEEPEST = 24;
    private static final int MOST_EXPANDED = 2_000_000;

    /** What reading the file has found so far. */
    static final class Shared {
        final Map<String, MacroRules> macros = new HashMap<>();
        /** The imports that the code read so far needs, by the name that each binds. */
        final Map<String, Term> imports = new TreeMap<>();
        /** The path that each name of a {@code use} or a {@code mod} stands for. */
        final Map<String, String> aliases = new HashMap<>();

        /** Tests repeat their macros' input word for word. */
        final Map<String, Node> trees = new HashMap<>();

        int expanded;
        /** How many inline modules lie around the item in hand. */
        int inline;
    }

    /** Some nodes, and the context in which to read them. */
    record Parsed(Node node, Context context) {}

    Context(String path) {
        this(path, 0, 0, new Shared());
    }

    int line(Node node) {
        return node.line() + offset;
    }

    /** Parses tokens between two pieces of text, and gives the root. */
    Parsed parse(String before, List<Token> tokens, String after) {
        int first = Math.max(1, Token.at(tokens, 0).line());
        return parse(before + Token.source(tokens, first) + after, first);
    }

    Parsed parse(String text, int firstLine) {
        return new Parsed(
                shared.trees.computeIfAbsent(text, key -> Grammar.RUST.parse(path, key)),
                new Context(path, firstLine - 1, depth + 1, shared));
    }

    /** What a macro of this file's test code expands to. */
    Optional<List<Token>> expand(String name, List<Token> input, int line) {
        MacroRules macro = shared.macros.get(name);
        if (macro == null || depth > DEEPEST || shared.expanded > MOST_EXPANDED) {
            return Optional.empty();
        }
        Optional<List<Token>> result = macro.expand(input, line);
        shared.expanded += result.map(MacroRules::size).orElse(0) + 100;
        return result;
    }

    /** A member of a module, which is that module's own if it is test code, and otherwise only its last name. */
    Term member(List<String> module, String name) {
        String head = shared.aliases.getOrDefault(module.get(0), module.get(0));
        String whole = Stream.concat(Stream.of(head), module.stream().skip(1)).collect(Collectors.joining("::"));
        if (head.isEmpty()
                || (module.size() == 1 && (head.equals("self") || (head.equals("super") && shared.inline > 0)))
                || head.matches("std|core|alloc|(std|core|alloc)::.*")) {
            return Term.name(name);
        }
        String local = String.join("::", module) + "::" + name;
        shared.imports.put(local, Code.imports(local, whole, name));
        return Term.name(local);
    }
}

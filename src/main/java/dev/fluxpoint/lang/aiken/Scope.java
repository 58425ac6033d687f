package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the names stand for at one place. Calls of the chosen functions of the module stand for their bodies. */
final class Scope {
    private static final int MAX_EXPANSIONS = 300;

    /** Shared by the scopes of one declaration. */
    private static final class Progress {
        final Set<String> open = new HashSet<>();
        int expansions;
        int depth;
    }

    private final Unit module;
    private final Set<String> expanded;
    private final Progress progress;
    private final Map<String, Term> locals;
    private int level;

    Scope(Unit module, Set<String> expanded, String self) {
        this(module, expanded, new Progress(), Map.of(), 0);
        progress.open.add(self);
    }

    private Scope(Unit module, Set<String> expanded, Progress progress, Map<String, Term> locals, int level) {
        this.module = module;
        this.expanded = expanded;
        this.progress = progress;
        this.locals = new HashMap<>(locals);
        this.level = level;
    }

    Scope inner() {
        return new Scope(module, expanded, progress, locals, level);
    }

    void descend(int line) {
        if (++progress.depth > Source.MAX_DEPTH) {
            throw new CannotCheck(
                    module.path + ":" + line + " is nested beyond the limit of 1,000. Flatten it, or exclude it.");
        }
    }

    void ascend() {
        progress.depth--;
    }

    boolean isModule(String name) {
        return module.modules.containsKey(name) && !locals.containsKey(name);
    }

    Term lookUp(String name) {
        Term local = locals.get(name);
        if (local != null) {
            return local;
        }
        Unit.Item item = module.values.get(name);
        return item != null && item.keyword().equals("const")
                ? expand(item, List.of()).orElse(global(name))
                : global(module.imports.getOrDefault(name, name));
    }

    static Term global(String name) {
        return !name.isEmpty() && Character.isUpperCase(name.charAt(0)) ? Term.literal(name) : Term.name(name);
    }

    Term call(Term function, List<Term> arguments) {
        // Before they were keywords, "and" and "or" took a list.
        if ((function.is("and") || function.is("or"))
                && arguments.size() == 1
                && arguments.get(0).is("[]")) {
            return Term.joined(
                    function.is("and") ? Term.AND : Term.OR, arguments.get(0).arguments());
        }
        Unit.Item item = module.values.get(function.key());
        boolean plain =
                item != null && item.keyword().equals("fn") && item.parameters().size() == arguments.size();
        Optional<Term> body = item != null && plain ? expand(item, arguments) : Optional.empty();
        // A function without parameters may become a constant.
        return body.orElseGet(() -> arguments.isEmpty()
                ? function
                : Term.of(
                        "@",
                        Stream.concat(Stream.of(function), arguments.stream()).toList()));
    }

    private Optional<Term> expand(Unit.Item item, List<Term> arguments) {
        boolean recursive = item.body().stream().anyMatch(token -> token.is(item.name()));
        if (!expanded.contains(item.name())
                || recursive
                || progress.expansions++ > MAX_EXPANSIONS
                || !progress.open.add(item.name())) {
            return Optional.empty();
        }
        Scope inside = new Scope(module, expanded, progress, Map.of(), level);
        for (int i = 0; i < arguments.size(); i++) {
            inside.bind(Unit.pattern(item.parameters().get(i)), arguments.get(i));
        }
        Term body = Parser.block(item.body(), inside);
        progress.open.remove(item.name());
        return Optional.of(body);
    }

    /** Binds the parameters of an anonymous function. */
    void bindFresh(List<List<Token>> parameters) {
        parameters.forEach(parameter -> bind(Unit.pattern(parameter), Term.name("%" + level++)));
    }

    /** Binds each variable of the pattern to its part of the value, and gives the pattern without its variables. */
    Term bind(List<Token> pattern, Term value) {
        int size = pattern.size();
        if (size > 2 && pattern.get(size - 2).is("as")) {
            locals.put(pattern.get(size - 1).text(), value);
            return bind(pattern.subList(0, size - 2), value);
        }
        if (size == 1
                && pattern.get(0).isName()
                && !Character.isUpperCase(pattern.get(0).text().charAt(0))) {
            locals.put(pattern.get(0).text(), value);
            return Term.ANY;
        }
        List<List<Token>> choices = Tokens.split(pattern, "|", Set.of());
        if (choices.size() > 1) {
            return Term.of(
                    "|", choices.stream().map(choice -> bind(choice, value)).toList());
        }
        int open = Tokens.find(pattern, 0, token -> token.nesting() > 0);
        if (open == size) {
            return Term.literal(Parser.word(size > 2 ? Tokens.at(pattern, size - 1) : Tokens.key(pattern)));
        }
        String head = open > 0 ? Tokens.at(pattern, open - 1) : pattern.get(0).is("[") ? "[]" : ",";
        List<Term> parts = new ArrayList<>();
        for (List<Token> part : Tokens.split(Unit.inside(pattern, open), ",", Set.of())) {
            boolean labelled = Tokens.at(part, 1).equals(":");
            boolean rest = part.get(0).is("..");
            String field = labelled || pattern.get(open).is("{") ? part.get(0).text() : Integer.toString(parts.size());
            Term inner = bind(Tokens.from(part, labelled ? 2 : rest ? 1 : 0), Term.of(".", value, Term.label(field)));
            if (!pattern.get(open).is("{")) {
                parts.add(rest ? Term.literal("..") : inner);
            } else if (!rest && !inner.is("_")) {
                parts.add(Term.of(":", Term.label(field), inner));
            }
        }
        return parts.isEmpty() ? Term.literal(head) : Term.of(head, parts);
    }
}

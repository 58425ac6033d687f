package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Span;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Walks the commands of one Lean file. */
final class LeanReader {
    private static final Pattern EXPECTS_FAILURE = Pattern.compile("\\berror:|declaration uses .sorry");

    private final LeanHatches hatches = new LeanHatches();
    private final String text;
    private final Span tokens;
    private final boolean lean3;
    private final List<Fact> facts = new ArrayList<>();
    private final Set<String> imports = new TreeSet<>();
    private final Declaration file = new Declaration(Role.FILE, "", 1);
    private final Deque<Scope> outer = new ArrayDeque<>();
    private final List<Command> prefixes = new ArrayList<>();
    private final Map<String, Command> definitions = new HashMap<>();
    private List<String> lines = List.of();
    private Scope scope = new Scope("");

    LeanReader(Source source) {
        text = source.text();
        tokens = LeanSyntax.SYNTAX.lex(source.path(), text, hatches::meet);
        lean3 = isLean3(tokens);
    }

    List<Fact> facts() {
        for (Command command : Command.in(tokens, lean3)) {
            if (command.word().equals("#exit")) {
                file.hatch(
                        ProofRules.BYPASSED, "#exit", "#exit", command.keyword().line());
                break;
            } else if (command.isPrefix()) {
                prefixes.add(command);
                activate(command);
            } else {
                read(command);
                prefixes.clear();
            }
        }
        if (!file.isEmpty()) {
            facts.add(file.fact());
        }
        imports.forEach(module -> facts.add(new Fact(Imports.IMPORT, module, 1)));
        return facts;
    }

    private void read(Command command) {
        switch (command.word()) {
            case "namespace", "section", "mutual" -> enter(command);
            case "end" -> name(command).forEach(part -> scope = outer.isEmpty() ? scope : outer.pop());
            case "import" -> Binder.in(command.rest()).forEach(module -> imports.add(LeanSyntax.plain(module.name())));
            case "set_option" ->
                Lakefile.strictness(
                                Tokens.at(command.rest(), 0),
                                Tokens.at(command.rest(), 1),
                                command.keyword().line())
                        .ifPresent(facts::add);
            case "def", "abbrev" -> definitions.put(Tokens.at(command.rest(), 0), command);
            case "attribute" -> activate(command);
            default -> scope.apply(command);
        }
        Scope local = prefixes.isEmpty() ? scope : scope.inner("");
        boolean mustFail = false;
        for (Command prefix : prefixes) {
            local.apply(prefix);
            mustFail = mustFail || absorbsFailure(prefix);
        }
        Declaration declaration = Declarations.of(command, local, mustFail);
        Declaration holder = declaration == null ? file : declaration;
        for (Command prefix : prefixes) {
            hatches.find(prefix, holder);
        }
        hatches.find(command, holder);
        if (mustFail && command.word().matches("theorem|lemma")) {
            holder.hatch(
                    ProofRules.BYPASSED,
                    "#guard_msgs",
                    "#guard_msgs",
                    command.keyword().line());
        }
        if (declaration != null) {
            facts.add(declaration.fact());
            facts.addAll(Declarations.members(command, local));
            facts.addAll(Declarations.promises(command, local));
        }
    }

    /** A definition that is given the instance attribute is read again, as an instance declared there. */
    private void activate(Command attribute) {
        int end = Tokens.closing(attribute.rest(), 0);
        if (!attribute.word().equals("attribute")
                || attribute.rest().subList(0, end).stream().noneMatch(token -> token.is("instance"))) {
            return;
        }
        for (Token name : Tokens.from(attribute.rest(), end + 1)) {
            Command definition = definitions.get(name.text());
            if (definition != null) {
                Command instance = new Command(
                        Span.of(List.of()), name.as("instance"), Span.of(Tokens.from(definition.rest(), 1)));
                facts.add(Objects.requireNonNull(Declarations.of(instance, scope, false))
                        .fact());
            }
        }
    }

    private void enter(Command command) {
        if (lean3 && command.word().equals("mutual")) {
            return;
        }
        for (String part : name(command)) {
            outer.push(scope);
            scope = scope.inner(command.word().equals("namespace") ? part : "");
        }
    }

    /** Each part of a dotted name opens a scope of its own. */
    private static List<String> name(Command command) {
        return List.of(LeanSyntax.plain(Tokens.at(command.rest(), 0)).split("\\.", -1));
    }

    /** The messages that {@code #guard_msgs} expects stand in the comment above it. */
    private boolean absorbsFailure(Command prefix) {
        if (!prefix.word().equals("#guard_msgs")) {
            return false;
        }
        lines = lines.isEmpty() ? List.of(text.split("\n", -1)) : lines;
        int end = prefix.keyword().line();
        int start = end - 1;
        while (start > 0 && !lines.get(start).contains("/--")) {
            start--;
        }
        String above = String.join("\n", lines.subList(start, end));
        boolean adjacent =
                Pattern.compile("-/\\s*#guard_msgs[^\n]*\\z").matcher(above).find();
        return Tokens.key(prefix.rest()).matches(".*drop (error|all).*")
                || (adjacent && EXPECTS_FAILURE.matcher(above).find());
    }

    private static boolean isLean3(Span tokens) {
        for (int i = 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            Token last = tokens.get(i - 1);
            if ((token.is("begin") && (last.is(":=") || token.column() == 0) && (token.first() || endsBlock(tokens, i)))
                    || (token.column() == 0 && (token.is("variables") || token.is("open_locale")))
                    || (last.is("import") && token.text().matches("(data|tactic|algebra|logic|order|init)\\..*"))) {
                return true;
            }
        }
        return false;
    }

    private static boolean endsBlock(List<Token> tokens, int begin) {
        return Tokens.find(tokens, begin, "end")
                < Tokens.find(tokens, begin, token -> token.text().matches("def|theorem"));
    }
}

package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Walks the commands of one theory. A command runs up to the next, so it holds its proof. */
final class Theory {
    private static final Set<String> GOALS = Tokens.words("lemma theorem corollary proposition schematic_goal");
    private static final Set<String> INSTANCES =
            Tokens.words("interpretation global_interpretation sublocale subclass instance");
    private static final Set<String> OTHERS = Tokens.words("theory end context locale class instantiation overloading"
            + " bundle unbundle open_bundle notepad experiment axiomatization axioms oracle private qualified lemmas"
            + " declare termination ML ML_file ML_val ML_command setup local_setup method_setup attribute_setup"
            + " simproc_setup method named_theorems value term thm typ find_theorems export_code code_printing"
            + " code_pred hide_const hide_fact hide_type no_notation syntax translations inductive_cases"
            + " inductive_simps setup_lifting specification print_theorems declaration");
    private static final Set<String> PROOF =
            Tokens.words("by proof apply using unfolding including supply sorry oops done"
                    + " . .. \\<proof> nitpick quickcheck nunchaku refute sledgehammer try try0 subgoal apply_end defer prefer"
                    + " note let write solve_direct");

    private record Scope(String locale, Elements elements) {}

    private final String path;
    private final List<Fact> facts = new ArrayList<>();
    private final Declaration file = new Declaration(Role.FILE, "", 1);
    private final Deque<Scope> outer = new ArrayDeque<>();
    private Scope scope;
    private boolean hidden;

    private Theory(String path) {
        this.path = path;
        this.scope = new Scope("", new Elements(path));
    }

    static List<Fact> read(Source source) {
        Theory theory = new Theory(source.path());
        List<Token> tokens = OuterSyntax.lex(source);
        int start = 0;
        for (int i = 1; i <= tokens.size(); i++) {
            if (i == tokens.size() || startsCommand(tokens, i)) {
                theory.command(tokens.subList(start, i));
                start = i;
            }
        }
        if (!theory.file.isEmpty()) {
            theory.facts.add(theory.file.fact());
        }
        return theory.facts;
    }

    /** Some commands come with a library, and their words are free for other uses in the middle of a line. */
    private static boolean startsCommand(List<Token> tokens, int index) {
        Token token = tokens.get(index);
        String word = token.text();
        return GOALS.contains(word)
                || INSTANCES.contains(word)
                || Definition.COMMANDS.contains(word)
                || (OTHERS.contains(word) && (token.first() || !token.is("method")));
    }

    private void command(List<Token> command) {
        Token keyword = command.get(0);
        List<Token> rest = Tokens.from(command, 1);
        String locale = scope.locale;
        if (Tokens.at(rest, 0).equals("(") && Tokens.at(rest, 1).equals("in")) {
            locale = Tokens.at(rest, 2).replaceAll("^-$|\"", "");
            rest = Tokens.from(rest, Tokens.closing(rest, 0) + 1);
        }
        int proof = Tokens.find(rest, 0, token -> PROOF.contains(token.text()) || token.is("begin"));
        List<Token> head = rest.subList(0, proof);
        Declaration declaration = declaration(keyword, head, Tokens.from(rest, proof), locale);
        Escapes.find(command, declaration == null ? file : declaration);
        if (declaration != null) {
            facts.add(declaration.fact());
        }
        hidden = keyword.is("private");
        if (keyword.is("end") && !outer.isEmpty()) {
            scope = outer.pop();
        } else if (Tokens.has(rest, Set.of("begin"))) {
            enter(keyword, head);
        }
    }

    private @Nullable Declaration declaration(Token keyword, List<Token> head, List<Token> proof, String locale) {
        String word = keyword.text();
        String prefix = locale.isEmpty() ? "" : locale + ".";
        if (GOALS.contains(word)) {
            return goal(keyword, head, proof, locale).cites(cited(proof));
        } else if (INSTANCES.contains(word)
                && !head.isEmpty()
                && !(word.equals("interpretation") && outer.size() > 1)) {
            // Inside a block, an interpretation lasts only to the block's end, so it serves the proofs there.
            return instance(keyword, head, prefix).cites(cited(proof));
        } else if (Definition.COMMANDS.contains(word) && !head.isEmpty()) {
            Definition definition = new Definition(path, keyword, head, prefix);
            definition.notation().ifPresent(notation -> facts.add(notation.fact()));
            return definition.declaration();
        } else if ((word.equals("locale") || word.equals("class")) && !head.isEmpty()) {
            return locale(keyword, head);
        } else if (word.equals("axiomatization") || word.equals("axioms")) {
            axioms(keyword, head);
        } else if (word.equals("theory")) {
            Tokens.before(Tokens.before(Tokens.after(head, "imports"), "keywords"), "abbrevs").stream()
                    .map(Sessions::theoryName)
                    .sorted()
                    .forEach(theory -> facts.add(new Fact(Imports.IMPORT, theory, keyword.line())));
        }
        return null;
    }

    private void enter(Token keyword, List<Token> head) {
        outer.push(scope);
        boolean named = !head.isEmpty() && !Elements.KEYWORDS.contains(Tokens.at(head, 0));
        if (named && keyword.text().matches("locale|class|context")) {
            scope = new Scope(OuterSyntax.content(head.get(0)), scope.elements);
        } else if (keyword.is("context") || keyword.is("experiment")) {
            scope = new Scope(scope.locale, scope.elements.copy().read(head));
        }
    }

    private Declaration goal(Token keyword, List<Token> head, List<Token> proof, String locale) {
        int colon = Tokens.find(head, 0, token -> token.is(":") || Elements.KEYWORDS.contains(token.text()));
        boolean labelled = Tokens.at(head, colon).equals(":");
        List<Token> statement = labelled ? Tokens.from(head, colon + 1) : head;
        Elements elements = scope.elements.copy().read(statement);
        String name = labelled && head.get(0).nesting() == 0 && colon > 0
                ? OuterSyntax.content(head.get(0))
                : keyword.text() + "@" + Digest.of(outline(elements));
        name = locale.isEmpty() ? name : locale + "." + name;
        if (Tokens.has(proof, Set.of("oops")) || elements.shown.stream().allMatch(List::isEmpty)) {
            return new Declaration(Role.CODE, name, keyword.line()).content(outline(elements));
        }
        Declaration theorem = new Declaration(hidden ? Role.HELPER : Role.THEOREM, name, keyword.line())
                .text((locale.isEmpty() ? "" : "(in " + locale + ") ")
                        + scope.elements.assumed.stream()
                                .map(assumption -> "assumes \"" + Tokens.text(assumption) + "\" ")
                                .collect(Collectors.joining())
                        + OuterSyntax.text(statement));
        Goal.state(theorem, elements, locale);
        return theorem;
    }

    /** What is finally shown, without short names: all by which a statement with no name is known. */
    private static String outline(Elements elements) {
        return elements.shown.stream()
                .map(formula -> Tokens.split(formula, "⟹", Set.of()))
                .flatMap(pieces -> pieces.stream().skip(Math.max(0, pieces.size() - 1)))
                .flatMap(List::stream)
                .map(token -> FreeVariables.isShort(token.text()) ? "_" : token.text())
                .collect(Collectors.joining(" "));
    }

    private Declaration instance(Token keyword, List<Token> head, String prefix) {
        int colon = Tokens.find(head, 0, ":");
        List<Token> claim =
                Tokens.before(Tokens.before(colon < 3 ? Tokens.from(head, colon + 1) : head, "rewrites"), "defines");
        String key = (claim.isEmpty() ? head : claim)
                .stream()
                        .map(token -> Tokens.key(Terms.of(path, token)))
                        .map(term -> term.contains(" ") ? "( " + term + " )" : term)
                        .collect(Collectors.joining(" "));
        return new Declaration(Role.THEOREM, prefix + keyword.text() + "@" + Digest.of(key), keyword.line())
                .family(Declaration.INSTANCE)
                .text(keyword.text() + " " + OuterSyntax.text(head))
                .conclusions(List.of(Clause.of(key)));
    }

    /** Its parents and assumptions are its conclusions, as in the predicate that Isabelle defines for it. */
    private Declaration locale(Token keyword, List<Token> head) {
        List<Token> body = Tokens.after(head, "=");
        int first = Tokens.find(body, 0, token -> Elements.KEYWORDS.contains(token.text()));
        Elements elements = new Elements(path).read(Tokens.from(body, first));
        List<Clause> clauses = new ArrayList<>();
        for (List<Token> parent : Tokens.split(body.subList(0, first), "+", Set.of())) {
            List<Token> instance = Tokens.has(parent, Set.of(":")) ? Tokens.after(parent, ":") : parent;
            clauses.add(Clause.of(instance.stream()
                    .map(token -> Tokens.key(Terms.of(path, token)))
                    .collect(Collectors.joining(" "))));
        }
        elements.fixed.stream()
                .filter(parameter -> !parameter.type().isEmpty())
                .forEach(parameter -> clauses.add(Clause.of(parameter.name() + " :: " + Tokens.key(parameter.type()))));
        List<String> parameters = elements.fixed.stream().map(Binder::name).toList();
        for (List<Token> assumption : elements.assumed) {
            BoundNames names = Definition.withVariables(assumption, parameters);
            Terms.LOGIC.conjuncts(assumption).forEach(conjunct -> clauses.add(names.clause(conjunct)));
        }
        return new Declaration(Role.DEFINITION, OuterSyntax.content(head.get(0)), keyword.line())
                .family(Declaration.CONTEXT)
                .text(keyword.text() + " " + OuterSyntax.text(head))
                .conclusions(clauses)
                .note(keyword.is("class") ? FreeVariables.DECLARES : FreeVariables.FIXES, parameters);
    }

    /** Constants alone assume nothing. */
    private void axioms(Token keyword, List<Token> head) {
        Elements elements = new Elements(path);
        List<Token> laws = keyword.is("axioms") ? head : Tokens.after(head, "where");
        List<Token> fixes = new ArrayList<>(List.of(keyword.named("fixes")));
        fixes.addAll(keyword.is("axioms") ? List.of() : Tokens.before(head, "where"));
        List<String> constants =
                elements.read(fixes).fixed.stream().map(Binder::name).toList();
        constants.forEach(name -> facts.add(new Declaration(Role.CODE, name, keyword.line()).fact()));
        for (List<Token> law : Tokens.split(laws, "and", Set.of())) {
            for (List<Token> formula : elements.propositions(Tokens.before(law, "for"))) {
                String key = Definition.withVariables(formula, constants).key(formula);
                String name = law.get(0).isName() ? law.get(0).text() : "axiom@" + Digest.of(key);
                facts.add(new Declaration(Role.CODE, name, law.get(0).line())
                        .content(key)
                        .hatch(
                                ProofRules.AXIOM,
                                key,
                                "axiomatization " + OuterSyntax.text(law),
                                law.get(0).line())
                        .fact());
            }
        }
    }

    private static List<String> cited(List<Token> proof) {
        return proof.stream()
                .filter(token -> token.isName() && !PROOF.contains(token.text()))
                .map(Token::text)
                .toList();
    }
}

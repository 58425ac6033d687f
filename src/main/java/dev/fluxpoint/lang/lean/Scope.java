package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Preamble;
import dev.fluxpoint.lang.proof.Span;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What the enclosing namespaces and sections give to a declaration. */
final class Scope {
    private static final Set<String> INTRODUCERS =
            Tokens.words("intro intros rintro have obtain fun with let by_cases |");

    private static final Set<String> QUANTIFIERS = Tokens.words(LeanSyntax.QUANTIFIERS);

    final String namespace;
    final Preamble preamble = new Preamble();
    private final List<Variable> variables = new ArrayList<>();
    private final Map<String, Variable> visible = new HashMap<>();
    private final Set<String> included = new HashSet<>();
    private final Set<String> omitted = new HashSet<>();
    private final Set<String> opened = new TreeSet<>();
    private final StringBuilder text = new StringBuilder();
    private List<String> opening = List.of();

    Scope(String namespace) {
        this.namespace = namespace;
    }

    Scope inner(String name) {
        Scope inner = new Scope(name.isEmpty() ? namespace : namespace + name + ".");
        inner.variables.addAll(variables);
        inner.visible.putAll(visible);
        inner.included.addAll(included);
        inner.omitted.addAll(omitted);
        inner.opened.addAll(opened);
        inner.opening = opening;
        return inner;
    }

    /** The open namespaces, spelt once for all the declarations under them. */
    List<String> opening() {
        return opening;
    }

    /** One builder serves all its theorems, and so grows only once. */
    StringBuilder blank() {
        text.setLength(0);
        return text;
    }

    String qualify(String name) {
        return name.startsWith("_root_.") ? name.substring("_root_.".length()) : namespace.concat(name);
    }

    /** Takes in a command that declares, includes or omits variables, or opens a namespace. */
    void apply(Command command) {
        List<Token> rest = command.rest().subList(0, command.rest().size() - (command.isPrefix() ? 1 : 0));
        switch (command.word()) {
            case "variable", "variables", "parameter", "parameters" ->
                Binder.in(rest).stream()
                        .filter(binder -> !binder.type().isEmpty())
                        .forEach(this::declare);
            case "include" ->
                Binder.in(rest).forEach(binder -> {
                    included.add(Variable.handle(binder));
                    omitted.remove(Variable.handle(binder));
                });
            case "omit" -> Binder.in(rest).forEach(binder -> omitted.add(Variable.handle(binder)));
            case "open" -> {
                rest.stream().filter(Token::isName).map(Token::text).forEach(opened::add);
                opening = opened.isEmpty() ? List.of() : List.of(String.join(" ", opened));
            }
            default -> {}
        }
    }

    private void declare(Binder binder) {
        Variable variable = new Variable(binder, variables.size(), visible);
        variables.add(variable);
        visible.put(binder.name(), variable);
    }

    /** The variables that become parameters: those mentioned or included, what they need, and their instances. */
    List<Variable> variables(List<Binder> own, List<Token> stated, List<Token> proof) {
        Set<String> needed = new LinkedHashSet<>();
        addVariables(stated, needed);
        for (Binder binder : own) {
            addVariables(binder.type(), needed);
        }
        for (Binder binder : own) {
            needed.remove(binder.name());
        }
        removeBound(stated, needed);
        boolean[] taken = new boolean[variables.size()];
        Set<String> automatic = new LinkedHashSet<>();
        for (String name : needed) {
            Variable variable = visible.get(name);
            if (variable != null) {
                taken[variable.index] = true;
            } else {
                automatic.add(name);
            }
        }
        for (int i = taken.length - 1; i >= 0; i--) {
            Variable variable = variables.get(i);
            String name = variable.binder.name();
            if (taken[i] || (included.contains(name) && !omitted.contains(name)) || isPremise(variable, own, proof)) {
                taken[i] = true;
                for (Variable used : variable.uses) {
                    taken[used.index] = true;
                }
                automatic.addAll(variable.automatic);
            }
        }
        List<Variable> chosen = new ArrayList<>();
        for (String name : automatic) {
            chosen.add(new Variable(new Binder(name, List.of(), false), -1, Map.of()));
        }
        for (int i = 0; i < taken.length; i++) {
            Variable variable = variables.get(i);
            taken[i] = taken[i]
                    || (variable.binder.instance() && variable.restsOn(taken) && !omitted.contains(variable.handle));
            if (taken[i]) {
                chosen.add(variable);
            }
        }
        return chosen;
    }

    private void addVariables(List<Token> formula, Set<String> names) {
        Span tokens = Span.of(formula);
        for (int i = 0; i < tokens.size(); i++) {
            String name = tokens.get(i).head();
            if (tokens.get(i).isName()
                    && (visible.containsKey(name) || Variable.isAutomatic(name))
                    && !name.equals("_")) {
                names.add(name);
            }
        }
    }

    /** Takes out the names that a quantifier binds where they first occur. */
    private static void removeBound(List<Token> formula, Set<String> names) {
        if (!Tokens.any(formula, QUANTIFIERS)) {
            return;
        }
        Set<String> met = new HashSet<>();
        boolean binding = false;
        for (Token token : formula) {
            if (token.isIn(QUANTIFIERS)) {
                binding = true;
            } else if (!token.isName()) {
                binding &= token.nesting() != 0 && !token.is("[");
            } else if (names.contains(token.text()) && met.add(token.text()) && binding) {
                names.remove(token.text());
            }
        }
    }

    /** Before Lean 4.12, a hypothesis that only the proof mentions became a premise too. */
    private boolean isPremise(Variable variable, List<Binder> own, List<Token> proof) {
        String name = variable.binder.name();
        if (!variable.hypothesis
                || !variable.equals(visible.get(name))
                || own.stream().anyMatch(binder -> binder.name().equals(name))) {
            return false;
        }
        boolean introduced = false;
        for (Token token : proof) {
            introduced = (introduced && !token.first() && !token.is(":=")) || token.isIn(INTRODUCERS);
            if (token.is(name)) {
                return !introduced;
            }
        }
        return false;
    }
}

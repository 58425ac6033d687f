package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Takes a statement apart into premises and conclusions. A parameter, a leading quantifier and the left of an
 * implication are all premises, so moving one across the colon changes nothing.
 */
public final class Statement {
    private final Logic logic;
    private final List<Binder> binders;
    private final BoundNames names;
    private Predicate<Binder> numbered = binder -> false;
    private @Nullable Preamble preamble;
    private int shared;

    public Statement(Logic logic, List<Binder> binders) {
        this(logic, binders, new BoundNames(logic.binders()));
    }

    private Statement(Logic logic, List<Binder> binders, BoundNames names) {
        this.logic = logic;
        this.binders = new ArrayList<>(binders);
        this.names = names;
    }

    /** Spells a name, such as that of a recursive definition, in a way that a rename leaves alone. */
    public Statement hiding(String name) {
        names.bindAs(name, "$0");
        return this;
    }

    /** Takes those parameters for variables even where nothing names them, as when types are inferred. */
    public Statement numbering(Predicate<Binder> always) {
        numbered = always;
        return this;
    }

    /** Says that the first binders are section variables, which other theorems have too. No name may be hidden. */
    public Statement sharing(int count, Preamble earlier) {
        shared = count;
        preamble = earlier;
        return this;
    }

    public void theorem(Declaration into, List<Token> type) {
        definition(into, List.of(peeled(type)));
    }

    /** The constructors of an inductive predicate, each from its name on. Their names and their order do not count. */
    public void rules(Declaration into, List<List<Token>> constructors) {
        premises(constructors).forEach(premise -> into.premise(Clause.of(premise)));
        into.conclusions(List.of(Clause.of(
                constructors.stream().map(this::rule).sorted().collect(Collectors.joining(" | ", "| ", "")))));
    }

    private String rule(List<Token> constructor) {
        List<Token> signature = Tokens.from(constructor, 1);
        Statement rule = new Statement(logic, Binder.in(Tokens.before(signature, ":")), names.inner());
        List<Token> conclusion = rule.peeled(Tokens.after(signature, ":"));
        List<String> parts = new ArrayList<>(rule.premises(List.of(conclusion)));
        parts.add(rule.names.key(conclusion));
        return parts.stream()
                .map(part -> "( " + part.replaceFirst(" : _$", "") + " )")
                .collect(Collectors.joining(" "));
    }

    private List<Token> peeled(List<Token> type) {
        List<Token> rest = Tokens.bare(type);
        for (List<Token> inner = peel(rest); inner.size() < rest.size(); inner = peel(rest)) {
            rest = Tokens.bare(inner);
        }
        return rest;
    }

    /** Each formula is cut into its conjuncts, but keeps its quantifiers. */
    public void definition(Declaration into, List<List<Token>> formulas) {
        for (String premise : premises(formulas)) {
            into.premise(Clause.of(premise));
        }
        List<List<Token>> conjuncts = new ArrayList<>();
        for (List<Token> formula : formulas) {
            conjuncts.addAll(logic.conjuncts(formula));
        }
        List<Clause> conclusions = new ArrayList<>();
        for (List<Token> conjunct : conjuncts) {
            String key = names.key(logic.ascending(conjunct));
            conclusions.add(conjuncts.size() == 1 ? Clause.of(key) : new Clause(key, Tokens.text(conjunct)));
        }
        into.conclusions(conclusions);
    }

    /** One spelling of the whole, for what is compared only for sameness. */
    public String key(List<Token> rest) {
        return String.join(" , ", premises(List.of(rest))) + " : " + names.key(rest);
    }

    private List<Token> peel(List<Token> formula) {
        int comma = Tokens.at(formula, 0).equals(logic.forall()) ? Tokens.find(formula, 0, ",") : formula.size();
        if (comma < formula.size()) {
            List<Token> bound = formula.subList(1, comma);
            int symbol = Tokens.find(bound, 0, token -> !token.isName() && token.nesting() == 0);
            boolean plain = symbol == bound.size() || bound.get(symbol).is(":");
            if (plain && Tokens.find(bound, 0, logic.openEnded()) == bound.size()) {
                binders.addAll(Binder.in(bound));
                return Tokens.from(formula, comma + 1);
            }
            if (symbol == 1 && logic.relations().contains(bound.get(1).text())) {
                binders.add(new Binder(bound.get(0).text(), List.of(), false));
                binders.add(new Binder("", bound, false));
                return Tokens.from(formula, comma + 1);
            }
        }
        List<List<Token>> pieces = logic.split(formula, logic.implies(), logic.belowImplies());
        if (pieces.size() < 2) {
            return formula;
        }
        binders.add(new Binder("", pieces.get(0), false));
        return Tokens.from(formula, pieces.get(0).size() + 1);
    }

    private List<String> premises(List<List<Token>> formulas) {
        boolean[] needed = new boolean[binders.size()];
        Mentions mentions = new Mentions(binders);
        for (List<Token> formula : formulas) {
            mentions.note(formula);
        }
        for (int i = binders.size() - 1; i >= 0; i--) {
            needed[i] = mentions.take(binders.get(i).name()) || numbered.test(binders.get(i));
            mentions.note(binders.get(i).type());
        }
        List<String> premises = new ArrayList<>(binders.size());
        Preamble known = preamble;
        for (int i = 0; i < binders.size(); i++) {
            Binder binder = binders.get(i);
            known = known != null && i < shared ? known.and(binder, needed[i]) : null;
            List<String> own = known == null || known.premises == null ? premises(binder, needed[i]) : known.premises;
            if (known != null) {
                known.premises = own;
            }
            for (int j = 0; j < own.size(); j++) {
                premises.add(own.get(j));
            }
            if (needed[i]) {
                names.bind(binder.name());
            }
        }
        return premises;
    }

    private List<String> premises(Binder binder, boolean named) {
        if (named) {
            return List.of(names.typed(binder.type()));
        }
        List<List<Token>> conjuncts = logic.conjuncts(binder.type());
        String[] keys = new String[conjuncts.size()];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = names.key(logic.ascending(conjuncts.get(i)));
        }
        return List.of(keys);
    }
}

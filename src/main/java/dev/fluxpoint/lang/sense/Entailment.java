package dev.fluxpoint.lang.sense;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Names;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Wording;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A theorem stands if its new conclusions imply the old ones and its old premises imply the new; a definition, if that
 * holds both ways.
 */
public final class Entailment implements Wording {
    /** How many predicates deep a call is unfolded. */
    private static final int LEVELS = 2;

    private static final Pattern VARIABLE = Pattern.compile("\\$[1-9]\\d*");
    static final Pattern TYPING = Pattern.compile("\\$\\d+ : .*");

    private final Grammar grammar;
    private final Names before;
    private final Names after;
    private final Predicate<Stated> lemma;
    private final Specification specification;

    /** @param lemma whether a statement has no result, so that two of its variables may trade places throughout */
    public Entailment(Grammar grammar, String language, Revision before, Revision after, Predicate<Stated> lemma) {
        this.grammar = grammar;
        this.before = new Names(language, before);
        this.after = new Names(language, after);
        this.lemma = lemma;
        Function<String, List<Stated>> users =
                name -> Stated.in(after, language, after.mentioning(language, Set.of(name))).stream()
                        .filter(user -> (user.isTheorem() || user.isDefinition()) && user.mentions(name))
                        .toList();
        this.specification = new Specification(grammar, this.before, this.after, users, lemma);
    }

    @Override
    public boolean keeps(Stated old, Stated now) {
        if (!old.concludes() || !now.concludes() || (old.isTheorem() && old.plainlyKeptBy(now))) {
            return false;
        }
        return stands(old, now) || stands(Unfolding.numbers(old, now, before), Unfolding.numbers(now, old, after));
    }

    private boolean stands(Stated old, Stated now) {
        if (!old.isTheorem()) {
            return old.isDefinition()
                    && now.isDefinition()
                    && ((follows(old, before, now, after) && follows(now, after, old, before))
                            || specification.holds(now));
        }
        return implies(now, old) || unused(now, old).anyMatch(narrower -> implies(narrower, old));
    }

    private boolean implies(Stated now, Stated old) {
        return follows(old, before, now, after)
                || follows(byType(old), before, byType(now), after)
                || (lemma.test(old) && follows(byUse(old), before, byUse(now), after));
    }

    /** Only a parameter that is used has a number, so a conclusion that brings one into use shifts the others. */
    private static Stream<Stated> unused(Stated now, Stated old) {
        List<String> typings = typings(now);
        return typings.stream()
                .filter(typing -> old.premises().contains(type(typing)))
                .map(idle -> numbered(
                        now.respelt(key -> key.equals(idle) ? type(idle) : key),
                        typings.stream().filter(typing -> !typing.equals(idle)).map(Entailment::variable)));
    }

    private boolean follows(Stated weak, Names weakNames, Stated strong, Names strongNames) {
        Implication implication = new Implication(
                grammar.numbers,
                (one, other) -> isSynonym(weakNames, weak, one, other) || isSynonym(strongNames, strong, one, other));
        Term assumed = all(weak.premises());
        // A premise may have become the condition of a conclusion.
        Term given = new Term(
                Term.AND,
                all(strong.conclusions())
                        .conjuncts()
                        .map(fact ->
                                fact.is(Term.IMPLIES) && implication.holds(assumed, fact.left()) ? fact.right() : fact)
                        .toList());
        return follows(implication, given, strongNames, all(weak.conclusions()), weakNames)
                && follows(implication, assumed, weakNames, all(strong.premises()), strongNames);
    }

    private boolean follows(Implication implication, Term given, Names givenNames, Term goals, Names goalNames) {
        return goals.conjuncts()
                .allMatch(goal -> implication.holds(given, goal)
                        || follows(
                                implication,
                                new Term(
                                        Term.AND,
                                        unfolded(given, givenNames, LEVELS).toList()),
                                goal,
                                goalNames,
                                LEVELS));
    }

    /** The conjuncts, each followed by what it unfolds to. */
    private Stream<Term> unfolded(Term facts, Names names, int levels) {
        return facts.conjuncts().flatMap(fact -> {
            Term body = levels == 0 ? fact : Unfolding.of(fact, grammar, names);
            return body.equals(fact)
                    ? Stream.of(fact)
                    : Stream.concat(Stream.of(fact), unfolded(body, names, levels - 1));
        });
    }

    private boolean follows(Implication implication, Term facts, Term goal, Names names, int levels) {
        if (implication.holds(facts, goal)) {
            return true;
        }
        Term body = levels == 0 ? goal : Unfolding.of(goal, grammar, names);
        return !body.equals(goal)
                && body.conjuncts().allMatch(part -> follows(implication, facts, part, names, levels - 1));
    }

    private static boolean isSynonym(Names names, Stated user, String one, String other) {
        return names.abbreviates(user, one, other) || names.abbreviates(user, other, one);
    }

    private Term all(List<String> keys) {
        return new Term(Term.AND, keys.stream().map(grammar::read).toList());
    }

    private static List<String> typings(Stated stated) {
        return stated.premises().stream().filter(TYPING.asMatchPredicate()).toList();
    }

    private static String variable(String typing) {
        return typing.substring(0, typing.indexOf(' '));
    }

    private static String type(String typing) {
        return typing.substring(typing.indexOf(':') + 2);
    }

    /** Parameters of one type keep their order, since exchanging them exchanges operands. */
    private static Stated byType(Stated stated) {
        Comparator<String> order =
                Comparator.comparing(typing -> VARIABLE.matcher(typing).replaceAll(""));
        return numbered(stated, typings(stated).stream().sorted(order).map(Entailment::variable));
    }

    private static Stated byUse(Stated stated) {
        Stream<String> premises =
                stated.premises().stream().sorted(Comparator.comparing(TYPING.asMatchPredicate()::test));
        return numbered(stated, Stream.concat(stated.conclusions().stream(), premises));
    }

    /** Numbers the variables as those keys first mention them. Any other keeps its number, in a series apart. */
    private static Stated numbered(Stated stated, Stream<String> keys) {
        Map<String, String> numbers = new HashMap<>();
        keys.flatMap(key -> VARIABLE.matcher(key).results())
                .forEachOrdered(match -> numbers.putIfAbsent(match.group(), "\\$" + (numbers.size() + 1)));
        return stated.respelt(key -> VARIABLE.matcher(key)
                .replaceAll(match -> numbers.getOrDefault(
                        match.group(), "\\$0" + match.group().substring(1))));
    }
}

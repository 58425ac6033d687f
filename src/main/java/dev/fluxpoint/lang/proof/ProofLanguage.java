package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Rereading;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Rule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A language whose facts are {@link Declaration}s, and which is linked the shared way. Facts of any other kind are
 * the language's own; they describe its build, for {@link #unbuilt}.
 */
public abstract class ProofLanguage implements Language {
    /** Must hold every rule that a hatch names. */
    @Override
    public List<Rule> rules() {
        return ProofRules.ALL;
    }

    /** The files that the prover's build does not check. Asked only when files come, go or change their own facts. */
    protected Set<String> unbuilt(Revision revision) {
        return Set.of();
    }

    /** Whether the prover's build checks the file. */
    public final boolean builds(Revision revision, String path) {
        return !unbuilt(revision).contains(path);
    }

    /**
     * The files that each imported name may mean. A language that gives them has a name reached only from the files
     * that import its own, directly or not; otherwise from every file.
     */
    protected Optional<Function<String, List<String>>> modules(Revision revision) {
        return Optional.empty();
    }

    /** Whether each import names a file by the end of its path, and nothing is used without one. */
    protected boolean importsByPath() {
        return false;
    }

    /** By default, a statement stands only in its own words. */
    protected Wording wording(Revision before, Revision after) {
        return (old, now) -> false;
    }

    /** The rules for a theorem that was given a {@link Declaration#family}. */
    protected Obligation.Kind kind(String family) {
        return ProofRules.THEOREM;
    }

    /** The rules for a statement that was never proved: it must not weaken, but nothing is lost when it goes. */
    protected static Obligation.Kind removable() {
        Map<Loss, Rule> rules = new HashMap<>(ProofRules.THEOREM.rules());
        rules.keySet().removeAll(Set.of(Loss.REMOVED, Loss.RETIRED));
        return new Obligation.Kind(ProofRules.THEOREM.noun(), rules);
    }

    /** What the key of a clause says. A language that can compare values tells a looser bound from another one. */
    protected Proposition proposition(String key) {
        return Proposition.of(key, Relation.HOLDS);
    }

    /** Those of the paths that it reads, sorted. */
    protected final Set<String> own(Set<String> paths) {
        return paths.stream().filter(this::reads).collect(Collectors.toCollection(TreeSet::new));
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = new TreeSet<>();
        for (String path : changed) {
            if (reads(path) && !Fact.same(before.facts(id(), path), after.facts(id(), path))) {
                own.add(path);
            }
        }
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        Comparison byName = linked(before, after, own);
        Renaming renaming = new Renaming(id(), before, after, own);
        return renaming.isEmpty()
                ? byName
                : Rereading.orElse(byName, () -> linked(renaming.before(), renaming.after(), own));
    }

    private Comparison linked(Revision before, Revision after, Set<String> own) {
        Comparison all = new Linker(this, before, after, own).link();
        Set<String> compared = new HashSet<>();
        all.after().obligations().forEach(now -> compared.add(now.site().subject()));
        List<Obligation> owed = all.before().obligations().stream()
                .filter(old -> !hasLapsed(old, after, compared))
                .toList();
        return new Comparison(new Evidence(all.before().hatches(), owed, List.of()), all.after());
    }

    /**
     * Whether an old obligation has nothing left to be about.
     *
     * @param compared the subjects of the new obligations that no old one is known to equal
     */
    protected boolean hasLapsed(Obligation old, Revision after, Set<String> compared) {
        return false;
    }
}

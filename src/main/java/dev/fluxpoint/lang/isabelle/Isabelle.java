package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Restated;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Wording;
import dev.fluxpoint.lang.sense.Copies;
import dev.fluxpoint.lang.sense.Entailment;
import dev.fluxpoint.lang.sense.Grammar;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Isabelle theories, the ML files that they load, and sessions. */
public final class Isabelle extends ProofLanguage {
    static final String ID = "isabelle";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public boolean reads(String path) {
        return path.endsWith(".thy") || path.endsWith(".ML") || Sessions.isOne(path);
    }

    @Override
    public List<Fact> read(Source source) {
        if (source.path().endsWith(".ML")) {
            Declaration file = new Declaration(Role.FILE, "", 1);
            Escapes.inProgram(source.text(), 1, file);
            return file.isEmpty() ? List.of() : List.of(file.fact());
        }
        return Sessions.isOne(source.path()) ? Sessions.read(source) : Theory.read(source);
    }

    @Override
    protected Set<String> unbuilt(Revision revision) {
        return Sessions.unbuilt(revision);
    }

    @Override
    protected Optional<Function<String, List<String>>> modules(Revision revision) {
        Map<String, List<String>> files = Sessions.theories(revision);
        return Optional.of(name -> files.getOrDefault(name, List.of()));
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = own(changed);
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        FreeVariables variables = new FreeVariables(before, after, own, entailment(before, after));
        Map<String, Boolean> idle = new HashMap<>();
        Revision restated = new Restated(this, before, after, own, FreeVariables::shape, (old, now) -> {
            // All that it said is still said, beside more.
            if (now.noted(Goal.ALONE).contains(Digest.of(old.content()))) {
                return old.asCode();
            }
            String locale = FreeVariables.locale(now);
            boolean entered = old.isTheorem()
                    && now.premises().contains(Goal.IN + locale)
                    && FreeVariables.locale(old).isEmpty();
            boolean free = entered && idle.computeIfAbsent(locale, name -> assumesNothing(after, name));
            return variables.restate(free ? old.assuming(Goal.IN + locale) : old, now);
        });
        return Copies.merged(this, before, after, super.link(restated, after, own), Isabelle::likeness);
    }

    private static String likeness(Stated theorem) {
        String shape = FreeVariables.shape(theorem);
        return !theorem.family().isEmpty() ? "" : shape.isEmpty() ? theorem.content() : shape;
    }

    /** A theorem that was renamed and reworded is first met here, and may have other variables too. */
    @Override
    protected Wording wording(Revision before, Revision after) {
        Wording entailment = entailment(before, after);
        FreeVariables variables = new FreeVariables(before, after, Set.of(), entailment);
        return (old, now) -> entailment.keeps(old, now) || (old.isTheorem() && variables.keepsRenamed(old, now));
    }

    private static Wording entailment(Revision before, Revision after) {
        Grammar grammar = new Grammar(
                "⟶ ⟷ ; | ; ∧ ; ¬ ; = ≠ ≤ < ≥ > ∈ ∉ ⊆ ⊂ ; + - @ # ∪ ; * / ∩ div mod ; ^ ; !",
                "¬",
                "∀ ∃",
                ".",
                Grammar.Numbers.UNKNOWN);
        return new Entailment(grammar, ID, before, after, stated -> true);
    }

    /** A locale that only serves as a namespace. */
    private static boolean assumesNothing(Revision revision, String locale) {
        List<Stated> declared = Stated.in(revision, ID, revision.mentioning(ID, Set.of(locale))).stream()
                .filter(stated -> stated.name().equals(locale) && !stated.isTheorem())
                .toList();
        return !declared.isEmpty() && declared.stream().noneMatch(Stated::concludes);
    }
}

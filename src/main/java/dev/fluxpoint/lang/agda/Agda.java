package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Wording;
import dev.fluxpoint.lang.sense.Copies;
import dev.fluxpoint.lang.sense.Entailment;
import dev.fluxpoint.lang.sense.Grammar;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Agda modules, literate or not, and libraries. */
public final class Agda extends ProofLanguage {
    static final String ID = "agda";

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
        return path.contains("agda")
                && (Library.isOne(path) || path.matches(".*\\.(agda|lagda(\\.(md|rst|tex|org|typ|tree))?)"))
                && !("/" + path).contains("/_build/");
    }

    @Override
    public List<Fact> read(Source source) {
        return Library.isOne(source.path()) ? Library.read(source) : ModuleReader.read(source);
    }

    @Override
    protected Set<String> unbuilt(Revision revision) {
        return Library.unbuilt(revision);
    }

    @Override
    protected Optional<Function<String, List<String>>> modules(Revision revision) {
        Map<String, List<String>> files = Library.modules(revision);
        return Optional.of(name -> files.getOrDefault(name, List.of()));
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = own(changed);
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        Comparison linked = super.link(before, after, own);
        return Options.dropped(before, after, own).addedTo(Copies.merged(this, before, after, linked, Stated::content));
    }

    @Override
    protected Wording wording(Revision before, Revision after) {
        Grammar grammar = new Grammar(
                ": ; → ; ⊎ ; × ; ¬ ; ≡ ≢ ≤ < ≥ > ≈ ∈ ; ∷ ++ ; + ∸ - ⊔ ; * ⊓ ; ∘",
                "¬",
                "∀",
                "→",
                Grammar.Numbers.ORDERED);
        return new Inferred(new Entailment(grammar, ID, before, after, stated -> true));
    }
}

package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Restated;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Aiken's tests, and the checks that its validators make. */
public final class AikenLanguage extends ProofLanguage {
    @Override
    public String id() {
        return "aiken";
    }

    @Override
    public int version() {
        return 2;
    }

    @Override
    public List<Rule> rules() {
        return Stream.concat(
                        ProofRules.ALL.stream(),
                        Stream.of(
                                JavaRules.VACUOUS,
                                AikenRules.ACCEPTS,
                                AikenRules.CONSTANT,
                                AikenRules.CHECK_LOST,
                                AikenRules.CHECK_CHANGED))
                .toList();
    }

    @Override
    public boolean reads(String path) {
        return path.endsWith(".ak");
    }

    @Override
    public List<Fact> read(Source source) {
        return AikenReader.read(source);
    }

    /** The compiler looks in these folders only. */
    @Override
    protected Set<String> unbuilt(Revision revision) {
        return revision.paths(id()).stream()
                .filter(path -> !path.matches("(.*/)?(lib|validators|env)/.*"))
                .collect(Collectors.toSet());
    }

    @Override
    protected Obligation.Kind kind(String family) {
        return switch (family) {
            case AikenReader.TEST -> JavaRules.TEST;
            case AikenReader.DEMANDS -> AikenRules.VALIDATOR;
            case Demands.SWAPPED -> AikenRules.SWAPPED;
            default -> AikenRules.PREDICATE;
        };
    }

    @Override
    protected Proposition proposition(String key) {
        return Propositions.of(key, "");
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = own(changed);
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        Verdicts verdicts = new Verdicts();
        own.forEach(path -> Origins.compare(id(), before, after, path, verdicts));
        Revision old = Helpers.unfolded(id(), before, own);
        Revision now = Helpers.unfolded(id(), after, own);
        Revision restated = new Restated(this, old, now, own, stated -> "", new Demands(id(), old, now, own)::judged);
        return verdicts.addedTo(super.link(restated, now, own));
    }
}

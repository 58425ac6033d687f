package dev.fluxpoint.lang.dafny;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.proof.Names;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.lang.proof.Wording;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Dafny's contracts, its hatches and its project files. */
public final class DafnyLanguage extends ProofLanguage {
    @Override
    public String id() {
        return "dafny";
    }

    @Override
    public int version() {
        return 2;
    }

    @Override
    public boolean reads(String path) {
        return path.endsWith(".dfy") || Project.isOne(path);
    }

    @Override
    public List<Fact> read(Source source) {
        return Project.isOne(source.path()) ? Project.read(source) : DafnyReader.read(source);
    }

    @Override
    protected Set<String> unbuilt(Revision revision) {
        return Project.unverified(revision, id());
    }

    @Override
    protected Obligation.Kind kind(String family) {
        return switch (family) {
            case Contracts.TEST -> JavaRules.TEST;
            case Contracts.SAFETY ->
                new Obligation.Kind(
                        "method",
                        Map.of(
                                Loss.CONDITIONED,
                                ProofRules.STATEMENT_WEAKENED,
                                Loss.REWRITTEN,
                                ProofRules.STATEMENT_CHANGED));
            default -> removable();
        };
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Verdicts verdicts = new Verdicts();
        for (String path : changed) {
            if (reads(path)) {
                Demotions.compare(path, before.facts(id(), path), after.facts(id(), path), verdicts);
                Project.compare(path, before.facts(id(), path), after.facts(id(), path), verdicts);
            }
        }
        return verdicts.addedTo(super.link(before, after, changed));
    }

    @Override
    protected Wording wording(Revision before, Revision after) {
        return new Unfolding(new Names(id(), before), new Names(id(), after));
    }
}

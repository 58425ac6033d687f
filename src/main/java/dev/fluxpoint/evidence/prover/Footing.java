package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one headline rests on.
 *
 * @param line of its declaration; 0 when it was recorded
 */
record Footing(Headline headline, int line, List<String> axioms) {
    private static final String AXIOM = "axiom";
    private static final Set<String> STANDARD = Set.of("propext", "Classical.choice", "Quot.sound");

    List<Fact> facts() {
        List<Fact> parts =
                axioms.stream().map(axiom -> new Fact(AXIOM, axiom, 0)).toList();
        return List.of(new Fact("headline", headline.id(), line, parts));
    }

    /** A headline that the policy now names in another file is still held to its old axioms. */
    static List<Finding> compare(Map<String, List<Fact>> before, Map<String, List<Fact>> after, List<Headline> listed) {
        Pairing<Footing> pairing = new Pairing<>(in(before), in(after))
                .by(footing -> footing.headline.id())
                .by(footing -> footing.headline.essence());
        List<Finding> findings = new ArrayList<>();
        for (Pairing.Pair<Footing> pair : pairing.pairs()) {
            Site site = pair.after().headline.site(pair.after().line);
            findings.addAll(new Comparison(pair.before().at(site), pair.after().at(site)).findings());
        }
        for (Footing old : pairing.gone()) {
            if (listed.contains(old.headline)) {
                String detail = "Its axioms are no longer in the baseline; put back the file that recorded them.";
                findings.add(Finding.loss(ProverRules.MISSING, old.headline.site(0), detail, old.headline.id(), ""));
            }
        }
        return findings;
    }

    private Evidence at(Site site) {
        List<Hatch> hatches = axioms.stream()
                .map(axiom -> Hatch.of(
                        headline.tool() == Tool.LEAN && STANDARD.contains(axiom)
                                ? ProverRules.STANDARD_AXIOM
                                : ProverRules.AXIOM,
                        site,
                        axiom,
                        axiom))
                .toList();
        return new Evidence(hatches, List.of(), List.of());
    }

    private static List<Footing> in(Map<String, List<Fact>> groups) {
        List<Footing> footings = new ArrayList<>();
        for (Fact fact : groups.values().stream().flatMap(List::stream).toList()) {
            List<String> axioms = fact.parts(AXIOM).stream().map(Fact::text).toList();
            Headline.parse(fact.text()).ifPresent(headline -> footings.add(new Footing(headline, fact.line(), axioms)));
        }
        return footings;
    }
}

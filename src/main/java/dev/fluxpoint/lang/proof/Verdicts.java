package dev.fluxpoint.lang.proof;

import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Measure;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Losses that a language finds by looking at both revisions itself, as evidence for the one comparison. */
public final class Verdicts {
    private final Map<String, Measure> before = new LinkedHashMap<>();
    private final List<Measure> after = new ArrayList<>();

    /** The same loss is reported once, however often it is found. */
    public void loss(Rule rule, Site site, String was, String is) {
        String name = String.join("\0", site.path(), site.subject(), was, is);
        if (before.putIfAbsent(name, new Measure(rule, site, name, BigDecimal.ONE, Measure.Better.HIGHER, was))
                == null) {
            after.add(new Measure(rule, site, name, BigDecimal.ZERO, Measure.Better.HIGHER, is));
        }
    }

    public boolean isEmpty() {
        return after.isEmpty();
    }

    public Comparison addedTo(Comparison rest) {
        return after.isEmpty() ? rest : new Comparison(with(rest.before(), before.values()), with(rest.after(), after));
    }

    /** The same, but a definition that it reports itself is not reported by the rest too. */
    public Comparison overruling(Comparison rest) {
        Set<String> subjects = after.stream()
                .map(loss -> loss.site().path() + "\0" + loss.site().subject())
                .collect(Collectors.toSet());
        UnaryOperator<Evidence> others = evidence -> new Evidence(
                evidence.hatches(),
                evidence.obligations().stream()
                        .filter(held -> !held.kind().equals(ProofRules.DEFINITION)
                                || !subjects.contains(
                                        held.site().path() + "\0" + held.site().subject()))
                        .toList(),
                evidence.measures());
        return addedTo(new Comparison(others.apply(rest.before()), others.apply(rest.after())));
    }

    private static Evidence with(Evidence evidence, Collection<Measure> more) {
        return new Evidence(
                evidence.hatches(),
                evidence.obligations(),
                Stream.concat(evidence.measures().stream(), more.stream()).toList());
    }
}

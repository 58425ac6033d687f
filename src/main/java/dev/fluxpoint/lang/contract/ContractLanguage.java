package dev.fluxpoint.lang.contract;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A proof language whose obligations are {@link Contract}s of several {@link Family families}. */
public abstract class ContractLanguage extends ProofLanguage {
    /** Ends the name of a function's {@link Family#ASSERTIONS}. */
    public static final String ASSERTIONS = "#assert";

    static final String ONLY = " only: ";
    static final String BETWEEN = " | ";

    /** The bytes as text that is fit only for a quick search for ASCII words. */
    protected static String raw(Source source) {
        return new String(source.bytes(), StandardCharsets.ISO_8859_1);
    }

    @Override
    protected Obligation.Kind kind(String family) {
        return Family.valueOf(family.toUpperCase(Locale.ROOT)).kind(super.kind(family));
    }

    @Override
    protected Proposition proposition(String key) {
        int only = key.indexOf(ONLY);
        if (only < 0 || key.indexOf(' ') < only) {
            return super.proposition(key);
        }
        List<String> allowed = new ArrayList<>(List.of(""));
        Collections.addAll(allowed, key.substring(only + ONLY.length()).split(Pattern.quote(BETWEEN), -1));
        return Proposition.of(key.substring(0, only), Relation.EQUAL_EXCEPT, allowed);
    }

    /** Once a function has a postcondition, its assertions are steps of the proof. */
    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Comparison linked = super.link(before, after, changed);
        String theorem = super.kind("").noun();
        Set<String> hints = linked.after().obligations().stream()
                .filter(now -> now.kind().noun().equals(theorem))
                .filter(now -> !now.site().subject().endsWith("#pure"))
                .map(now -> now.site().path() + now.site().subject().replaceFirst("#.*", "") + ASSERTIONS)
                .collect(Collectors.toSet());
        return without(
                linked, held -> hints.contains(held.site().path() + held.site().subject()));
    }

    protected static Comparison without(Comparison comparison, Predicate<Obligation> unwanted) {
        return new Comparison(without(comparison.before(), unwanted), without(comparison.after(), unwanted));
    }

    private static Evidence without(Evidence evidence, Predicate<Obligation> unwanted) {
        List<Obligation> kept =
                evidence.obligations().stream().filter(unwanted.negate()).toList();
        return new Evidence(evidence.hatches(), kept, evidence.measures());
    }
}

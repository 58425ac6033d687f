package dev.fluxpoint.lang.contract;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.lang.proof.Wording;
import dev.fluxpoint.lang.sense.Entailment;
import dev.fluxpoint.lang.sense.Grammar;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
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

    /** Ends the name of the promise that a method is pure, which is no postcondition. */
    public static final String PURITY = "#pure";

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

    /** What a comparison with a whole number tells in this language. */
    protected abstract Grammar.Numbers numbers();

    @Override
    protected Wording wording(Revision before, Revision after) {
        Grammar grammar = new Grammar(
                ", ; : ; <==> ; ==> ; || ; && ; == != < <= > >= ; + - ; * / % ; ! ; .",
                "!", "forall exists \\forall \\exists", "::", numbers());
        return new Entailment(grammar, id(), before, after, stated -> false);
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

    /**
     * Once a function has a postcondition, its assertions are steps of the proof. And a contract has not been renamed
     * while its function is still there without it.
     */
    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Comparison linked = super.link(before, after, changed);
        String theorem = super.kind("").noun();
        Set<String> promising = functions(linked.after(), theorem);
        Set<String> stripped =
                functions(linked.after(), kind(Family.SAFETY.id()).noun());
        stripped.removeAll(promising);
        Predicate<Obligation> lost = old -> old.kind().noun().equals(theorem) && stripped.contains(function(old));
        Verdicts verdicts = new Verdicts();
        for (Obligation old : linked.before().obligations()) {
            Rule removed = old.kind().rules().get(Loss.REMOVED);
            if (removed != null && lost.test(old)) {
                verdicts.loss(removed, old.site().at(0), old.text(), "");
            }
        }
        return verdicts.addedTo(without(
                linked,
                lost.or(held -> held.site().subject().endsWith(ASSERTIONS) && promising.contains(function(held)))));
    }

    /** A member's defaults, and that a method is pure, matter only while it is there. */
    @Override
    protected boolean hasLapsed(Obligation old, Revision after, Set<String> compared) {
        Site site = old.site();
        if (old.kind().noun().equals(Family.MEMBER.id())) {
            return !compared.contains(site.subject());
        }
        // A Java file without its last annotation has no facts of this language, whatever it declares.
        return site.subject().endsWith(PURITY)
                && (!after.facts(id(), site.path()).isEmpty()
                        || after.facts("java", site.path()).isEmpty())
                && after.facts(id(), site.path()).stream()
                        .noneMatch(fact -> (fact.text() + PURITY).equals(site.subject()));
    }

    private static Set<String> functions(Evidence evidence, String noun) {
        return evidence.obligations().stream()
                .filter(obligation -> obligation.kind().noun().equals(noun))
                .map(ContractLanguage::function)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static String function(Obligation obligation) {
        String subject = obligation.site().subject();
        return obligation.site().path() + "\0" + (subject.endsWith(PURITY) ? subject : subject.replaceFirst("#.*", ""));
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

package dev.fluxpoint.evidence.claims;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.java.JavaLanguage;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.run.JavaTests;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.suite.SuiteLanguage;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The obligations that a file holds, whatever its language. */
final class Inventory {
    private static final Set<String> STATEMENTS = Set.of("theorem", "helper", "INVARIANT", "PROPERTY");
    private static final Set<String> SILENT_FAMILIES = Set.of("body", "safety", "member");
    private static final List<Rule> HOLLOW =
            List.of(ProofRules.HOLE, ProofRules.AXIOM, ProofRules.BYPASSED, JavaRules.VACUOUS);

    private final List<Language> languages;
    private final Revision revision;

    /**
     * A theorem, a contract or a test.
     *
     * @param names those that it goes by: qualified with dots, or the titles of its groups and its own
     * @param fault why it shows nothing, as the end of a sentence; empty when it is live
     * @param generated whether its inputs come from a generator
     */
    record Item(List<String> names, String fault, boolean generated) {
        boolean isCalled(String name) {
            String wanted = plain(name);
            return names.stream()
                    .map(Inventory::plain)
                    .anyMatch(own -> own.equals(wanted) || own.endsWith("." + wanted));
        }
    }

    Inventory(List<Language> languages, Revision revision) {
        this.languages = languages;
        this.revision = revision;
    }

    /** At least those files of a language that hold one of the words. */
    Set<String> mentioning(String language, Set<String> words) {
        return revision.mentioning(language, words);
    }

    /** Empty when that language does not read the file. */
    List<Item> of(String id, String path) {
        Language language = languages.stream()
                .filter(known -> known.id().equals(id) && known.reads(path))
                .findFirst()
                .orElse(null);
        if (language instanceof SuiteLanguage suite) {
            return suite.tests(revision, path).stream()
                    .map(test -> test(test.titles(), test.on(), test.canFail(), test.generated()))
                    .toList();
        }
        if (language instanceof JavaLanguage) {
            return new JavaTests(revision)
                    .in(path).stream().map(Inventory::test).toList();
        }
        return language == null ? List.of() : declarations(language, path);
    }

    private List<Item> declarations(Language language, String path) {
        boolean built = !(language instanceof ProofLanguage proofs) || proofs.builds(revision, path);
        List<Item> items = new ArrayList<>();
        for (Fact fact : revision.facts(language.id(), path)) {
            // Lean's propositions and Dafny's predicates can be cited too.
            boolean citable = STATEMENTS.contains(fact.kind())
                    || (fact.kind().equals("definition")
                            && List.of("lean", "dafny").contains(language.id()));
            boolean promises = fact.part("family")
                    .filter(family -> SILENT_FAMILIES.contains(family.text()))
                    .isEmpty();
            if (citable && promises) {
                String fault = fact.parts("hatch").stream()
                        .filter(hatch ->
                                HOLLOW.stream().anyMatch(rule -> hatch.text().startsWith(rule.id() + " ")))
                        .map(hatch -> hatch.text().startsWith(JavaRules.VACUOUS.id()) ? "cannot fail" : "is not proved")
                        .findFirst()
                        .orElse(built ? "" : "is in a file that the prover does not check");
                items.add(new Item(List.of(fact.text()), fault, true));
            }
        }
        return items;
    }

    private static Item test(JavaTests.Found test) {
        Obligation obligation = test.obligation();
        boolean canFail = obligation.claims().stream()
                .anyMatch(claim -> claim.live()
                        && (claim.proposition().relation() != Relation.COMPLETES
                                || !obligation.actions().isEmpty()));
        return test(
                List.of(test.site().subject(), test.method().name()),
                !obligation.dormant(),
                canFail,
                test.annotations().stream().anyMatch(mark -> mark.is("Property") || mark.is("FuzzTest")));
    }

    private static Item test(List<String> names, boolean on, boolean canFail, boolean generated) {
        return new Item(names, !on ? "is switched off" : canFail ? "" : "cannot fail", generated);
    }

    private static String plain(String name) {
        return name.replaceAll("[\u00ab\u00bb]", "")
                .replace("::", ".")
                .replaceAll("(?<=.)[#/]", ".")
                .replace(' ', '_');
    }
}

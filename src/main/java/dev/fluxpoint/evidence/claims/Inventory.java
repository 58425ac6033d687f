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
import java.util.Optional;
import java.util.Set;

/** The obligations that a file holds, whatever its language. */
final class Inventory {
    private static final Set<String> STATEMENTS = Set.of("theorem", "helper", "INVARIANT", "PROPERTY");
    private static final Set<String> SILENT_FAMILIES = Set.of("body", "safety", "member");
    /** Where a statement is all that is promised. A harness or a JML method is checked for crashes too. */
    private static final Set<String> STATED = Set.of("lean", "coq", "isabelle", "dafny", "tla");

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
            if (isCitable(language.id(), fact)) {
                String fault = fact.parts("hatch").stream()
                        .filter(hatch ->
                                HOLLOW.stream().anyMatch(rule -> hatch.text().startsWith(rule.id() + " ")))
                        .map(hatch -> hatch.text().startsWith(JavaRules.VACUOUS.id()) ? "cannot fail" : "is not proved")
                        .findFirst()
                        .or(() -> Optional.of("cannot fail").filter(any -> saysNothing(language.id(), path, fact)))
                        .orElse(built ? "" : "is in a file that the prover does not check");
                items.add(new Item(List.of(fact.text()), fault, true));
            }
        }
        return items;
    }

    /** Lean's propositions can be cited too, and Dafny's predicates and whatever it verifies under a precondition. */
    private static boolean isCitable(String language, Fact fact) {
        String text = fact.part("text").map(Fact::text).orElse("");
        if (fact.kind().equals("definition")) {
            return switch (language) {
                case "lean" ->
                    fact.parts("signature").stream()
                            .anyMatch(type -> type.text().contains("Prop"));
                case "dafny" -> text.matches("(?s)[^(]*\\bpredicate\\b.*|[^{]*: bool\\b.*");
                default -> false;
            };
        }
        boolean silent = fact.parts("family").stream().anyMatch(family -> SILENT_FAMILIES.contains(family.text()));
        return STATEMENTS.contains(fact.kind())
                && (!silent || (language.equals("dafny") && text.contains(" requires ")));
    }

    /** What a model lists is defined by the module of the same name. */
    private boolean saysNothing(String language, String path, Fact fact) {
        if (path.endsWith(".cfg")) {
            return revision.facts(language, path.replaceFirst("cfg$", "tla")).stream()
                    .anyMatch(defined -> defined.text().endsWith("." + fact.text()) && showsTruth(defined));
        }
        return STATED.contains(language) && showsTruth(fact);
    }

    private static boolean showsTruth(Fact fact) {
        List<Fact> shown = fact.parts("shows");
        return !shown.isEmpty() && shown.stream().allMatch(claim -> claim.text().equalsIgnoreCase("true"));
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

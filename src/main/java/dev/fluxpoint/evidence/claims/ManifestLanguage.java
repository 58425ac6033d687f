package dev.fluxpoint.evidence.claims;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Measure;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Holds the manifest of attack classes itself: a class may only come, and a waiver only go. */
final class ManifestLanguage implements Language {
    private static final String DEMAND = "demand";
    private static final String WAIVER = "waiver";

    private final List<Language> languages;

    ManifestLanguage(List<Language> languages) {
        this.languages = languages;
    }

    @Override
    public String id() {
        return "attack-classes";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return List.of(ClaimRules.REMOVED, ClaimRules.WAIVED, ClaimRules.WAIVER_ADDED);
    }

    @Override
    public boolean reads(String path) {
        return path.equals(Manifest.FILE);
    }

    @Override
    public List<Fact> read(Source source) {
        Manifest manifest = Manifest.parse(source.bytes());
        List<Fact> facts = new ArrayList<>();
        manifest.taxonomies()
                .forEach((language, classes) -> classes.forEach((id, reason) -> facts.add(new Fact(
                        DEMAND,
                        Attacks.subject(language, id),
                        0,
                        Attacks.isReasoned(reason) ? List.of(new Fact(WAIVER, reason, 0)) : List.of()))));
        if (manifest.requiresAll()) {
            new TreeSet<>(manifest.languages())
                    .forEach(language -> facts.add(new Fact(DEMAND, "requireAllLanguages:" + language, 0)));
        }
        return facts;
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        if (!changed.contains(Manifest.FILE)) {
            return Comparison.NONE;
        }
        Map<String, Fact> old = demands(before);
        Map<String, Fact> now = demands(after);
        List<Hatch> waivers = new ArrayList<>();
        now.forEach((subject, demand) -> {
            if (old.containsKey(subject) && old.get(subject).part(WAIVER).isEmpty()) {
                demand.part(WAIVER)
                        .ifPresent(waiver -> waivers.add(new Hatch(
                                hadTest(before, subject) ? ClaimRules.WAIVED : ClaimRules.WAIVER_ADDED,
                                site(subject),
                                subject,
                                waiver.text(),
                                List.of(subject),
                                "")));
            }
        });
        return new Comparison(
                new Evidence(List.of(), List.of(), measures(old)), new Evidence(waivers, List.of(), measures(now)));
    }

    private boolean hadTest(Revision before, String subject) {
        String[] parts = subject.split(":", 3);
        return new Attacks(new Inventory(languages, before), parts[1], Set.of(parts[2]))
                .testsOf(parts[2]).stream().anyMatch(test -> test.fault().isEmpty());
    }

    private Map<String, Fact> demands(Revision revision) {
        Map<String, Fact> demands = new TreeMap<>();
        revision.facts(id(), Manifest.FILE).forEach(fact -> demands.put(fact.text(), fact));
        return demands;
    }

    private static List<Measure> measures(Map<String, Fact> demands) {
        return demands.keySet().stream()
                .map(subject -> new Measure(
                        ClaimRules.REMOVED, site(subject), subject, BigDecimal.ONE, Measure.Better.HIGHER, subject))
                .toList();
    }

    private static Site site(String subject) {
        return new Site(Manifest.FILE, 0, subject);
    }
}

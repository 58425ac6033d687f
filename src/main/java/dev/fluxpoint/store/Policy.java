package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.repo.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a repository has chosen.
 *
 * @param since the ref to compare with, or empty for the baseline
 * @param severities by rule id
 * @param verify the command that builds and tests the repository, or empty
 * @param sections the settings of each {@link Section}, by its key
 */
public record Policy(
        String since,
        Map<String, Severity> severities,
        List<Glob> excludes,
        String verify,
        Map<String, List<Fact>> sections) {
    public static final String FILE = Tree.STORE + "config.yaml";
    public static final Policy DEFAULT = new Policy("", Map.of(), List.of(), "", Map.of());

    public Policy {
        severities = Map.copyOf(severities);
        excludes = List.copyOf(excludes);
        sections = Map.copyOf(sections);
    }

    /** Empty when the policy lacks the key. */
    public List<Fact> settings(Section section) {
        return sections.getOrDefault(section.key(), List.of());
    }

    public Severity severity(Rule rule) {
        return severities.getOrDefault(rule.id(), rule.severity());
    }

    public boolean isExcluded(String path) {
        for (Glob glob : excludes) {
            if (glob.matches(path)) {
                return true;
            }
        }
        return false;
    }

    List<Fact> facts() {
        List<Fact> facts = new ArrayList<>();
        facts.add(new Fact("since", since, 0));
        new TreeMap<>(severities).forEach((rule, level) -> facts.add(new Fact("severity", rule + " " + level.id(), 0)));
        excludes.stream().map(Glob::toString).sorted().forEach(glob -> facts.add(new Fact("exclude", glob, 0)));
        facts.add(new Fact("verify", verify, 0));
        new TreeMap<>(sections).forEach((key, settings) -> facts.add(new Fact("section", key, 0, settings)));
        facts.removeIf(fact -> fact.text().isEmpty());
        return facts;
    }

    static Policy of(List<Fact> facts) {
        Fact all = new Fact("policy", "", 0, facts);
        Map<String, Severity> severities = new TreeMap<>();
        for (Fact fact : all.parts("severity")) {
            int space = fact.text().lastIndexOf(' ');
            Severity level = Severity.valueOf(fact.text().substring(space + 1).toUpperCase(Locale.ROOT));
            severities.put(fact.text().substring(0, Math.max(0, space)), level);
        }
        Map<String, List<Fact>> sections = new TreeMap<>();
        all.parts("section").forEach(section -> sections.put(section.text(), section.parts()));
        return new Policy(
                all.part("since").map(Fact::text).orElse(""),
                severities,
                all.parts("exclude").stream().map(fact -> new Glob(fact.text())).toList(),
                all.part("verify").map(Fact::text).orElse(""),
                sections);
    }
}

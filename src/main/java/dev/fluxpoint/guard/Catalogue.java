package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Section;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** All that supplies facts to the engine. */
record Catalogue(List<Language> languages, List<Gauge> gauges) {
    static Catalogue standard() {
        List<Language> languages = new ArrayList<>(Languages.ALL);
        for (Gauge gauge : Gauges.ALL) {
            languages.addAll(gauge.languages());
        }
        return new Catalogue(languages, Gauges.ALL);
    }

    List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        for (Gauge gauge : gauges) {
            sections.addAll(gauge.sections());
        }
        return sections;
    }

    /** By id, sorted. */
    Map<String, Rule> rules() {
        Map<String, Rule> rules = new TreeMap<>();
        rules.put(Rules.PIPELINE_BROKEN.id(), Rules.PIPELINE_BROKEN);
        Rules.OWN.forEach(rule -> rules.put(rule.id(), rule));
        languages.forEach(language -> language.rules().forEach(rule -> rules.putIfAbsent(rule.id(), rule)));
        gauges.forEach(gauge -> gauge.rules().forEach(rule -> rules.putIfAbsent(rule.id(), rule)));
        return rules;
    }

    /** The ids of the rules whose severity cannot be set. */
    Set<String> fixed() {
        Set<String> fixed = new HashSet<>();
        Rules.OWN.forEach(rule -> fixed.add(rule.id()));
        gauges.forEach(gauge -> gauge.fixed().forEach(rule -> fixed.add(rule.id())));
        return fixed;
    }

    Set<String> guards() {
        Set<String> guards = new TreeSet<>(List.of(Rule.PROOF_GUARD, Rule.SPEC_GUARD));
        rules().values().forEach(rule -> guards.add(rule.guard()));
        return guards;
    }

    /** The version of each gauge, and of each language if {@code withSources}. */
    Map<String, Integer> versions(boolean withSources) {
        Map<String, Integer> versions = new HashMap<>();
        gauges.forEach(gauge -> versions.put(gauge.id(), gauge.version()));
        if (withSources) {
            languages.forEach(language -> versions.put(language.id(), language.version()));
        }
        return versions;
    }

    boolean isSource(String path) {
        for (Language language : languages) {
            if (reads(language, path)) {
                return true;
            }
        }
        return false;
    }

    /** The paths that the language of that id reads, in the order given. */
    Set<String> readBy(String id, Collection<String> paths) {
        Set<String> read = new LinkedHashSet<>();
        for (Language language : languages) {
            if (language.id().equals(id)) {
                for (String path : paths) {
                    if (reads(language, path)) {
                        read.add(path);
                    }
                }
            }
        }
        return read;
    }

    private static boolean reads(Language language, String path) {
        return !path.startsWith(Tree.STORE) && language.reads(path);
    }
}

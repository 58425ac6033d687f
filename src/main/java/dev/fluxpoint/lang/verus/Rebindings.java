package dev.fluxpoint.lang.verus;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Site;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a name in a statement that is now taken from another module, which defines it otherwise. */
final class Rebindings {
    private static final String NAMES = "names";

    private final String language;
    private final Revision after;
    private final Map<String, Map<String, Fact>> definitions = new HashMap<>();

    Rebindings(String language, Revision after) {
        this.language = language;
        this.after = after;
    }

    static Fact fact(String module, Set<String> names) {
        return new Fact(Imports.IMPORT, module, 1, List.of(new Fact(NAMES, String.join(" ", names), 1)));
    }

    void compare(String path, List<Fact> old, Verdicts verdicts) {
        List<Fact> now = after.facts(language, path);
        List<Fact> closed = onlyIn(old, now);
        List<Fact> opened = closed.isEmpty() ? List.of() : onlyIn(now, old);
        if (opened.isEmpty()) {
            return;
        }
        Set<String> stated = stated(old);
        stated.retainAll(stated(now));
        Map<String, Fact> was = meanings(closed);
        meanings(opened).forEach((name, is) -> {
            Fact meant = was.get(name);
            if (meant != null && stated.contains(name) && !keys(meant).equals(keys(is))) {
                verdicts.loss(ProofRules.DEFINITION_CHANGED, new Site(path, 1, name), text(meant), text(is));
            }
        });
    }

    private static List<Fact> onlyIn(List<Fact> facts, List<Fact> others) {
        Map<String, Fact> kept = new HashMap<>();
        others.stream().filter(Rebindings::isImport).forEach(fact -> kept.put(fact.text(), fact));
        return facts.stream()
                .filter(fact ->
                        isImport(fact) && !(kept.containsKey(fact.text()) && fact.sameAs(kept.get(fact.text()))))
                .toList();
    }

    private static boolean isImport(Fact fact) {
        return fact.kind().equals(Imports.IMPORT);
    }

    private static Set<String> stated(List<Fact> facts) {
        return facts.stream()
                .flatMap(fact -> keys(fact).stream())
                .flatMap(key -> Stream.of(key.split(" ", -1)))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static List<String> keys(Fact declaration) {
        return declaration.parts().stream()
                .filter(part -> part.kind().matches("given|shows"))
                .map(Fact::text)
                .toList();
    }

    private static String text(Fact definition) {
        return definition.part("text").orElse(definition).text();
    }

    private Map<String, Fact> meanings(List<Fact> imports) {
        Map<String, Fact> meanings = new TreeMap<>();
        for (Fact module : imports) {
            Set<String> names = Tokens.words(module.part(NAMES).orElseThrow().text());
            definitions.computeIfAbsent(module.text(), this::definedBy).forEach((name, definition) -> {
                if (names.contains(name) || names.contains("*")) {
                    meanings.put(name, definition);
                }
            });
        }
        return meanings;
    }

    /** The definitions in the file of that name, and in the inline modules of that name. */
    private Map<String, Fact> definedBy(String module) {
        Map<String, Fact> found = new HashMap<>();
        for (String path : after.paths(language)) {
            if (("/" + path).endsWith("/" + module + ".rs") || ("/" + path).endsWith("/" + module + "/mod.rs")) {
                collect(path, "", found);
            }
        }
        if (found.isEmpty()) {
            after.mentioning(language, Set.of(module)).forEach(path -> collect(path, module + ".", found));
        }
        return found;
    }

    private void collect(String path, String prefix, Map<String, Fact> into) {
        for (Fact fact : after.facts(language, path)) {
            if (fact.kind().equals("definition") && fact.text().startsWith(prefix)) {
                into.put(fact.text().substring(prefix.length()), fact);
            }
        }
    }
}

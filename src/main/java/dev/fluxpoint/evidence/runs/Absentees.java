package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.store.Section;
import dev.fluxpoint.store.Yaml;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The policy's list of tests that may stay out of a run for a cause that no file of the repository shows. */
final class Absentees implements Section {
    private static final String KIND = "test";

    @Override
    public String key() {
        return "may-not-run";
    }

    @Override
    public List<Fact> read(Yaml value) {
        Set<String> patterns = new TreeSet<>();
        for (Yaml item : value.items()) {
            String pattern = item.text().strip();
            if (!pattern.matches("[\\p{javaJavaIdentifierPart}.*]+(#[\\p{javaJavaIdentifierPart}*]+)?")) {
                throw item.wrong("`" + pattern
                        + "` names no test. Write a qualified class, or class#method, with * as the only wildcard.");
            }
            patterns.add(pattern.replace('$', '.'));
        }
        return patterns.stream().map(pattern -> new Fact(KIND, pattern, 0)).toList();
    }

    @Override
    public List<Loosening> compare(List<Fact> before, List<Fact> after) {
        return after.stream()
                .filter(pattern -> !allow(before, pattern.text()))
                .map(pattern -> new Loosening("", "", pattern.text(), true))
                .toList();
    }

    /** A class takes in its methods and nested classes. */
    static boolean allow(List<Fact> patterns, String subject) {
        return patterns.stream()
                .anyMatch(pattern ->
                        subject.matches(Pattern.quote(pattern.text()).replace("*", "\\E.*\\Q") + "([.#].*)?"));
    }
}

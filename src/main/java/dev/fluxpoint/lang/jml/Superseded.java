package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.contract.Family;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A revision in which a {@code .jml} file has taken the place of the specifications in the source of its class. */
final class Superseded implements Revision {
    private final Revision revision;
    private final Map<String, List<String>> specifications;

    Superseded(Revision revision, String language) {
        this.revision = revision;
        specifications = revision.paths(language).stream()
                .filter(path -> path.endsWith(".jml"))
                .collect(Collectors.groupingBy(Superseded::className));
    }

    static String className(String path) {
        return path.substring(path.lastIndexOf('/') + 1, path.lastIndexOf('.'));
    }

    @Override
    public List<Fact> facts(String language, String path) {
        List<Fact> facts = revision.facts(language, path);
        boolean replaced = !facts.isEmpty()
                && path.endsWith(".java")
                && specifications.getOrDefault(className(path), List.of()).stream()
                        .flatMap(other ->
                                revision.facts(language, other).stream().limit(1))
                        .anyMatch(facts.get(0)::sameAs);
        return replaced ? facts.stream().filter(Superseded::isInBody).toList() : facts;
    }

    private static boolean isInBody(Fact fact) {
        return !fact.kind().matches("theorem|helper") || Family.BODY.has(fact) || Family.ASSERTIONS.has(fact);
    }

    @Override
    public Set<String> paths(String language) {
        return revision.paths(language);
    }

    @Override
    public Set<String> mentioning(String language, Set<String> words) {
        return revision.mentioning(
                language, words.stream().map(word -> word.replace("~", "")).collect(Collectors.toSet()));
    }

    @Override
    public void prefetch(String language, Set<String> paths) {
        revision.prefetch(language, paths);
    }
}

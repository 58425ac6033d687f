package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A {@link Declaration} read back from its fact, with its file. */
record Entry(String path, Role role, Fact fact) {
    static final String TEXT = "text";
    static final String FAMILY = "family";
    static final String PREMISE = "given";
    static final String CONCLUSION = "shows";
    static final String CONTENT = "content";
    static final String REACHED_BY = "reached-by";
    static final String OPENS = "opens";
    static final String CITES = "cites";
    static final String HATCH = "hatch";

    private static final Map<String, Role> ROLES =
            Arrays.stream(Role.values()).collect(Collectors.toMap(Role::id, role -> role));

    static List<Entry> in(Revision revision, String language, Set<String> paths) {
        revision.prefetch(language, paths);
        List<Entry> entries = new ArrayList<>();
        for (String path : paths) {
            for (Fact fact : revision.facts(language, path)) {
                Role role = ROLES.get(fact.kind());
                if (role != null) {
                    entries.add(new Entry(path, role, fact));
                }
            }
        }
        return entries;
    }

    static boolean isOne(Fact fact) {
        return ROLES.containsKey(fact.kind());
    }

    String name() {
        return fact.text();
    }

    String simpleName() {
        return name().substring(name().lastIndexOf('.') + 1);
    }

    /** With its last dot. */
    String namespace() {
        return name().substring(0, name().lastIndexOf('.') + 1);
    }

    String id() {
        return path + "\0" + name();
    }

    Site site() {
        return new Site(path, fact.line(), name().isEmpty() ? path : name());
    }

    boolean isTheorem() {
        return role == Role.THEOREM || role == Role.HELPER;
    }

    String text() {
        return one(TEXT).isEmpty() ? name() : one(TEXT);
    }

    String one(String kind) {
        return fact.part(kind).map(Fact::text).orElse("");
    }

    List<String> all(String kind) {
        return fact.parts(kind).stream().map(Fact::text).toList();
    }

    /** All that it says, without its name. */
    String content(UnaryOperator<String> respell) {
        return Stream.of(PREMISE, CONCLUSION, CONTENT)
                .flatMap(kind -> all(kind).stream().map(key -> kind + " " + respell.apply(key)))
                .sorted()
                .collect(Collectors.joining("\n"));
    }

    /** The names and operators that a theorem concludes, without qualifiers, variables, brackets or order. */
    String outline(UnaryOperator<String> respell) {
        return !isTheorem()
                ? ""
                : all(CONCLUSION).stream()
                        .flatMap(key -> Stream.of(respell.apply(key).split(" ", -1)))
                        .map(word -> word.substring(word.lastIndexOf('.') + 1))
                        .filter(word -> !word.matches("|[$%].*|[():<>≤≥]|[<>]=|\\p{L}s?|\\p{Lu}.*"))
                        .sorted()
                        .collect(Collectors.joining(" "));
    }

    /** Whether the namespace of the other is open around it. */
    boolean opens(Entry other) {
        return Stream.of(one(OPENS).split(" ", -1))
                .anyMatch(opened -> !opened.isEmpty() && ("." + other.namespace()).endsWith("." + opened + "."));
    }

    List<String> triggers() {
        return one(REACHED_BY).isEmpty() ? List.of(simpleName()) : all(REACHED_BY);
    }

    /** Whether its statement holds each of these words or phrases whole. */
    boolean states(List<String> phrases) {
        String keys = Stream.concat(all(PREMISE).stream(), all(CONCLUSION).stream())
                .collect(Collectors.joining(" ", " ", " "));
        return phrases.stream().allMatch(phrase -> keys.contains(" " + phrase + " "));
    }

    /** The words of its parts of those kinds; a dotted name gives each of its parts too. */
    Set<String> words(String... kinds) {
        Set<String> words = new HashSet<>();
        for (String kind : kinds) {
            for (String key : all(kind)) {
                for (String word : key.split(" ", -1)) {
                    words.add(word);
                    if (word.indexOf('.') >= 0) {
                        Collections.addAll(words, word.split("\\."));
                    }
                }
            }
        }
        return words;
    }

    boolean has(Rule rule) {
        return all(HATCH).stream().anyMatch(hatch -> hatch.startsWith(rule.id() + " "));
    }
}

package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Rereading;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Pairing.Pair;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Both revisions with each definition under one name: its new one, without the qualifier that a move has changed. Which
 * definition became which is a guess, but names are replaced one to one and wherever they are used, so no statement
 * changes its meaning, and a wrong guess hides nothing.
 */
final class Renaming {
    private static final Set<String> WORDED =
            Set.of(Entry.PREMISE, Entry.CONCLUSION, Entry.CITES, Entry.HATCH, Entry.REACHED_BY);

    /** What a function owes by being declared is known by a digest of its name, in which no word can be replaced. */
    private static final Pattern OWN_NAME = Pattern.compile("^(\\w+:)\\p{XDigit}{16}$");

    private final String language;
    private final Revision before;
    private final Revision after;
    private final Set<String> changed;
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Pair<Entry>> displaced = new HashMap<>();
    private final Set<String> heirs = new HashSet<>();

    Renaming(String language, Revision before, Revision after, Set<String> changed) {
        this.language = language;
        this.before = before;
        this.after = after;
        this.changed = changed;
        List<Entry> old = Entry.in(before, language, changed);
        List<Entry> now = old.isEmpty() ? List.of() : Entry.in(after, language, changed);
        Map<String, List<Entry>> was = definitions(old);
        Map<String, List<Entry>> is = definitions(now);
        Function<Entry, String> content = entry -> entry.content(key -> key);
        Function<Entry, String> shape = entry -> shape(entry, was.keySet(), is.keySet());
        new Pairing<>(unique(was), unique(is))
                        .by(entry -> entry.simpleName() + "\0" + content.apply(entry))
                        .by(entry -> entry.simpleName() + "\0" + shape.apply(entry))
                        .by(content)
                        .by(shape)
                        .by(Entry::simpleName)
                        .pairs()
                        .stream()
                        .filter(pair -> !pair.before().id().equals(pair.after().id()))
                        .forEach(pair -> displaced.put(pair.before().simpleName(), pair));
        displaced.forEach((name, pair) -> names.put(name, pair.after().simpleName()));
        if (!names.isEmpty()) {
            leaveOutShared();
            Rereading.keepOneToOne(names, words(old), is.keySet());
            heirs.addAll(names.values());
        }
    }

    boolean isEmpty() {
        return names.isEmpty();
    }

    Revision before() {
        Map<String, String> former = new HashMap<>();
        names.forEach((name, now) -> former.put(now, name));
        return respelt(before, Pair::before, names, former);
    }

    Revision after() {
        return respelt(after, Pair::after, Map.of(), Map.of());
    }

    /** A file that was not touched means by each name what it did before. */
    private void leaveOutShared() {
        Set<String> involved = new HashSet<>(names.keySet());
        involved.addAll(names.values());
        Set<String> others = new HashSet<>(after.mentioning(language, involved));
        others.removeAll(changed);
        List<Entry> untouched = Entry.in(after, language, others);
        Set<String> fixed = words(untouched);
        Set<String> namesakes = definitions(untouched).keySet();
        names.entrySet()
                .removeIf(name -> name.getKey().equals(name.getValue())
                        ? namesakes.contains(name.getKey())
                        : fixed.contains(name.getKey()) || fixed.contains(name.getValue()));
    }

    private Revision respelt(
            Revision revision,
            Function<Pair<Entry>, Entry> side,
            Map<String, String> renames,
            Map<String, String> former) {
        Map<String, String> qualified = new HashMap<>();
        displaced.values().stream()
                .filter(pair -> names.containsKey(pair.before().simpleName()))
                .map(side)
                .forEach(entry ->
                        qualified.put(entry.simpleName(), "." + Imports.dotted(entry.path()) + "." + entry.name()));
        UnaryOperator<String> respell = key -> Stream.of(key.split(" ", -1))
                .map(word -> word(word, qualified, renames))
                .collect(Collectors.joining(" "));
        return new Restated(
                language, revision, changed, fact -> Entry.isOne(fact) ? fact(fact, respell, renames) : fact, former);
    }

    private Fact fact(Fact fact, UnaryOperator<String> respell, Map<String, String> renames) {
        String[] halves = fact.text().split("#", 2);
        String name = word(halves[0], Map.of(), renames);
        String simple = name.substring(name.lastIndexOf('.') + 1);
        boolean renamed = Stream.of(name.split("\\.", -1)).anyMatch(heirs::contains);
        UnaryOperator<String> key = text -> renamed
                ? OWN_NAME.matcher(respell.apply(text)).replaceFirst("$1" + Digest.of(simple))
                : respell.apply(text);
        List<Fact> parts = fact.parts().stream()
                .map(part -> WORDED.contains(part.kind())
                        ? new Fact(part.kind(), key.apply(part.text()), part.line(), part.parts())
                        : part)
                .toList();
        String suffix =
                halves.length == 1 ? "" : "#" + (renamed ? halves[1].replaceFirst("^\\p{XDigit}{6}$", "") : halves[1]);
        return new Fact(fact.kind(), name + suffix, fact.line(), parts);
    }

    private static String word(String word, Map<String, String> qualified, Map<String, String> renames) {
        String simple = word.substring(word.lastIndexOf('.') + 1);
        String brief = qualified.getOrDefault(simple, "").endsWith("." + word) ? simple : word;
        return Stream.of(brief.split("\\.", -1))
                .map(part -> renames.getOrDefault(part, part))
                .collect(Collectors.joining("."));
    }

    /** What a definition is made of, whatever the other definitions are called and however it is worded. */
    private static String shape(Entry entry, Set<String> was, Set<String> is) {
        if (entry.role() == Role.CODE) {
            return entry.content(key -> key);
        }
        return entry.all(Entry.CONCLUSION).stream()
                .flatMap(key -> Stream.of(key.split(" ", -1)))
                .map(word -> word.substring(word.lastIndexOf('.') + 1))
                .filter(word -> !word.matches("|[$%].*|[():,|<>≤≥]|[<>]=|==>"))
                .map(word -> was.contains(word) || is.contains(word) ? "_" : word)
                .sorted()
                .collect(Collectors.joining(" "));
    }

    private static Map<String, List<Entry>> definitions(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.role() == Role.DEFINITION || entry.role() == Role.CODE)
                .collect(Collectors.groupingBy(Entry::simpleName));
    }

    private static List<Entry> unique(Map<String, List<Entry>> definitions) {
        return definitions.values().stream()
                .filter(namesakes -> namesakes.size() == 1)
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Entry::path)
                        .thenComparing(entry -> entry.fact().line()))
                .toList();
    }

    private static Set<String> words(Collection<Entry> entries) {
        Set<String> words = new HashSet<>();
        for (Entry entry : entries) {
            words.add(entry.simpleName());
            words.addAll(entry.words(Entry.PREMISE, Entry.CONCLUSION));
        }
        return words;
    }
}

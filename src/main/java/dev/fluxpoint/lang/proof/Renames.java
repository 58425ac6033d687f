package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Pairing.Pair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the theorems that differ only in the names of code. Code may change freely, so a function that was both renamed
 * and edited is known by the statements that name it.
 */
final class Renames {
    private static final Pattern WORDS = Pattern.compile("[ .\n]");

    /** Each old theorem with the one that says the same in the new names. */
    final List<Pair<Entry>> theorems = new ArrayList<>();
    /** Each function that is gone with the one that took its place. */
    final List<Pair<Entry>> code = new ArrayList<>();

    private final Map<String, Entry> gone;
    private final Map<String, Entry> added;
    private final Map<String, String> names = new HashMap<>();
    private final Set<String> masked = new HashSet<>();

    Renames(Pairing<Entry> pairing) {
        gone = bySimpleName(pairing.gone());
        added = bySimpleName(pairing.added());
        List<Entry> before = new ArrayList<>(pairing.gone());
        List<Entry> after = new ArrayList<>(pairing.added());
        for (Pair<Entry> pair : pairing.pairs()) {
            if (!pair.before().isTheorem()
                    && !pair.before().simpleName().equals(pair.after().simpleName())) {
                names.put(pair.before().simpleName(), pair.after().simpleName());
            } else if (!pair.before().fact().sameAs(pair.after().fact())) {
                before.add(pair.before());
                after.add(pair.after());
            }
        }
        Stream.of(gone.keySet(), added.keySet(), names.keySet(), names.values()).forEach(masked::addAll);
        if (!masked.isEmpty()) {
            new Pairing<>(before, after)
                            .by(entry -> mask(entry).isEmpty() ? "" : entry.name() + "\0" + mask(entry))
                            .by(this::mask)
                            .pairs()
                            .stream()
                            .filter(this::follows)
                            .forEach(theorems::add);
        }
    }

    private static Map<String, Entry> bySimpleName(List<Entry> entries) {
        return entries.stream()
                .filter(entry -> entry.role() == Role.CODE && !entry.has(ProofRules.AXIOM))
                .collect(Collectors.toMap(Entry::simpleName, entry -> entry, (first, other) -> first, HashMap::new));
    }

    private static List<String> words(Entry theorem) {
        return List.of(WORDS.split(
                String.join("\n", theorem.all(Entry.PREMISE)) + "\n\n"
                        + String.join("\n", theorem.all(Entry.CONCLUSION)),
                -1));
    }

    /** Empty unless it is a theorem that holds one of the names. */
    private String mask(Entry entry) {
        List<String> words = entry.isTheorem() ? words(entry) : List.of();
        return Collections.disjoint(masked, words)
                ? ""
                : words.stream()
                        .map(word -> masked.contains(word) ? "\0" : word)
                        .collect(Collectors.joining(" "));
    }

    private boolean follows(Pair<Entry> pair) {
        List<String> was = words(pair.before());
        List<String> is = words(pair.after());
        return !was.equals(is)
                && IntStream.range(0, was.size())
                        .allMatch(i -> was.get(i).equals(is.get(i)) || became(was.get(i), is.get(i)));
    }

    private boolean became(String was, String is) {
        Entry old = gone.get(was);
        Entry now = added.get(is);
        if (old != null && now != null && old.path().equals(now.path())) {
            code.add(new Pair<>(old, now));
            gone.remove(was);
            added.remove(is);
            names.put(was, is);
        }
        return is.equals(names.get(was));
    }
}

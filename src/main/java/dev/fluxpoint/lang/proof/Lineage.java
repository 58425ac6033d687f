package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Pairing.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Which new declaration each old one of the changed files became, and the renames that follow from that. */
final class Lineage {
    final List<Entry> before;
    final List<Entry> after;
    final Pairing<Entry> pairing;
    /** The theorems that differ only in the names of code, even where a namesake keeps the old name. */
    final List<Pair<Entry>> respelt;

    private final Map<String, List<Entry>> files;
    private final Map<String, String> renames = new HashMap<>();
    private final Set<String> deleted = new HashSet<>();
    private final IdentityHashMap<Entry, Entry> partners = new IdentityHashMap<>();
    private final IdentityHashMap<Entry, Entry> heirs = new IdentityHashMap<>();

    Lineage(List<Entry> before, List<Entry> after) {
        this.before = before;
        this.after = after;
        this.files = after.stream().collect(Collectors.groupingBy(Entry::path));
        pairing = new Pairing<>(before, after)
                .by(entry -> entry.id() + "\0" + entry.content(key -> key) + entry.all(Entry.HATCH))
                .by(entry -> entry.id() + "\0" + entry.content(key -> key))
                .by(Entry::id)
                .by(entry -> entry.name().isEmpty() ? "" : entry.name() + "\0" + entry.content(key -> key))
                .by(Entry::name);
        Set<String> kept = new HashSet<>();
        after.forEach(entry -> kept.add(entry.simpleName()));
        followRenames(kept);
        Renames inferred = new Renames(pairing);
        pairing.with(inferred.code);
        respelt = inferred.theorems;
        followRenames(kept);
        pairing.by(entry -> entry.path() + "\0" + entry.simpleName());
        pairing.by(entry -> entry.isTheorem() ? "" : String.join(" ", entry.triggers()));
        for (Pair<Entry> pair : pairing.pairs()) {
            partners.put(pair.before(), pair.after());
            partners.put(pair.after(), pair.before());
        }
        pairing.gone().stream()
                .filter(old -> !kept.contains(old.simpleName()) && old.role() == Role.CODE)
                .forEach(old -> deleted.add(old.simpleName()));
        noteHeirsOfConclusions();
    }

    /** A theorem that is split or merged leaves its conclusions to others. */
    private void noteHeirsOfConclusions() {
        Map<String, Entry> left = new HashMap<>();
        for (Entry old : before) {
            Entry now = partner(old);
            if (old.isTheorem() && (now == null || !old.fact().sameAs(now.fact()))) {
                Set<String> kept = new HashSet<>(now == null ? List.of() : now.all(Entry.CONCLUSION));
                old.all(Entry.CONCLUSION).stream()
                        .map(this::respell)
                        .filter(key -> !kept.contains(key))
                        .forEach(key -> left.putIfAbsent(key, old));
            }
        }
        for (Entry now : pairing.added()) {
            now.all(Entry.CONCLUSION).stream()
                    .filter(key -> now.isTheorem() && left.containsKey(key))
                    .findFirst()
                    .ifPresent(key -> heirs.put(now, left.get(key)));
        }
    }

    void noteHeir(Pair<Entry> theorems) {
        heirs.put(theorems.after(), theorems.before());
    }

    /** Each new theorem that answers for an old one, with that one; and all else that is paired. */
    List<Pair<Entry>> descents() {
        List<Pair<Entry>> descents = new ArrayList<>(pairing.pairs());
        after.stream()
                .filter(heirs::containsKey)
                .forEach(now -> descents.add(new Pair<>(heirs.getOrDefault(now, now), now)));
        return descents;
    }

    /** Whether a declaration of the new side is an old one, or answers for what an old one said. */
    boolean hasPast(Entry now) {
        return partners.containsKey(now) || heirs.containsKey(now);
    }

    /** Such a one has no old text to compare. */
    boolean isOnlyHeir(Entry now) {
        return heirs.containsKey(now) && !partners.containsKey(now);
    }

    private void followRenames(Set<String> kept) {
        int known;
        do {
            known = renames.size();
            pairing.by(old -> old.content(this::respell), now -> now.content(key -> key));
            for (Pair<Entry> pair : pairing.pairs()) {
                if (!pair.before().isTheorem() && !kept.contains(pair.before().simpleName())) {
                    renames.put(pair.before().simpleName(), pair.after().simpleName());
                }
            }
        } while (renames.size() > known);
    }

    List<Entry> afterIn(String path) {
        return files.getOrDefault(path, List.of());
    }

    /** The same declaration on the other side. */
    @Nullable
    Entry partner(Entry entry) {
        return partners.get(entry);
    }

    /** Whether it is gone, along with code that it spoke of. */
    boolean isOrphan(Entry old) {
        return partner(old) == null && !Collections.disjoint(old.words(Entry.CONCLUSION), deleted);
    }

    /** An old key, with the new names of what was renamed. */
    String respell(String key) {
        if (renames.isEmpty()) {
            return key;
        }
        return Arrays.stream(key.split(" ", -1))
                .map(word -> Arrays.stream(word.split("\\.", -1))
                        .map(part -> renames.getOrDefault(part, part))
                        .collect(Collectors.joining(".")))
                .collect(Collectors.joining(" "));
    }

    /** Where an old file's declarations are now: the file itself, unless it is gone. */
    String destination(String path) {
        if (files.containsKey(path)) {
            return path;
        }
        return pairing.pairs().stream()
                .filter(pair -> pair.before().path().equals(path))
                .map(pair -> pair.after().path())
                .findFirst()
                .orElse(path);
    }
}

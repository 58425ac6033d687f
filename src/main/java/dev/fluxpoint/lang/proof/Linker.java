package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Pairing.Pair;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns the declarations of one language's changed files into obligations and hatches. */
final class Linker {
    private static final int MOST_TRIED = 100;

    private final ProofLanguage language;
    private final String id;
    private final Revision before;
    private final Revision after;
    private final Set<String> changed;
    private final Lineage lineage;
    private final Wording wording;

    Linker(ProofLanguage language, Revision before, Revision after, Set<String> changed) {
        this.language = language;
        this.id = language.id();
        this.before = before;
        this.after = after;
        this.changed = changed;
        this.lineage = new Lineage(Entry.in(before, id, changed), Entry.in(after, id, changed));
        this.wording = language.wording(before, after);
    }

    Comparison link() {
        List<Hatch> opened = new ArrayList<>();
        Set<Entry> standing = standing(opened);
        Meanings meanings = new Meanings(
                lineage,
                new Usage(language, after, changed, lineage, Entry.PREMISE, Entry.CONCLUSION),
                wording,
                graph(before),
                graph(after));
        Hatches hatches =
                new Hatches(language.rules(), lineage, new Usage(language, after, changed, lineage, Entry.CITES));
        List<Obligation> old = new ArrayList<>(meanings.before);
        List<Obligation> now = new ArrayList<>(meanings.after);
        opened.addAll(hatches.after);
        lineage.before.stream()
                .filter(entry -> entry.isTheorem() && !standing.contains(entry))
                .forEach(entry -> old.add(obligation(entry, true)));
        lineage.after.stream()
                .filter(entry -> entry.isTheorem() && !standing.contains(entry))
                .forEach(entry -> now.add(obligation(entry, false)));
        if (changed.stream().anyMatch(this::altersBuild)
                || lineage.descents().stream()
                        .anyMatch(pair ->
                                !pair.before().path().equals(pair.after().path()))) {
            opened.addAll(leftBuild());
        }
        return new Comparison(new Evidence(hatches.before, old, List.of()), new Evidence(opened, now, List.of()));
    }

    /** The theorems of both sides that need no comparing, since each new one says all that an old one did. */
    private Set<Entry> standing(List<Hatch> opened) {
        Set<Entry> standing = Collections.newSetFromMap(new IdentityHashMap<>());
        lineage.respelt.stream()
                .filter(pair -> pair.before().role() == pair.after().role()
                        && pair.before().one(Entry.FAMILY).equals(pair.after().one(Entry.FAMILY)))
                .forEach(pair -> Collections.addAll(standing, pair.before(), pair.after()));
        for (Pair<Entry> pair : successions()) {
            boolean stands = !standing.contains(pair.before())
                    && !standing.contains(pair.after())
                    && stands(pair.before(), pair.after());
            if (stands) {
                Collections.addAll(standing, pair.before(), pair.after());
                lineage.noteHeir(pair);
            }
            if (stands || pair.after().equals(lineage.partner(pair.before()))) {
                hidden(pair.before(), pair.after()).ifPresent(opened::add);
            }
        }
        for (Pair<Entry> pair : strays(standing)) {
            if (!standing.contains(pair.before())
                    && !standing.contains(pair.after())
                    && stands(pair.before(), pair.after())) {
                Collections.addAll(standing, pair.before(), pair.after());
                lineage.noteHeir(pair);
                hidden(pair.before(), pair.after()).ifPresent(opened::add);
            }
        }
        return standing;
    }

    private @Nullable ImportGraph graph(Revision revision) {
        return language.importsByPath() ? new ImportGraph(id, revision) : null;
    }

    /** The pairs of the lineage, and the theorems that may have been both renamed and reworded. */
    private List<Pair<Entry>> successions() {
        List<Pair<Entry>> pairs = new ArrayList<>(lineage.pairing.pairs());
        pairs.addAll(byOutline(lineage.pairing.gone(), lineage.pairing.added()));
        return pairs;
    }

    private List<Pair<Entry>> byOutline(List<Entry> old, List<Entry> now) {
        return new Pairing<>(old, now)
                .by(was -> was.outline(lineage::respell), is -> is.outline(key -> key))
                .pairs();
    }

    /**
     * Each theorem that nothing accounts for yet with each new one: it may have been reworded beyond its outline, or
     * have lost its name to another. Where those are many, only the ones of the same outline are tried.
     */
    private List<Pair<Entry>> strays(Set<Entry> standing) {
        Set<Entry> settled = Collections.newSetFromMap(new IdentityHashMap<>());
        settled.addAll(standing);
        lineage.pairing.pairs().stream()
                .filter(pair -> !settled.contains(pair.before())
                        && !settled.contains(pair.after())
                        && pair.before().isTheorem()
                        && pair.after().isTheorem())
                .filter(pair ->
                        new Stated(pair.before()).respelt(lineage::respell).plainlyKeptBy(new Stated(pair.after())))
                .forEach(pair -> Collections.addAll(settled, pair.before(), pair.after()));
        Predicate<Entry> stray = entry -> entry.isTheorem() && !settled.contains(entry);
        Map<String, List<Entry>> fresh =
                lineage.after.stream().filter(stray).collect(Collectors.groupingBy(entry -> entry.one(Entry.FAMILY)));
        List<Pair<Entry>> pairs = new ArrayList<>();
        lineage.before.stream()
                .filter(stray.and(isStripped().negate()))
                .collect(Collectors.groupingBy(entry -> entry.one(Entry.FAMILY), TreeMap::new, Collectors.toList()))
                .forEach((family, old) -> pairs.addAll(candidates(old, fresh.getOrDefault(family, List.of()))));
        return pairs;
    }

    private List<Pair<Entry>> candidates(List<Entry> old, List<Entry> now) {
        return (long) old.size() * now.size() > MOST_TRIED
                ? byOutline(old, now)
                : old.stream()
                        .flatMap(was -> now.stream().map(is -> new Pair<>(was, is)))
                        .toList();
    }

    /** A contract has not moved to another function while its own is still there without one. */
    private Predicate<Entry> isStripped() {
        Set<String> present = new HashSet<>();
        for (Entry now : lineage.after) {
            if (now.isTheorem()) {
                Collections.addAll(present, now.id(), now.id() + "\0" + now.one(Entry.FAMILY));
            }
        }
        return old -> present.contains(old.id()) && !present.contains(old.id() + "\0" + old.one(Entry.FAMILY));
    }

    /** A theorem that can no longer be cited is lost to those who rely on it, though it is still proved. */
    private static Optional<Hatch> hidden(Entry old, Entry now) {
        boolean unnamed = now.simpleName().matches("(example|Goal)@.*");
        boolean lost = old.role() == Role.THEOREM
                && !old.name().contains("@")
                && old.one(Entry.FAMILY).isEmpty()
                && (now.role() == Role.HELPER || unnamed);
        return lost
                ? Optional.of(Hatch.of(
                        ProofRules.THEOREM_REMOVED,
                        now.site(),
                        old.name(),
                        old.name() + (unnamed ? " has lost its name" : " is now private")))
                : Optional.empty();
    }

    private boolean stands(Entry old, Entry now) {
        return old.isTheorem()
                && now.isTheorem()
                && old.one(Entry.FAMILY).equals(now.one(Entry.FAMILY))
                && (old.content(lineage::respell).equals(now.content(key -> key))
                        || wording.keeps(new Stated(old).respelt(lineage::respell), new Stated(now)));
    }

    private boolean lostPremise(Entry now) {
        Entry old = lineage.partner(now);
        return old != null
                && old.all(Entry.PREMISE).size() > now.all(Entry.PREMISE).size()
                && old.all(Entry.PREMISE).containsAll(now.all(Entry.PREMISE))
                && now.all(Entry.CONCLUSION).containsAll(old.all(Entry.CONCLUSION));
    }

    /** With one premise traded for several, their number tells nothing of the direction. */
    private boolean tradedPremise(Entry now) {
        Entry old = lineage.partner(now);
        List<String> is = now.all(Entry.PREMISE);
        List<String> was = old == null
                ? is
                : old.all(Entry.PREMISE).stream().map(lineage::respell).toList();
        return is.size() > was.size() && !is.containsAll(was) && !was.containsAll(is);
    }

    /** A statement that became more general makes one claim to spare, which is the gain. */
    private Obligation obligation(Entry entry, boolean old) {
        Site site = entry.site();
        UnaryOperator<String> respell = old ? lineage::respell : key -> key;
        boolean moreGeneral = !old && lostPremise(entry);
        boolean traded = !old && tradedPremise(entry);
        List<String> keys =
                entry.all(Entry.PREMISE).stream().map(respell).sorted().toList();
        List<Proposition> premises = (traded ? List.of(String.join(", ", keys)) : keys)
                .stream().map(language::proposition).toList();
        String family = entry.one(Entry.FAMILY);
        Obligation.Kind usual = entry.role() == Role.HELPER ? ProofRules.HELPER : ProofRules.THEOREM;
        Obligation.Kind kind = family.isEmpty() ? usual : Setting.kind(family).orElseGet(() -> language.kind(family));
        boolean retires =
                !Objects.equals(kind.rules().get(Loss.RETIRED), kind.rules().get(Loss.REMOVED));
        boolean orphaned = old && retires && lineage.isOrphan(entry);
        List<Claim> claims = new ArrayList<>();
        Step whole = new Step(site, entry.text());
        for (Fact conclusion : entry.fact().parts(Entry.CONCLUSION)) {
            List<Step> trail = conclusion
                    .part(Entry.TEXT)
                    .map(text -> List.of(new Step(site, text.text()), whole))
                    .orElse(List.of(whole));
            Proposition proposition = language.proposition(respell.apply(conclusion.text()));
            claims.add(new Claim(proposition, List.of(), premises, List.of(), "", 0, trail, null, orphaned, false));
        }
        if (moreGeneral) {
            claims.add(Claim.of(Proposition.of(entry.id(), Relation.HOLDS), premises, site, entry.text()));
        }
        String text = entry.text().equals(entry.name()) ? entry.text() : entry.simpleName() + " " + entry.text();
        return Obligation.of(kind, site, family.isEmpty() ? text : entry.text(), claims);
    }

    private boolean altersBuild(String path) {
        List<Fact> old = before.facts(id, path);
        List<Fact> now = after.facts(id, path);
        return old.isEmpty() || now.isEmpty() || !Fact.same(buildFacts(old), buildFacts(now));
    }

    private static List<Fact> buildFacts(List<Fact> facts) {
        return facts.stream().filter(fact -> !Entry.isOne(fact)).toList();
    }

    private List<Hatch> leftBuild() {
        Set<String> outside = language.unbuilt(after);
        Set<String> wasOutside = outside.isEmpty() ? Set.of() : language.unbuilt(before);
        Set<String> untouched = new TreeSet<>(outside);
        untouched.removeIf(path -> changed.contains(path) || wasOutside.contains(path));
        List<Entry> lost = new ArrayList<>(Entry.in(after, id, untouched));
        for (Pair<Entry> pair : lineage.descents()) {
            if (outside.contains(pair.after().path())
                    && !wasOutside.contains(pair.before().path())) {
                lost.add(pair.after());
            }
        }
        return lost.stream()
                .filter(Entry::isTheorem)
                .map(Entry::path)
                .distinct()
                .map(path -> Hatch.of(ProofRules.UNBUILT, new Site(path, 1, path), path, path + " is not built"))
                .toList();
    }
}

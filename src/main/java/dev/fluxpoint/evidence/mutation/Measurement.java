package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ties the mutants that reports give for one file to its members and statements. */
final class Measurement {
    private final Places places;
    private final Project project;
    private final String path;
    private final boolean sourceless;
    private final Optional<Code> code;
    private final String prefix;
    private final String digest;
    private final boolean mutable;

    Measurement(Places places, Project project, String path, List<Report.Entry> entries) {
        this.places = places;
        this.project = project;
        this.path = path;
        this.sourceless = !places.has(path);
        this.code = sourceless
                ? entries.stream()
                        .flatMap(entry -> Stream.ofNullable(entry.source))
                        .findFirst()
                        .map(text -> new Code(path, text.replace("\r\n", "\n")))
                : Optional.of(places.code(path));
        Optional<Outline> outline = sourceless ? code.map(Code::outline) : Optional.of(places.outline(path));
        String folder = outline.map(Outline::packageFolder)
                .orElseGet(() -> Places.parent(project.local(path)).replaceFirst("^src/main/java/", ""));
        this.prefix = project.tool() == Tool.PIT ? folder.replace('/', '.') : "";
        this.digest = outline.map(Outline::code).orElse(Member.UNKNOWN);
        this.mutable = outline.map(Outline::mutable).orElse(false);
    }

    /** Shards may overlap, so each mutant is taken once. */
    static List<Sighting> merged(List<Report.Entry> entries) {
        if (entries.size() == 1) {
            return entries.get(0).mutants;
        }
        Map<List<Object>, Sighting> merged = new LinkedHashMap<>();
        for (Report.Entry entry : entries) {
            Map<List<Object>, Integer> twins = new HashMap<>();
            for (Sighting mutant : entry.mutants) {
                List<Object> key = List.of(mutant.identity(), twins.merge(mutant.identity(), 1, Integer::sum));
                merged.merge(key, mutant, (one, other) -> other.state().compareTo(one.state()) > 0 ? other : one);
            }
        }
        return new ArrayList<>(merged.values());
    }

    /**
     * The figures to keep.
     *
     * @param testsChanged whether a test that killed its mutants has changed since {@code before}
     */
    Measured of(List<Sighting> sightings, Set<String> killers, @Nullable Measured before, boolean testsChanged) {
        List<Member> members = members(sightings);
        if (before == null) {
            return measured(killers, members);
        }
        Set<String> recorded = new HashSet<>(before.killers());
        recorded.removeIf(test -> !test.equals(Watch.ANY) && !places.has(test));
        members = settled(members, before);
        // Which test kills first varies from run to run; that alone is no reason to rewrite the baseline.
        Measured steady = measured(recorded, members);
        if ((!testsChanged || recorded.containsAll(killers)) && Fact.same(steady.facts(), before.facts())) {
            return steady;
        }
        // A kill that stands through a timeout is still owed to one of the old killers.
        Set<String> known = new HashSet<>(killers);
        if (sightings.stream().anyMatch(mutant -> mutant.state() == State.UNDECIDED)) {
            known.addAll(recorded);
        }
        return measured(known, members);
    }

    private Measured measured(Set<String> killers, List<Member> members) {
        Measured file = Measured.of(project, path, digest, sourceless, killers, members);
        return mutable && !file.hasMutants() ? file.leftAlone() : file;
    }

    private List<Member> members(List<Sighting> sightings) {
        Map<Members.Span, List<Mutant>> shown = new LinkedHashMap<>();
        Map<String, List<Mutant>> hidden = new TreeMap<>();
        code.ifPresent(source -> source.spans().stream()
                .filter(Members.Span::logic)
                .forEach(span -> shown.put(span, new ArrayList<>())));
        for (Sighting one : sightings.stream().sorted(Sighting.ORDER).toList()) {
            code.flatMap(source -> source.spanOf(one))
                    .map(span -> shown.computeIfAbsent(span, key -> new ArrayList<>()))
                    .orElseGet(() -> hidden.computeIfAbsent(one.member(), key -> new ArrayList<>()))
                    .add(new Mutant(
                            Member.word(one.kind()),
                            one.state(),
                            code.map(source -> source.anchor(one)).orElse(""),
                            one.description(),
                            one.line()));
        }
        List<Member> members = new ArrayList<>();
        shown.forEach((span, mutants) -> {
            List<String> digests = code.orElseThrow().digests(span);
            int line = code.orElseThrow().line(span);
            members.add(new Member(name(span.type(), span.name()), digests.get(0), digests.get(1), line, mutants));
        });
        hidden.forEach((member, mutants) -> members.add(new Member(
                name("", member), Member.UNKNOWN, Member.UNKNOWN, mutants.get(0).line(), mutants)));
        return members;
    }

    private String name(String type, String member) {
        String owner = type.isEmpty() ? Places.stem(path) : type.replace('$', '.');
        return Member.word(prefix + owner + "#" + member);
    }

    /** A timeout says nothing, so what was known of that mutant stands; and layout does not move an anchor. */
    private List<Member> settled(List<Member> members, Measured before) {
        Measured today = measured(Set.of(), members);
        Measured differing = today.differingFrom(before);
        Matching matching = new Matching(List.of(before.differingFrom(today)), List.of(differing));
        IdentityHashMap<Mutant, Mutant> replaced = new IdentityHashMap<>();
        for (Pairing.Pair<Matching.Placed> pair : matching.mutants().pairs()) {
            Mutant old = pair.before().mutant();
            Mutant now = pair.after().mutant();
            boolean same = pair.after().unit().isSame()
                    && pair.before().rank().equals(pair.after().rank());
            boolean stands =
                    now.state() == State.UNDECIDED && (old.state().survives() || (same && old.state() == State.KILLED));
            Mutant kept = stands ? old : now;
            replaced.put(
                    now,
                    new Mutant(now.kind(), kept.state(), (same ? old : now).anchor(), kept.description(), now.line()));
        }
        Map<String, Member> settled = new HashMap<>();
        for (Member member : matching.after()) {
            List<Mutant> mutants = member.mutants().stream()
                    .map(mutant -> replaced.getOrDefault(mutant, mutant))
                    .toList();
            settled.put(member.place(), member.with(mutants));
        }
        return members.stream()
                .map(member -> settled.getOrDefault(member.place(), member))
                .toList();
    }
}

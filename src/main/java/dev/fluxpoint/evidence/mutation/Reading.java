package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.store.Baseline;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** One project's figures today: its fresh reports, combined with what was recorded of the rest. */
final class Reading {
    static final String UNARMED = "mutation-guard is not armed, and would fail once it is. ";

    private static final int FILES_SHOWN = 5;

    private final Places places;
    private final Bench bench;
    private final Survey survey;
    private final Coverage coverage;
    private final Map<String, List<Fact>> groups = new HashMap<>();
    private final Set<String> missing = new TreeSet<>();
    private final Set<String> unmutated = new TreeSet<>();
    private final Set<String> measured = new HashSet<>();
    private final Map<State, Integer> counts = new EnumMap<>(State.class);

    Reading(Places places, Survey survey, Coverage coverage) {
        this.places = places;
        this.bench = places.bench;
        this.survey = survey;
        this.coverage = coverage;
    }

    /** Whether nothing asks for the guard: a repository that only compares with a ref may hold any old report. */
    static boolean isBystander(Bench bench) {
        return !bench.strict()
                && !bench.recording()
                && bench.held().isEmpty()
                && bench.policy().settings(MutationPolicy.SECTION).isEmpty()
                && bench.tree().under(Baseline.FOLDER).isEmpty();
    }

    /** The groups that take the place of recorded ones; an empty one is dropped. */
    Map<String, List<Fact>> groups(Map<String, List<Fact>> recorded) {
        if (!survey.armed && !canArm()) {
            return Map.of();
        }
        Set<String> paths = new TreeSet<>(survey.sources);
        paths.addAll(coverage.named());
        for (String path : paths) {
            coverage.of(path).ifPresentOrElse(entries -> measure(path, entries), () -> keep(path));
        }
        survey.recorded.forEach((path, file) -> {
            if (file.isSourceless() && coverage.isWhole() && !measured.contains(path)) {
                groups.put(Measured.groupName(survey.project, path), List.of());
            }
        });
        tell();
        if (bench.recording() && measured.isEmpty() && !missing.isEmpty() && survey.unrecorded.isEmpty()) {
            return Map.of();
        }
        recorded.forEach((name, group) -> {
            if (Watch.isOf(survey.project, group)) {
                groups.put(name, List.of());
            }
        });
        if (!paths.isEmpty()) {
            groups.putAll(survey.watch.groups());
        }
        return groups;
    }

    /** Whether a file awaits its first report; it may be a recorded one under a new name. */
    boolean awaitsNewFile() {
        return !survey.recorded.keySet().containsAll(missing);
    }

    /** The first figures must be of a whole run, or the rest of the code would count as new. */
    private boolean canArm() {
        survey.sources.forEach(coverage::of);
        if (!coverage.staleness.isEmpty()) {
            complain(coverage.staleness + " " + survey.project.tool().cure + ", or delete the report.");
        } else if (coverage.isNarrowedByHand()) {
            complain("The run of " + survey.project + " was narrowed on the command line, and nothing is recorded"
                    + " of the other classes. Run it in full once.");
        }
        return coverage.staleness.isEmpty()
                && !coverage.isNarrowedByHand()
                && !coverage.named().isEmpty();
    }

    private void measure(String path, List<Report.Entry> entries) {
        String name = Measured.groupName(survey.project, path);
        if (entries.isEmpty() && !places.outline(path).logic() && !survey.hadMutants(path)) {
            groups.put(name, List.of());
            return;
        }
        if (entries.isEmpty() && places.outline(path).mutable() && survey.isEdited(path)) {
            unmutated.add(path);
        }
        List<Sighting> sightings = Measurement.merged(entries);
        sightings.forEach(mutant -> counts.merge(mutant.state(), 1, Integer::sum));
        Set<String> killers = new HashSet<>();
        entries.forEach(entry -> entry.killers.forEach(test -> killers.add(survey.watch.killer(test))));
        Measured before = survey.recorded.get(path);
        List<Fact> facts = new Measurement(places, survey.project, path, entries)
                .of(sightings, killers, before, before != null && survey.reach.hits(before))
                .facts();
        // Large reports: hold neither what has been read, nor a second copy of what is recorded.
        entries.forEach(Report.Entry::release);
        List<Fact> held = bench.held().getOrDefault(name, List.of());
        groups.put(name, Fact.same(facts, held) ? held : facts);
        measured.add(path);
    }

    private void keep(String path) {
        Measured file = survey.recorded.get(path);
        boolean needed = survey.due.contains(path) || (bench.strict() && survey.unconfirmed.contains(path));
        if (needed) {
            missing.add(path);
        }
        if (file != null) {
            boolean outrun = needed && survey.reach.hits(file);
            groups.put(Measured.groupName(survey.project, path), (outrun ? file.due() : file).facts());
        }
    }

    private void tell() {
        Notes notes = bench.notes();
        for (String path : survey.unrecorded) {
            if (!bench.recording() && survey.hadMutants(path)) {
                notes.breach(Finding.loss(MutationRules.RECORD_REMOVED, new Site(path, 0, path), "", "", ""));
            }
        }
        if (!missing.isEmpty()) {
            String cause =
                    coverage.isNarrowedByHand() ? "The run was narrowed on the command line." : coverage.staleness;
            complain(("There is no fresh report of " + survey.project + " for " + list(missing)
                                    + ", whose code or killing tests changed. " + cause)
                            .strip()
                    + " " + survey.project.tool().cure + ".");
        } else if (!coverage.staleness.isEmpty()) {
            notes.examined(coverage.staleness + " Nothing that changed depends on it.");
        }
        if (coverage.isNarrowedByHand() && missing.isEmpty()) {
            notes.notice("The run of " + survey.project + " was narrowed on the command line: it is no full run.");
        }
        if (!unmutated.isEmpty()) {
            notes.notice(survey.project + " made no mutant of " + list(unmutated)
                    + ". Unless it is told to leave that code alone, its report is incomplete.");
        }
        Set<String> trusted = new TreeSet<>(survey.unconfirmed);
        trusted.removeIf(path -> measured.contains(path) || missing.contains(path));
        if (!trusted.isEmpty() && !bench.recording()) {
            notes.leftOut("No fresh report of " + survey.project + " confirms what this change recorded for "
                    + list(trusted) + ".");
        }
        if (!measured.isEmpty() || missing.isEmpty()) {
            notes.examined(survey.project + ": " + summary());
        }
    }

    private String summary() {
        long kept = survey.sources.stream()
                .filter(path -> survey.hadMutants(path) && !measured.contains(path) && !missing.contains(path))
                .count();
        if (measured.isEmpty()) {
            return "no code or killing test changed, so the figures of " + files(kept) + " stand.";
        }
        int all = counts.values().stream().mapToInt(Integer::intValue).sum();
        return all + (all == 1 ? " mutant in " : " mutants in ") + files(measured.size()) + ": " + count(State.KILLED)
                + " killed, "
                + (count(State.SURVIVED) + count(State.UNCOVERED)) + " survived, " + count(State.UNDECIDED)
                + " timed out or crashed, " + count(State.IGNORED) + " ignored."
                + (kept == 0 ? "" : " Recorded figures stand for " + files(kept) + ".");
    }

    private int count(State state) {
        return counts.getOrDefault(state, 0);
    }

    /** Recording keeps what has no fresh report; a check cannot. */
    private void complain(String text) {
        if (bench.recording()) {
            bench.notes().leftOut("Not recorded, so `check` cannot pass yet. " + text);
        } else if (isBystander(bench)) {
            bench.notes().leftOut(UNARMED + text);
        } else {
            bench.notes().error(new CannotCheck(text));
        }
    }

    private static String files(long count) {
        return count + (count == 1 ? " file" : " files");
    }

    private static String list(Set<String> paths) {
        return paths.stream().limit(FILES_SHOWN).collect(Collectors.joining(", "))
                + (paths.size() > FILES_SHOWN ? " and " + (paths.size() - FILES_SHOWN) + " more" : "");
    }
}

package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Digest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Which of a project's files its reports speak for: those that they name, and those that they show to have no mutant. */
final class Coverage {
    /** Why a report does not count, for the first one that does not. */
    String staleness = "";

    private final Places places;
    private final Survey survey;
    private final List<Report> all;
    private final String tests;
    private final List<Report> fresh = new ArrayList<>();
    private final Map<String, List<Report.Entry>> named = new TreeMap<>();
    private final Set<String> outdated = new HashSet<>();
    private final Optional<Receipt> receipt;
    private final boolean whole;

    Coverage(Places places, Survey survey, List<Report> all, Optional<PitRun> run) {
        this.places = places;
        this.survey = survey;
        this.all = all;
        this.tests = Digest.of(survey.watch.digests.toString());
        Optional<Receipt> kept = run.map(this::receiptOf)
                .or(() -> Receipt.read(places, survey.project)
                        .filter(last -> last.reports().equals(Receipt.stamp(all))));
        boolean sameTests = kept.map(found -> found.tests().equals(tests)).orElse(true);
        this.receipt = kept.filter(found -> sameTests);
        for (Report report : all) {
            Optional<String> later = survey.watch.digests.keySet().stream()
                    .filter(path -> isLater(path, report.testTexts.get(survey.project.local(path)), report))
                    .findFirst();
            if (later.isPresent() || !sameTests) {
                stale(report, later.orElse("a change to the tests"));
            } else {
                fresh.add(report);
                report.entries.forEach((path, entry) -> take(report, path, entry));
            }
        }
        receipt.ifPresent(known -> named.keySet().removeAll(known.partial()));
        this.whole = receipt.isEmpty() && !fresh.isEmpty() && looksWhole();
        if (run.isPresent()) {
            receipt.orElseThrow().write(places, survey.project);
        } else if (receipt.isEmpty() && !fresh.isEmpty() && !whole && places.bench.recording()) {
            // Once its files are recorded, nothing else would show that the run was scoped.
            new Receipt(Receipt.stamp(all), tests, Map.of(), Set.of(), false, List.of()).write(places, survey.project);
        }
    }

    /** The files that fresh reports name. */
    Set<String> named() {
        return named.keySet();
    }

    /** What the reports say of a file: an empty list when it has no mutants, and nothing when they cannot tell. */
    Optional<List<Report.Entry>> of(String path) {
        return Optional.ofNullable(named.get(path))
                .or(() -> isBarren(path) ? Optional.of(List.of()) : Optional.empty());
    }

    boolean isWhole() {
        return whole;
    }

    boolean isNarrowedByHand() {
        return receipt.map(Receipt::byHand).orElse(false);
    }

    private void take(Report report, String path, Report.Entry entry) {
        Measured recorded = survey.recorded.get(path);
        if (places.has(path)) {
            if (isLater(path, entry.source == null ? null : Report.digest(entry.source), report)) {
                stale(report, path);
                outdated.add(path);
                return;
            }
        } else if (places.bench.policy().isExcluded(path)
                || (recorded == null ? wasDeletedAfter(path, report) : !recorded.isSourceless())) {
            return;
        }
        named.computeIfAbsent(path, key -> new ArrayList<>(1)).add(entry);
    }

    /** The text that a report holds is better evidence than the time of a file. */
    private boolean isLater(String path, @Nullable String digest, Report report) {
        return digest == null ? places.time(path) > report.time : !digest.equals(Report.digest(places.text(path)));
    }

    private boolean wasDeletedAfter(String path, Report report) {
        String folder = Places.parent(path);
        while (folder.length() > survey.project.folder().length() && places.time(folder) == 0) {
            folder = Places.parent(folder);
        }
        return folder.length() > survey.project.folder().length() && places.time(folder) > report.time;
    }

    private void stale(Report report, String cause) {
        if (staleness.isEmpty()) {
            staleness = report.name + " is stale: it is older than " + cause + ".";
        }
    }

    /** A run that mutated a file which it had no need to is taken for a full one. */
    private boolean looksWhole() {
        Set<String> scope = survey.scope();
        Set<String> mentioned = new HashSet<>(named.keySet());
        mentioned.addAll(outdated);
        return !survey.armed
                || survey.reach.settings()
                || fresh.stream().allMatch(report -> report.entries.isEmpty())
                || named.keySet().stream().anyMatch(path -> !scope.contains(path))
                || survey.sources.stream().filter(survey::hadMutants).allMatch(mentioned::contains);
    }

    private boolean isBarren(String path) {
        if (!places.has(path) || outdated.contains(path)) {
            return false;
        }
        Outline outline = places.outline(path);
        if (receipt.isPresent() && outline.code().equals(receipt.get().barren().get(path))) {
            return true;
        }
        boolean edited = survey.isEdited(path);
        Optional<Report> older =
                fresh.stream().filter(report -> places.time(path) > report.time).findFirst();
        if (edited && older.isPresent() && outline.logic()) {
            stale(older.get(), path);
            return false;
        }
        if (receipt.isPresent() || fresh.isEmpty()) {
            return false;
        }
        if (!edited) {
            return whole && fresh.size() == all.size();
        }
        boolean known = survey.recorded.containsKey(path);
        boolean leftAlone = !survey.armed
                || survey.reach.settings()
                || (!survey.hadMutants(path) && (known || survey.project.tool() != Tool.PIT));
        return !outline.mutable() || (whole && leftAlone);
    }

    private Receipt receiptOf(PitRun run) {
        // File systems round times down.
        List<Report> written = all.stream()
                .filter(report -> report.time >= run.started() / 1000 * 1000)
                .toList();
        // Without a folder of tests PIT does nothing, and says nothing.
        boolean idle =
                written.isEmpty() && survey.watch.digests.keySet().stream().noneMatch(Tool.PIT::isCode);
        Map<String, String> barren = new TreeMap<>();
        Set<String> partial = new TreeSet<>();
        for (String path : survey.sources) {
            Outline outline = places.outline(path);
            List<String> classes = outline.classes(path);
            long aimed = classes.stream().filter(run::aimedAt).count();
            boolean silent = written.stream().noneMatch(report -> report.entries.containsKey(path));
            if (aimed > 0 && aimed < classes.size()) {
                partial.add(path);
            } else if (aimed > 0 && silent && !(idle && outline.mutable())) {
                barren.put(path, outline.code());
            }
        }
        List<String> folders = run.reportFolders().stream().map(Path::toString).toList();
        return new Receipt(Receipt.stamp(all), tests, barren, partial, run.isNarrowedByHand(), folders);
    }
}

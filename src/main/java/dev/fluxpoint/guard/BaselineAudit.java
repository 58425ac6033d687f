package dev.fluxpoint.guard;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.repo.FileNames;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Sheet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** Holds a tree's baseline to the one at the ref, so that a change cannot prepare an excuse for the next. */
final class BaselineAudit {
    private final Subject subject;
    private final Base base;
    private final Baseline old;
    private final Judge judge;

    BaselineAudit(Subject subject, Base base, Baseline old, Judge judge) {
        this.subject = subject;
        this.base = base;
        this.old = old;
        this.judge = judge;
    }

    /** What the baseline lost beyond the findings {@code told} of the sources that were {@code edited}. */
    List<Finding> findings(
            Optional<Baseline> present, Set<String> newDecisions, Set<String> edited, List<Finding> told) {
        if (present.isEmpty()) {
            Site site = new Site(Baseline.MANIFEST, 0, "baseline");
            return List.of(Finding.loss(Rules.BASELINE_REMOVED, site, "", Baseline.FOLDER, ""));
        }
        Baseline now = present.get();
        List<Finding> findings = new ArrayList<>(disarmedExtractors(now));
        findings.addAll(loosenedPolicy(now));
        for (String decision : now.pending()) {
            if (!old.pending().contains(decision) && !newDecisions.contains(decision)) {
                findings.add(disarmed("decisions", "It revives an old decision.", "", Decision.file(decision)));
            }
        }
        if (old.holdsSources() && now.holdsSources()) {
            findings.addAll(lostFacts(now, edited, told));
        }
        return findings;
    }

    private List<Finding> disarmedExtractors(Baseline now) {
        List<Finding> findings = new ArrayList<>();
        new TreeMap<>(subject.catalogue().versions(now.holdsSources())).forEach((id, version) -> {
            Integer was = old.manifest().extractors().get(id);
            Integer is = now.manifest().extractors().get(id);
            if (was != null && !was.equals(is) && !version.equals(is)) {
                findings.add(disarmed("extractors." + id, "", id + " " + was, is == null ? "" : id + " " + is));
            }
        });
        return findings;
    }

    /** A recorded policy that is looser than both the one recorded before and the one now written. */
    private List<Finding> loosenedPolicy(Baseline now) {
        Set<String> unwritten = new HashSet<>();
        loosenings(subject.policy(), now).forEach(f -> unwritten.add(f.site().subject() + "\0" + f.after()));
        return unexcused(loosenings(old.manifest().policy(), now)).stream()
                .filter(f -> unwritten.contains(f.site().subject() + "\0" + f.after()))
                .map(f -> disarmed(f.site().subject(), "It records a looser policy.", f.before(), f.after()))
                .toList();
    }

    private List<Finding> loosenings(Policy from, Baseline now) {
        return new PolicyChange(from, now.manifest().policy(), true, subject.catalogue(), setting -> 0).findings();
    }

    private List<Finding> lostFacts(Baseline now, Set<String> edited, List<Finding> told) {
        List<Language> languages = subject.catalogue().languages().stream()
                .filter(l -> old.manifest().arms(l.id(), l.version())
                        && now.manifest().arms(l.id(), l.version()))
                .toList();
        Set<String> armed = new HashSet<>(languages.stream().map(Language::id).toList());
        Policy recorded = now.manifest().policy();
        Delta delta = new Delta(
                new Shared(subject.catalogue(), recorded, new FileNames(now.paths()), now::sheet, now::search));
        Set<String> honest = ConcurrentHashMap.newKeySet();
        Workers.forEach(now.differing(old), path -> {
            Sheet is = now.sheet(path);
            if (!recorded.isExcluded(path)
                    && !old.manifest().policy().isExcluded(path)
                    && delta.put(path, oldSheet(path, is).keeping(armed::contains, is), is)
                    && (records(is, subject.tree(), path, armed) || records(is, base.tree(), path, armed))) {
                honest.add(path);
            }
        });
        if (honest.containsAll(delta.changed())) {
            return List.of();
        }
        List<Finding> findings = new ArrayList<>();
        for (Finding loss : unexcused(delta.findings(languages, subject.journal()))) {
            String path = loss.site().path();
            Severity severity = judge.severity(loss);
            // Recording takes warnings freely, and the file may have been edited again since.
            boolean free = severity == Severity.OFF || (severity == Severity.WARN && edited.contains(path));
            if (!free && !honest.contains(path) && told.stream().noneMatch(other -> repeats(loss, other))) {
                Site site = new Site(now.file(path), 0, loss.site().subject());
                findings.add(Finding.loss(Rules.BASELINE_WEAKENED, site, loss.message(), loss.before(), loss.after()));
            }
        }
        return findings;
    }

    private Sheet oldSheet(String path, Sheet otherwise) {
        try {
            return old.sheet(path);
        } catch (CannotCheck e) {
            subject.journal().notice(base.unreadable(old.file(path), e));
            return otherwise;
        }
    }

    /** Whether the sheet is what recording that tree would give. */
    private boolean records(Sheet sheet, Tree tree, String path, Set<String> armed) {
        try {
            return subject.extractor()
                    .read(tree, path)
                    .keeping(armed::contains, sheet)
                    .sameAs(sheet);
        } catch (CannotCheck unreadable) {
            return false;
        }
    }

    private List<Finding> unexcused(List<Finding> findings) {
        IdentityHashMap<Finding, String> excused = judge.excuse(findings);
        return findings.stream()
                .filter(finding -> finding.change().isLoss() && !excused.containsKey(finding))
                .toList();
    }

    /** The baseline may lag behind the sources on either side, so one of the texts may differ. */
    private static boolean repeats(Finding loss, Finding told) {
        return told.change().isLoss()
                && told.site().subject().equals(loss.site().subject())
                && ((!loss.before().isEmpty() && told.before().equals(loss.before()))
                        || (told.after().equals(loss.after()) && !loss.after().isEmpty()));
    }

    private static Finding disarmed(String subject, String detail, String before, String after) {
        return Finding.loss(Rules.BASELINE_DISARMED, new Site(Baseline.MANIFEST, 0, subject), detail, before, after);
    }
}

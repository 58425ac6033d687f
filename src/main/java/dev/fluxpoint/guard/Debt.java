package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.store.Decisions;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What a repository lets through today. Nothing is compared, so it needs no baseline and no ref.
 *
 * @param hatches each as the finding that adding it would be, with its text as "after"
 * @param relaxations where the policy lets more through than the default
 * @param outcome what was examined, and what could not be
 */
public record Debt(List<Finding> hatches, List<Finding> relaxations, Decisions decisions, Outcome outcome) {
    public Debt {
        hatches = List.copyOf(hatches);
        relaxations = List.copyOf(relaxations);
    }

    static Debt unknown(Outcome error) {
        return new Debt(List.of(), List.of(), Decisions.NONE, error);
    }

    static Debt of(Subject subject) {
        Journal journal = subject.journal();
        Policy policy = subject.policy();
        Set<String> sources = subject.sources(policy);
        Delta delta = new Delta(subject.shared(policy));
        subject.request().progress().read(sources, path -> {
            try {
                delta.put(path, Sheet.EMPTY, subject.read(path));
            } catch (CannotCheck e) {
                journal.error(e);
            }
        });
        List<Finding> hatches = new ArrayList<>();
        delta.comparisons(subject.catalogue().languages(), journal)
                .forEach(family -> hatches.addAll(family.after().openings()));
        hatches.sort(Finding.ORDER);
        Decisions decisions = Decisions.latest(subject.request().root(), Integer.MAX_VALUE);
        decisions.unreadable().forEach(cause -> journal.error(new CannotCheck(cause)));
        subject.noteBlindSpots(policy);
        journal.examined("Read " + Journal.count(sources.size(), "file") + ".");
        List<Finding> relaxations = subject.policyChange(Policy.DEFAULT, false).findings().stream()
                .filter(finding -> finding.change() == Change.WEAKENED)
                .toList();
        return new Debt(hatches, relaxations, decisions, journal.outcome(List.of(), false));
    }
}

package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Policy;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Predicate;

/** Says what each finding does to a run, under the policy in force and the decisions that count. */
final class Judge {
    private final Request request;
    private final List<Decision> decisions;
    private final List<Finding> loosenings;
    private final Policy policy;

    /** The loosenings that are {@code granted} are being accepted by this very run, and so apply to it. */
    Judge(Request request, PolicyChange change, List<Decision> decisions, Predicate<Finding> granted) {
        this.request = request;
        this.decisions = request.strict() ? List.of() : decisions;
        this.loosenings = change.findings();
        IdentityHashMap<Finding, String> excused = excuse(loosenings);
        this.policy = change.inForce(finding -> excused.containsKey(finding) || granted.test(finding));
    }

    Policy policy() {
        return policy;
    }

    IdentityHashMap<Finding, String> excuse(List<Finding> findings) {
        return Excuses.of(decisions, findings);
    }

    boolean runs(Rule rule) {
        if (request.until() != null
                && !List.of(Rule.PROOF_GUARD, Rule.SPEC_GUARD).contains(rule.guard())) {
            return false;
        }
        return request.only().isEmpty() || request.only().contains(rule.guard()) || Rules.isOwn(rule);
    }

    /** Rules on these findings and on the policy's own, leaving out those of rules that are off. */
    List<Ruling> rule(List<Finding> found) {
        List<Finding> findings = new ArrayList<>(found);
        if (request.part().sources()) {
            findings.addAll(loosenings);
        }
        findings.removeIf(finding -> !runs(finding.rule()) || severity(finding) == Severity.OFF);
        findings.sort(Finding.ORDER);
        IdentityHashMap<Finding, String> reasons = excuse(findings);
        List<Ruling> rulings = new ArrayList<>();
        for (Finding finding : findings) {
            String reason = reasons.get(finding);
            if (reason != null) {
                rulings.add(accepted(finding, reason));
            } else if (finding.change().isLoss()) {
                rulings.add(new Ruling(finding, request.strict() ? Severity.FAIL : severity(finding), ""));
            } else {
                rulings.add(new Ruling(finding, Severity.OFF, ""));
            }
        }
        return rulings;
    }

    /** Rules on what no decision excuses. */
    List<Ruling> condemn(List<Finding> breaches) {
        return breaches.stream()
                .filter(breach -> runs(breach.rule()) && severity(breach) != Severity.OFF)
                .sorted(Finding.ORDER)
                .map(breach -> new Ruling(breach, request.strict() ? Severity.FAIL : severity(breach), "", false))
                .toList();
    }

    /** Before {@code strict} has its say. */
    Severity severity(Finding finding) {
        return Rules.isOwn(finding.rule()) ? Severity.FAIL : policy.severity(finding.rule());
    }

    static Ruling accepted(Finding loss, String reason) {
        return new Ruling(loss.as(Change.ACCEPTED), Severity.OFF, reason);
    }
}

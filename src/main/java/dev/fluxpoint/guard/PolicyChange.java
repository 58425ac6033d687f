package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Section;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/** How one policy lets more through than another, and which policy judges meanwhile. */
final class PolicyChange {
    private static final String NO_REF = "the baseline";

    private final Policy old;
    private final Policy now;
    private final ToIntFunction<String> lines;
    private final List<Loosening> loosenings = new ArrayList<>();

    private record Loosening(Finding finding, UnaryOperator<Policy> undo) {}

    /** Naming a ref is free only where there was no baseline to give up. */
    PolicyChange(Policy old, Policy now, boolean hadBaseline, Catalogue catalogue, ToIntFunction<String> lines) {
        this.old = old;
        this.now = now;
        this.lines = lines;
        if (!old.since().equals(now.since()) && (hadBaseline || !old.since().isEmpty())) {
            add(
                    loss(Rules.POLICY_LOOSENED, "since", "since", source(old), source(now)),
                    p -> new Policy(old.since(), p.severities(), p.excludes(), p.verify(), p.sections()));
        }
        if (!old.severities().equals(now.severities())) {
            catalogue.rules().values().forEach(this::compareSeverity);
        }
        catalogue.sections().forEach(this::compareSection);
        now.excludes().forEach(this::compareExclude);
        if (!old.verify().isEmpty() && !old.verify().equals(now.verify())) {
            Rule rule = now.verify().isEmpty() ? Rules.POLICY_LOOSENED : Rules.POLICY_CHANGED;
            add(
                    loss(rule, "verify", "verify", old.verify(), now.verify()),
                    p -> new Policy(p.since(), p.severities(), p.excludes(), old.verify(), p.sections()));
        }
    }

    List<Finding> findings() {
        return loosenings.stream().map(Loosening::finding).toList();
    }

    /** The new policy, less every loosening that is not accepted. */
    Policy inForce(Predicate<Finding> accepted) {
        Policy policy = now;
        for (Loosening loosening : loosenings) {
            if (!accepted.test(loosening.finding())) {
                policy = loosening.undo().apply(policy);
            }
        }
        return policy;
    }

    private void compareSeverity(Rule rule) {
        Severity was = old.severity(rule);
        Severity is = now.severity(rule);
        if (is.compareTo(was) < 0) {
            add(loss(Rules.POLICY_LOOSENED, "severities." + rule.id(), rule.id(), was.id(), is.id()), p -> {
                Map<String, Severity> severities = new HashMap<>(p.severities());
                severities.put(rule.id(), was);
                return new Policy(p.since(), severities, p.excludes(), p.verify(), p.sections());
            });
        }
    }

    private void compareExclude(Glob glob) {
        if (old.excludes().stream().noneMatch(wider -> wider.covers(glob))) {
            add(loss(Rules.POLICY_LOOSENED, "excludes", glob.toString(), "", glob.toString()), p -> {
                List<Glob> excludes = new ArrayList<>(p.excludes());
                excludes.remove(glob);
                old.excludes().stream().filter(glob::covers).forEach(excludes::add);
                return new Policy(p.since(), p.severities(), excludes, p.verify(), p.sections());
            });
        }
    }

    private void compareSection(Section section) {
        List<Fact> before = old.settings(section);
        if (Fact.same(before, now.settings(section))) {
            return;
        }
        for (Section.Loosening one : section.compare(before, now.settings(section))) {
            Rule rule = one.certain() ? Rules.POLICY_LOOSENED : Rules.POLICY_CHANGED;
            String subject = one.setting().isEmpty() ? section.key() : section.key() + "." + one.setting();
            add(loss(rule, subject, section.key(), one.before(), one.after()), p -> {
                Map<String, List<Fact>> sections = new HashMap<>(p.sections());
                sections.put(section.key(), before);
                return new Policy(p.since(), p.severities(), p.excludes(), p.verify(), sections);
            });
        }
    }

    private void add(Finding finding, UnaryOperator<Policy> undo) {
        loosenings.add(new Loosening(finding, undo));
    }

    private Finding loss(Rule rule, String subject, String setting, String before, String after) {
        return Finding.loss(rule, new Site(Policy.FILE, lines.applyAsInt(setting), subject), "", before, after);
    }

    private static String source(Policy policy) {
        return policy.since().isEmpty() ? NO_REF : policy.since();
    }
}

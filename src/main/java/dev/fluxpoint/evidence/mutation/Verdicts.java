package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Site;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What was lost and gained between two sets of figures. */
final class Verdicts {
    /** Whether a call gives this mutant depends on the method that is called, too. */
    private static final String CALL_REMOVED = "VoidMethodCall";

    private final Set<Project> armed = new HashSet<>();
    private final List<Finding> findings = new ArrayList<>();
    private final Map<Project, List<Finding>> newSurvivors = new TreeMap<>();
    private final Map<Project, Integer> newMutants = new HashMap<>();
    /** The files that came or went, or whose code changed. */
    private final List<Measured> old = new ArrayList<>();

    private final List<Measured> now = new ArrayList<>();
    private final Set<String> strengthened = new HashSet<>();
    private final Set<String> unchanged = new HashSet<>();

    private Verdicts() {}

    static List<Finding> of(Map<String, List<Fact>> before, Map<String, List<Fact>> after, BigDecimal share) {
        Verdicts verdicts = new Verdicts();
        before.forEach((name, group) -> Measured.of(name, group).ifPresent(file -> verdicts.armed.add(file.project())));
        Set<String> names = new TreeSet<>(before.keySet());
        names.addAll(after.keySet());
        List<Pairing.Pair<Measured>> inPlace = new ArrayList<>();
        for (String name : names) {
            Optional<Measured> was = Measured.of(name, before.get(name));
            Optional<Measured> is = Measured.of(name, after.get(name));
            if (was.isPresent()
                    && is.isPresent()
                    && was.get().code().equals(is.get().code())) {
                inPlace.add(new Pairing.Pair<>(was.get(), is.get()));
            } else {
                was.ifPresent(verdicts.old::add);
                is.ifPresent(verdicts.now::add);
            }
        }

        if (verdicts.old.isEmpty()) {
            verdicts.now.removeIf(file -> !verdicts.armed.contains(file.project()));
        }
        Sieve.sift(verdicts.old, verdicts.now, verdicts::judge);
        for (Pairing.Pair<Measured> pair : inPlace) {
            if (!Fact.same(pair.before().facts(), pair.after().facts())) {
                verdicts.unchanged.add(pair.after().path());
                Sieve.sift(List.of(pair.before()), List.of(pair.after()), verdicts::judge);
            }
        }
        verdicts.newSurvivors.forEach((project, survivors) -> verdicts.ration(project, survivors, share));
        verdicts.findings.sort(Finding.ORDER);
        return verdicts.findings;
    }

    private void judge(Matching matching) {
        for (Pairing.Pair<Matching.Unit> pair : matching.units().pairs()) {
            if (stayed(pair.before(), pair.after())) {
                comparePools(pair.before(), pair.after(), pair.after().member.pool());
            }
        }
        for (Matching.Unit gone : matching.units().gone()) {
            if (isUnchanged(gone.file)) {
                comparePools(gone, gone, Map.of());
            }
        }
        for (Pairing.Pair<Matching.Placed> pair : matching.mutants().pairs()) {
            judge(pair.before().mutant(), pair.after(), matching.isInNewCode(pair.after()));
        }
        for (Matching.Placed added : matching.mutants().added()) {
            judge(null, added, matching.isInNewCode(added));
        }
    }

    private boolean isUnchanged(Measured file) {
        return unchanged.contains(file.path()) && !file.code().equals(Member.UNKNOWN);
    }

    /** A twin in a file that is not mutated at all may be a stranger, as two getters are. */
    private boolean stayed(Matching.Unit before, Matching.Unit after) {
        boolean known = before.isSame() && !before.member.code().equals(Member.UNKNOWN);
        boolean related =
                Places.name(before.file.path()).equals(Places.name(after.file.path())) || !after.file.isLeftAlone();
        return isUnchanged(after.file) || (known && related);
    }

    private void comparePools(Matching.Unit before, Matching.Unit after, Map<String, Integer> pool) {
        Map<String, Integer> lost = before.member.pool();
        lost.entrySet().removeIf(kind -> kind.getValue() <= pool.getOrDefault(kind.getKey(), 0));
        if (!old.isEmpty() && !after.file.isLeftAlone()) {
            lost.remove(CALL_REMOVED);
        }
        if (!lost.isEmpty()) {
            findings.add(Finding.loss(
                    MutationRules.POOL_SHRANK,
                    site(after, after.member.line()),
                    "",
                    counts(lost.keySet(), lost),
                    counts(lost.keySet(), pool)));
        }
    }

    private static String counts(Set<String> kinds, Map<String, Integer> pool) {
        return kinds.stream()
                .map(kind -> pool.getOrDefault(kind, 0) + " " + kind)
                .collect(Collectors.joining(", "));
    }

    private void judge(@Nullable Mutant before, Matching.Placed placed, boolean inNewCode) {
        Mutant mutant = placed.mutant();
        Project project = placed.unit().file.project();
        if (!armed.contains(project) && (before == null || !placed.unit().isAlike())) {
            return;
        }
        Site site = site(placed.unit(), mutant.line());
        State was = before == null ? null : before.state();
        String text = mutant.kind() + ": " + mutant.description();
        if (inNewCode && mutant.state() != State.IGNORED && mutant.state() != State.UNDECIDED) {
            newMutants.merge(project, 1, Integer::sum);
        }
        if (mutant.state() == State.IGNORED && was != State.IGNORED) {
            findings.add(Finding.loss(MutationRules.IGNORED, site, "", "", mutant.description()));
        } else if (mutant.state().survives() && (was == null || was == State.KILLED)) {
            String detail = mutant.state() == State.UNCOVERED ? "No test reaches it." : "";
            String shown = mutant.description().startsWith(mutant.kind()) ? mutant.description() : text;
            Finding loss = Finding.loss(MutationRules.SURVIVED, site, detail, was == null ? "" : "killed", shown);
            (inNewCode ? newSurvivors.computeIfAbsent(project, key -> new ArrayList<>()) : findings).add(loss);
        } else if (mutant.state() == State.KILLED
                && before != null
                && before.state().isDescribed()) {
            findings.add(
                    Finding.gain(MutationRules.SURVIVED, site, "A mutant is now killed.", before.description(), ""));
        } else if (mutant.state() == State.KILLED && before == null && strengthened.add(site.path())) {
            findings.add(Finding.gain(MutationRules.SURVIVED, site, "New mutants are killed.", "", site.path()));
        }
    }

    private void ration(Project project, List<Finding> survivors, BigDecimal share) {
        int all = newMutants.getOrDefault(project, 0);
        if (share.signum() == 0) {
            findings.addAll(survivors);
        } else if (BigDecimal.valueOf(100L * survivors.size()).compareTo(share.multiply(BigDecimal.valueOf(all))) > 0) {
            String why = " Of the " + all + " mutants in new code, " + survivors.size()
                    + " survive, and the policy allows " + share + "%.";
            for (Finding one : survivors) {
                findings.add(new Finding(
                        one.rule(), one.change(), one.site(), one.message() + why, one.before(), one.after()));
            }
        }
    }

    private static Site site(Matching.Unit unit, int line) {
        return new Site(unit.file.path(), line, unit.member.name());
    }
}

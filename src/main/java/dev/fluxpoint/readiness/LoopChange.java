package dev.fluxpoint.readiness;

import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Measure;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.readiness.audit.Level;
import dev.fluxpoint.readiness.audit.Places;
import dev.fluxpoint.readiness.audit.Signal;
import dev.fluxpoint.readiness.audit.Standing;
import dev.fluxpoint.readiness.audit.Survey;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.Guardrail;
import dev.fluxpoint.readiness.drill.Proof.Status;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import dev.fluxpoint.readiness.gate.PathGlob;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Turns a loop's facts, before and after, into evidence. What a file or a drill gives is a figure of 1, or else 0. */
final class LoopChange {
    private final LoopFacts before;
    private final LoopFacts after;
    private final List<Measure> old = new ArrayList<>();
    private final List<Measure> now = new ArrayList<>();
    private final List<Hatch> opened = new ArrayList<>();

    /** What a repository earns before it has a loop is not held. */
    LoopChange(LoopFacts before, LoopFacts after) {
        this.before = before.hasLoop() ? before : new LoopFacts(new Survey(Map.of()));
        this.after = after;
    }

    Comparison comparison() {
        if (!before.hasLoop() && !after.hasLoop()) {
            return Comparison.NONE;
        }
        level();
        skills();
        Stream.of(Signal.values()).forEach(this::signal);
        proofs();
        if (before.hasGate() && after.hasGate()) {
            gate();
        }
        return new Comparison(new Evidence(List.of(), List.of(), old), new Evidence(opened, List.of(), now));
    }

    /** Both sides are taken as active if either dates a run, since how fresh that is depends on the clock. */
    private void level() {
        boolean active = Stream.of(before, after)
                .anyMatch(side -> side.survey().source(Signal.ACTIVITY).isPresent());
        Function<LoopFacts, Level> level = side -> new Standing(side.survey(), side.proofs(), active, false).level();
        both(
                LoopRules.LEVEL_DROPPED,
                new Site(Places.LOOP, 0, "level"),
                side -> level.apply(side).compareTo(Level.L0),
                side -> level.apply(side).name());
    }

    private void skills() {
        both(
                LoopRules.SIGNAL_LOST,
                new Site(Places.LOOP, 0, "skills.count"),
                side -> Math.min(
                        Standing.SKILLS_THAT_COUNT, side.survey().skills().size()),
                side -> String.join(", ", new TreeSet<>(side.survey().skills())));
    }

    /** A keyword does not stand in for a file, or two edits would turn a failure into a warning. */
    private void signal(Signal signal) {
        boolean byFile = before.survey().file(signal).isPresent();
        Function<LoopFacts, Optional<String>> source =
                side -> byFile ? side.survey().file(signal) : side.survey().source(signal);
        source.apply(before)
                .or(() -> source.apply(after))
                .ifPresent(path -> both(
                        byFile || after.survey().file(signal).isPresent()
                                ? LoopRules.SIGNAL_LOST
                                : LoopRules.KEYWORD_LOST,
                        new Site(path, 0, signal.key()),
                        side -> source.apply(side).isPresent() ? 1 : 0,
                        side -> source.apply(side).orElse("")));
    }

    private void proofs() {
        Set<String> names = new HashSet<>(before.proofs().keySet());
        names.addAll(after.proofs().keySet());
        for (String name : names) {
            both(
                    LoopRules.UNPROVEN,
                    record(name),
                    side -> side.proofs().get(name) == Status.PROVEN ? 1 : 0,
                    side -> side.proofs().containsKey(name)
                            ? Text.id(side.proofs().get(name))
                            : "");
        }
        String gate = Guardrail.GATE.id();
        if (!before.hasGate() && after.hasGate() && !names.contains(gate)) {
            opened.add(Hatch.of(LoopRules.UNPROVEN, record(gate), gate, "a policy with no record"));
        }
    }

    private void gate() {
        for (Fact entry : uncovered(LoopFacts.DENY, before, after)) {
            old.add(measure(LoopRules.DENYLIST_NARROWED, setting("denylist", 0), entry.text(), 1, entry.text()));
        }
        for (Fact entry : uncovered(LoopFacts.DENY, after, before)) {
            now.add(measure(
                    LoopRules.DENYLIST_NARROWED, setting("denylist", entry.line()), entry.text(), 1, entry.text()));
        }
        for (Fact entry : uncovered(LoopFacts.ALLOW, after, before)) {
            opened.add(Hatch.of(
                    LoopRules.ALLOWLIST_WIDENED,
                    setting("autoMergeAllowlist", entry.line()),
                    "glob " + entry.text(),
                    entry.text()));
        }
        before.gate(LoopFacts.MAX_FILES).forEach(most -> old.add(limit(most)));
        after.gate(LoopFacts.MAX_FILES).forEach(most -> now.add(limit(most)));
    }

    /** The entries of one side's list that match something which the other side's list may not. */
    private static List<Fact> uncovered(String list, LoopFacts side, LoopFacts other) {
        List<PathGlob> globs = other.gate(list).stream()
                .map(entry -> new PathGlob(entry.text()))
                .toList();
        return side.gate(list).stream()
                .filter(entry -> !new PathGlob(entry.text()).isCoveredBy(globs))
                .toList();
    }

    private void both(Rule rule, Site site, ToIntFunction<LoopFacts> value, Function<LoopFacts, String> text) {
        old.add(measure(rule, site, site.subject(), value.applyAsInt(before), text.apply(before)));
        now.add(measure(rule, site, site.subject(), value.applyAsInt(after), text.apply(after)));
    }

    private static Measure measure(Rule rule, Site site, String name, int value, String text) {
        return new Measure(rule, site, name, BigDecimal.valueOf(value), Measure.Better.HIGHER, text);
    }

    private static Measure limit(Fact most) {
        return new Measure(
                LoopRules.MAX_FILES_RAISED,
                setting("maxFiles", most.line()),
                "maxFiles",
                new BigDecimal(most.text()),
                Measure.Better.LOWER,
                most.text());
    }

    private static Site setting(String key, int line) {
        return new Site(GatePolicy.FILE, line, key);
    }

    static Site record(String subject) {
        return new Site(DrillRecord.FILE, 0, subject);
    }
}

package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Measure;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The tests of a file, as obligations. */
final class Tests {
    private final Program program;
    private final Map<String, Rule> rules;

    record Outcome(Obligation obligation, DeclaredTest test) {}

    Tests(Program program, Map<String, Rule> rules) {
        this.program = program;
        this.rules = rules;
    }

    List<Outcome> of(String path) {
        try {
            return outcomes(path);
        } catch (IndexOutOfBoundsException | IllegalArgumentException | StackOverflowError e) {
            throw new CannotCheck(
                    path + ": fluxpoint could not follow its tests (" + e + "). If they run, this is a fault in"
                            + " fluxpoint; exclude the file in .fluxpoint/config.yaml meanwhile.",
                    e);
        }
    }

    private List<Outcome> outcomes(String path) {
        Machine file = program.load(path);
        // The turns of a loop declare one test with many rows.
        Map<Object, List<Group.Test>> tests = new LinkedHashMap<>();
        for (Group.Test test : file.declarations.tests) {
            Object key = !test.rows().isEmpty() && program.held(test.function()) instanceof Held.Closure closure
                    ? List.of(test.group(), closure.lambda())
                    : tests.size();
            tests.computeIfAbsent(key, k -> new ArrayList<>()).add(test);
        }
        List<Outcome> outcomes = new ArrayList<>();
        for (List<Group.Test> rows : tests.values()) {
            Rehearsal rehearsal = new Rehearsal(program);
            rows.forEach(rehearsal::run);
            outcomes.add(outcome(rows.get(0).site(), rows.get(0).titles(), rehearsal));
        }
        if (file.trace.drafts.stream().anyMatch(draft -> draft.inert == null)) {
            Rehearsal rehearsal = new Rehearsal(program);
            rehearsal.gather(file.trace);
            int line = file.trace.drafts.get(0).trail.get(0).site().line();
            outcomes.add(outcome(new Site(path, line, path + "#(file)"), List.of("(file)"), rehearsal));
        }
        return outcomes;
    }

    private Outcome outcome(Site site, List<String> titles, Rehearsal rehearsal) {
        Map<String, Hatch> hatches = new LinkedHashMap<>();
        Map<String, Measure> measures = new LinkedHashMap<>();
        Set<String> tags = new TreeSet<>();
        for (Group.Marked marked : rehearsal.marks) {
            Hatch hatch = hatch(marked.mark(), marked.site());
            if (hatch != null) {
                hatches.putIfAbsent(hatch.rule().id() + hatch.token(), hatch);
            } else if (marked.mark().is(Op.CALL, "$tag")) {
                tags.add(Values.plain(marked.mark().last()));
            }
            measure(marked).ifPresent(measure -> measures.put(measure.name(), measure));
        }
        String obstacle = program.dialect.obstacle(site.path(), titles, tags);
        String reason = obstacle != null ? obstacle : program.dialect.doubt(site.path());
        if (reason != null) {
            Site file = new Site(site.path(), 1, site.path());
            hatches.put(
                    "", new Hatch(JavaRules.HIDDEN, file, obstacle != null ? "runner" : "name", reason, List.of(), ""));
        }
        boolean off = obstacle != null
                || hatches.containsKey(JavaRules.DISABLED.id() + "off")
                || hatches.containsKey(JavaRules.HIDDEN.id() + "hidden");
        boolean live = rehearsal.claims.stream().anyMatch(Claim::live);
        boolean tolerated =
                hatches.values().stream().anyMatch(hatch -> hatch.rule().equals(JavaRules.TOLERATED));
        Obligation obligation = new Obligation(
                JavaRules.TEST,
                site,
                String.join(" > ", titles),
                live || off
                        ? rehearsal.claims
                        : rehearsal.claims.stream().map(Tests::evident).toList(),
                List.copyOf(hatches.values()),
                List.copyOf(measures.values()),
                rehearsal.actions,
                rehearsal.reaches,
                off);
        return new Outcome(
                obligation,
                new DeclaredTest(
                        titles,
                        site.line(),
                        !off,
                        live && !tolerated,
                        rehearsal.generated,
                        rehearsal.literals,
                        obligation));
    }

    /** A check that cannot fail is plain to see where the test has no other. */
    private static Claim evident(Claim claim) {
        Claim.Inert inert = claim.inert();
        return inert == null || inert.rule().equals(JavaRules.TOLERATED)
                ? claim
                : new Claim(
                        claim.proposition(),
                        claim.consequences(),
                        claim.premises(),
                        claim.given(),
                        claim.state(),
                        claim.occasion(),
                        claim.trail(),
                        new Claim.Inert(inert.rule(), true),
                        claim.orphaned(),
                        claim.general());
    }

    private @Nullable Hatch hatch(Term mark, Site site) {
        if (!mark.is(Op.CALL) || mark.parts().isEmpty()) {
            return null;
        }
        Term last = mark.last().rewrite(part -> part.is(Op.HANDLE) ? Term.name("function") : part);
        String text = Machine.brief(Values.plain(last));
        List<String> scope = List.of(site.subject());
        return switch (mark.name()) {
            case "$off" -> new Hatch(JavaRules.DISABLED, site, "off", text, scope, "");
            case "$hidden" -> new Hatch(JavaRules.HIDDEN, site, "hidden", text, scope, "");
            case "$only" -> new Hatch(SuiteRules.FOCUSED, site, "only", text, scope, "");
            case "$hatch" -> new Hatch(rule(rules, Values.plain(mark.part(0)), site), site, text, text, scope, "");
            case "$caveat" -> new Hatch(rule(rules, Values.plain(mark.part(0)), site), site, text, text, List.of(), "");
            case "$skippedIf" -> {
                Term truth = Statements.truth(last);
                // A new test that runs only somewhere takes nothing away.
                yield Folding.isTrue(truth)
                        ? hatch(Marks.off("skipped if " + text), site)
                        : Folding.isFalse(truth)
                                ? null
                                : new Hatch(JavaRules.CONDITIONAL, site, text, "skipped if " + text, List.of(), "");
            }
            default -> null;
        };
    }

    static Rule rule(Map<String, Rule> rules, String id, Site site) {
        Rule rule = rules.get(id);
        if (rule == null) {
            throw new CannotCheck(site.path() + ": its facts name the unknown rule " + id
                    + ". Restore its baseline from version control.");
        }
        return rule;
    }

    private static Optional<Measure> measure(Group.Marked marked) {
        Term mark = marked.mark();
        boolean runs = mark.is(Op.CALL, "$runs");
        BigDecimal value = runs || mark.is(Op.CALL, "$timeout") ? Literals.number(mark.last()) : null;
        if (value == null) {
            return Optional.empty();
        }
        String text = value.toPlainString() + (runs ? " runs" : " ms");
        return Optional.of(
                runs
                        ? new Measure(JavaRules.FEWER_RUNS, marked.site(), "tries", value, Measure.Better.HIGHER, text)
                        : new Measure(JavaRules.TIMEOUT, marked.site(), "time", value, Measure.Better.LOWER, text));
    }
}

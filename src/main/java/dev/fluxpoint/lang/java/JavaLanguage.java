package dev.fluxpoint.lang.java;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.model.Layout;
import dev.fluxpoint.lang.java.model.Program;
import dev.fluxpoint.lang.java.model.Renames;
import dev.fluxpoint.lang.java.model.Unit;
import dev.fluxpoint.lang.java.read.UnitReader;
import dev.fluxpoint.lang.java.run.Tests;
import dev.fluxpoint.lang.java.run.World;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Java. Reading records each file's code; all judgement is in linking, so a better judgement needs no new baseline. */
public final class JavaLanguage implements Language {
    @Override
    public String id() {
        return Kinds.JAVA;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return JavaRules.ALL;
    }

    @Override
    public boolean reads(String path) {
        return Layout.isSource(path);
    }

    @Override
    public List<Fact> read(Source source) {
        return UnitReader.read(source);
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Program old = new Program(before);
        Program now = new Program(after);
        List<String> edited = changed.stream().filter(this::reads).sorted().toList();
        Reach reach = Reach.of(old, now, edited, changed);
        Set<String> reached = reach.paths();
        if (reached.isEmpty()) {
            return Comparison.NONE;
        }
        List<Unit> oldUnits = units(old, edited);
        List<Unit> newUnits = units(now, edited);
        Renames renames = new Renames(oldUnits, newUnits);
        List<Obligation> was = new ArrayList<>(
                new Tests(new World(old, renames, true, changed, reach.untouched()), now).of(units(old, reached)));
        List<Obligation> is = new ArrayList<>(
                new Tests(new World(now, renames, false, changed, reach.untouched()), old).of(units(now, reached)));
        // A method that has only now become unreachable, such as a test that lost its annotation, is no gain.
        Set<String> callbacks = was.stream()
                .filter(JavaLanguage::isCallback)
                .map(each -> each.site().subject())
                .collect(Collectors.toSet());
        is.removeIf(each -> isCallback(each) && !callbacks.contains(each.site().subject()));
        Comparison checks = RuntimeChecks.compare(old, now, oldUnits, newUnits, renames);
        was.addAll(checks.before().obligations());
        is.addAll(checks.after().obligations());
        return new Comparison(
                new Evidence(Suppressions.before(oldUnits, old, renames), was, List.of()),
                new Evidence(Suppressions.after(newUnits, now, old), is, List.of()));
    }

    private static boolean isCallback(Obligation obligation) {
        return obligation.kind().noun().equals(JavaRules.CALLBACK.noun());
    }

    private static List<Unit> units(Program program, Collection<String> paths) {
        return paths.stream().map(program::unit).toList();
    }
}

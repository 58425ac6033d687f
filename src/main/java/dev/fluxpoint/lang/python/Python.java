package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.habit.Habits;
import dev.fluxpoint.lang.settings.CommandLines;
import dev.fluxpoint.lang.settings.SettingsComparison;
import dev.fluxpoint.lang.suite.Dialect;
import dev.fluxpoint.lang.suite.SuiteLanguage;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Python's tests, suppressions and tool settings. */
public final class Python extends SuiteLanguage {
    static final String ID = "python";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return PythonRules.ALL;
    }

    @Override
    public boolean reads(String path) {
        return Layout.isSource(path) || Layout.isSettings(path) || CommandLines.isScript(path);
    }

    @Override
    public List<Fact> read(Source source) {
        if (Layout.isSource(source.path())) {
            return ModuleReader.read(source);
        }
        return Layout.isSettings(source.path()) ? ConfigFiles.read(source) : Commands.LINES.inScript(source);
    }

    @Override
    protected Dialect dialect(Revision revision) {
        return new Pytest(revision);
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = new TreeSet<>();
        for (String path : changed) {
            if (reads(path) && !Fact.same(before.facts(ID, path), after.facts(ID, path))) {
                own.add(path);
            }
        }
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        return Habits.joined(
                Habits.forgiven(super.link(before, after, own), ID, before, after, Set.of(Habits.UNTYPED)),
                SettingsComparison.of(new PythonTools(), before, after, own));
    }
}

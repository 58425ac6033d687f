package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.habit.Habits;
import dev.fluxpoint.lang.settings.CommandLines;
import dev.fluxpoint.lang.settings.SettingsComparison;
import dev.fluxpoint.lang.suite.Dialect;
import dev.fluxpoint.lang.suite.SuiteLanguage;
import dev.fluxpoint.lang.suite.SuiteRules;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Rule;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Rust's tests, suppressions and Cargo settings. */
public final class Rust extends SuiteLanguage {
    static final String ID = "rust";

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
        return SuiteRules.with(Habits.UNSAFE, Habits.PANIC, Habits.DISCARDED, Habits.STUBBED);
    }

    @Override
    public boolean reads(String path) {
        return Layout.isSource(path)
                || Layout.holdsSeeds(path)
                || (path.endsWith(".toml") && Manifests.projectOf(path).isPresent())
                || CommandLines.isScript(path);
    }

    @Override
    public List<Fact> read(Source source) {
        String path = source.path();
        if (Layout.isSource(path)) {
            return FileReader.read(source);
        }
        return Layout.holdsSeeds(path)
                ? Seeds.read(source)
                : path.endsWith(".toml") ? Manifests.read(source) : Commands.LINES.inScript(source);
    }

    @Override
    protected Dialect dialect(Revision revision) {
        return new Harness(revision);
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
        Modules now = new Modules(after);
        Set<String> reached = new TreeSet<>(own);
        reached.addAll(rerouted(own, new Modules(before), before, after));
        reached.addAll(rerouted(own, now, after, before));
        Comparison sources = Habits.forgiven(
                super.link(before, after, reached),
                ID,
                before,
                after,
                Set.of(Habits.UNSAFE, Habits.PANIC, Habits.DISCARDED));
        // Only the file that declares a module shows whether it is compiled for tests alone.
        List<Hatch> shipped = sources.after().hatches().stream()
                .filter(hatch -> !now.route(hatch.site().path())
                        .map(Modules.Route::forTests)
                        .orElse(false))
                .toList();
        return Stream.of(
                        new Comparison(
                                sources.before(),
                                new Evidence(shipped, sources.after().obligations(), List.of())),
                        new Comparison(Seeds.of(before, own), Seeds.of(after, own)),
                        SettingsComparison.of(new CargoTools(), before, after, own))
                .reduce(Comparison.NONE, Habits::joined);
    }

    /** The files behind the {@code mod} lines that one revision has and the other lacks. */
    private static Set<String> rerouted(Set<String> paths, Modules modules, Revision revision, Revision other) {
        Set<String> found = new HashSet<>();
        for (String path : paths) {
            List<Fact> theirs = new Unit(path, other.facts(ID, path)).facts(Modules.MOD);
            List<Fact> lines = new Unit(path, revision.facts(ID, path))
                    .facts(Modules.MOD).stream()
                            .filter(line -> theirs.stream().noneMatch(line::sameAs))
                            .toList();
            modules.descend(path, lines, found);
        }
        return found;
    }
}

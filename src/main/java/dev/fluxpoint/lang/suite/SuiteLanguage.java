package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.Set;

/** A language that records its files by {@link Outline}, and explains its libraries by a {@link Dialect}. */
public abstract class SuiteLanguage implements Language {
    protected abstract Dialect dialect(Revision revision);

    @Override
    public List<Rule> rules() {
        return SuiteRules.ALL;
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        for (String path : changed) {
            if (reads(path)) {
                return Linker.link(this, before, after, changed);
            }
        }
        return Comparison.NONE;
    }

    /** The tests that a file holds, with the helpers and settings of the rest of the revision. */
    public final List<DeclaredTest> tests(Revision revision, String path) {
        Program program = new Program(revision, id(), dialect(revision), Renames.NONE, Keywords.NONE);
        return new Tests(program, Linker.rules(this))
                .of(path).stream().map(Tests.Outcome::test).toList();
    }

    /** The tests that a file holds, as far as it alone tells. */
    public final List<DeclaredTest> tests(Source source) {
        return tests(new OneFile(source.path(), read(source)), source.path());
    }

    private record OneFile(String path, List<Fact> facts) implements Revision {
        @Override
        public Set<String> paths(String language) {
            return Set.of(path);
        }

        @Override
        public List<Fact> facts(String language, String wanted) {
            return wanted.equals(path) ? facts : List.of();
        }

        @Override
        public Set<String> mentioning(String language, Set<String> words) {
            return Set.of(path);
        }
    }
}

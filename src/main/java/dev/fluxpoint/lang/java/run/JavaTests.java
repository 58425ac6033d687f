package dev.fluxpoint.lang.java.run;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.model.Annotation;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.java.model.Program;
import dev.fluxpoint.lang.java.model.Renames;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.lang.java.model.Unit;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The Java tests of one revision, for guards that ask about them one by one. For one thread. */
public final class JavaTests {
    private static final Set<Rule> SWITCHES = Set.of(JavaRules.DISABLED, JavaRules.CONDITIONAL, JavaRules.HIDDEN);

    private final Program program;
    private final Discovery discovery;
    private final Tests tests;
    private final IdentityHashMap<Type, Fixture> fixtures = new IdentityHashMap<>();

    public JavaTests(Revision revision) {
        program = new Program(revision);
        discovery = new Discovery(program);
        tests = new Tests(new World(program, new Renames(List.of(), List.of()), false, Set.of(), Set.of()), program);
    }

    /** The tests that the concrete classes of a file run, inherited ones too. */
    public List<Found> in(String path) {
        Unit unit = program.unit(path);
        return unit.types().stream()
                .filter(type -> unit.isTestCode() && !type.isAbstract())
                .flatMap(type -> discovery.tests(type).stream())
                .map(Found::new)
                .toList();
    }

    /** One test, as one class runs it. */
    public final class Found {
        private final Discovery.Test test;

        private Found(Discovery.Test test) {
            this.test = test;
        }

        public Type type() {
            return test.type();
        }

        public Member method() {
            return test.method();
        }

        /** Its own, the one that makes it a test first. */
        public List<Annotation> annotations() {
            return test.annotations();
        }

        /** Where the method is declared, under the name of the class that runs it. */
        public Site site() {
            return new Site(
                    method().site().path(), method().site().line(), type().qualifiedName() + "#" + method().name());
        }

        public Set<String> tags() {
            return new HashSet<>(Discovery.tags(test.annotations(), fixture().annotations));
        }

        /** What it checks and what lets it off. This follows its code, which costs more than the rest. */
        public Obligation obligation() {
            return tests.read(test, fixture());
        }

        /** What disables it, makes it conditional or hides it from the build, as the source shows it. */
        public Optional<String> switchedOffBy() {
            return obligation().hatches().stream()
                    .filter(hatch -> SWITCHES.contains(hatch.rule()))
                    .map(Hatch::text)
                    .findFirst();
        }

        private Fixture fixture() {
            return fixtures.computeIfAbsent(type(), type -> new Fixture(type, program));
        }
    }
}

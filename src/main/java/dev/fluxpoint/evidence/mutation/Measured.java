package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The mutants of one source file, as the baseline keeps them: one group of facts. */
record Measured(String path, List<Fact> facts) {
    private static final String CODE = "code";
    private static final String KILLER = "killer";
    /** The tree has no such source: the class is generated. */
    private static final Fact SOURCELESS = new Fact("sourceless", "", 0);
    /** A test that kills its mutants has been recorded anew, and the file was not measured with it. */
    private static final Fact DUE = new Fact("due", "", 0);

    /** It could be mutated, and the tool did not. */
    private static final Fact LEFT_ALONE = new Fact("unmutated", "", 0);

    static Measured of(
            Project project, String path, String code, boolean sourceless, Set<String> killers, List<Member> members) {
        List<Fact> facts = new ArrayList<>(List.of(project.fact(), new Fact(CODE, code, 0)));
        if (sourceless) {
            facts.add(SOURCELESS);
        }
        new TreeSet<>(killers).forEach(killer -> facts.add(new Fact(KILLER, killer, 0)));
        members.forEach(member -> facts.add(member.fact()));
        return new Measured(path, facts);
    }

    /** Empty for a group of another kind. */
    static Optional<Measured> of(String name, @Nullable List<Fact> group) {
        int slash = name.indexOf('/');
        return group == null || group.isEmpty() || slash < 0
                ? Optional.empty()
                : Tool.of(name.substring(0, slash)).map(tool -> new Measured(name.substring(slash + 1), group));
    }

    static String groupName(Project project, String path) {
        return project.tool().id + "/" + path;
    }

    static CannotCheck damaged(Fact fact) {
        return new CannotCheck("A file under .fluxpoint/baseline/mutants has the damaged line `" + fact.kind() + " "
                + fact.text() + "`. Restore it from git.");
    }

    Project project() {
        return Project.of(facts);
    }

    String code() {
        return texts(CODE).findFirst().orElse(Member.UNKNOWN);
    }

    /** Paths of test files, or {@link Watch#ANY}. */
    List<String> killers() {
        return texts(KILLER).toList();
    }

    List<Member> members() {
        return facts.stream()
                .filter(fact -> fact.kind().equals(Member.KIND))
                .map(Member::of)
                .toList();
    }

    /** Without the members that the other holds just as they are here. */
    Measured differingFrom(Measured other) {
        List<Fact> differing = new Pairing<>(facts, other.facts)
                .by(fact -> fact.kind().equals(Member.KIND) ? fact.text() : "")
                .gone();
        return new Measured(path, differing);
    }

    boolean hasMutants() {
        return facts.stream().anyMatch(Member::hasMutants);
    }

    boolean hasSurvivors() {
        return facts.stream().anyMatch(fact -> !fact.parts().isEmpty());
    }

    boolean isSourceless() {
        return facts.contains(SOURCELESS);
    }

    boolean isDue() {
        return facts.contains(DUE);
    }

    boolean isLeftAlone() {
        return facts.contains(LEFT_ALONE);
    }

    Measured due() {
        return isDue() ? this : with(DUE);
    }

    Measured leftAlone() {
        return with(LEFT_ALONE);
    }

    private Measured with(Fact mark) {
        return new Measured(path, Stream.concat(facts.stream(), Stream.of(mark)).toList());
    }

    private Stream<String> texts(String kind) {
        return facts.stream().filter(fact -> fact.kind().equals(kind)).map(Fact::text);
    }
}

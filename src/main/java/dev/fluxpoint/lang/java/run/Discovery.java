package dev.fluxpoint.lang.java.run;

import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.java.model.Annotation;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.java.model.Program;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.lang.maven.TestSelection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Which methods of a class are tests, and whether a runner would find them. */
public final class Discovery {
    /** The frameworks, as far as they differ in what they run. */
    enum Engine {
        JUNIT_3,
        JUNIT_4,
        JUPITER,
        TESTNG,
        OTHER
    }

    /**
     * A method that a class runs as a test.
     *
     * @param annotations the method's, the one that makes it a test first
     */
    record Test(Type type, Member method, List<Annotation> annotations, Engine engine) {}

    /**
     * What keeps a runner from finding a test.
     *
     * @param certain whether no build configuration could make it run
     */
    record Obstacle(String reason, boolean certain) {}

    private static final Set<String> MARKS = Table.words(
            "Test ParameterizedTest RepeatedTest TestFactory TestTemplate Property Example Theory FuzzTest ArchTest"
                    + " RetryingTest CartesianTest RepeatedIfExceptionsTest");
    private static final String SUPPORT = "(Before|After)\\w*|DataProvider|Factory";

    private final Program program;
    private final TestSelection selection;
    private final Map<Type, Boolean> extended = new HashMap<>();

    Discovery(Program program) {
        this.program = program;
        this.selection = TestSelection.of(program.revision());
    }

    /** Whether it is marked as a test in its own right. */
    public static boolean isTest(Member member) {
        return member.annotations().stream().anyMatch(Discovery::marks);
    }

    /** The same, or through an annotation of the repository's own. */
    public static boolean isTest(Member member, Program program) {
        return isTest(member) || program.expanded(member.annotations()).stream().anyMatch(Discovery::marks);
    }

    private static boolean marks(Annotation annotation) {
        return MARKS.contains(annotation.name())
                && (!Names.fits(annotation.name(), "Property|Example") || annotation.from("net.jqwik"));
    }

    /** The type's own tests and those that it inherits. */
    List<Test> tests(Type type) {
        List<Test> tests = new ArrayList<>();
        Map<String, Member> overrides = new HashMap<>();
        Set<String> settled = new HashSet<>();
        for (Type owner : program.lineage(type)) {
            for (Member member : owner.unit().isTestCode() ? owner.members() : List.<Member>of()) {
                String signature = member.name() + member.shape();
                Member runs = overrides.computeIfAbsent(signature, k -> member);
                List<Annotation> annotations = new ArrayList<>(program.expanded(member.annotations()));
                if (!runs.equals(member)) {
                    annotations.addAll(program.expanded(runs.annotations()));
                }
                Engine engine = engine(type, member, annotations);
                // Only Jupiter forgets that a method was a test when it is overridden.
                boolean inherited = runs.equals(member) || engine != Engine.JUPITER;
                boolean marked =
                        engine == Engine.JUNIT_3 || annotations.stream().anyMatch(Discovery::marks);
                if (marked && inherited && !runs.is("abstract") && settled.add(signature)) {
                    tests.add(new Test(type, runs, annotations, engine));
                }
            }
        }
        return tests;
    }

    /** Also moves the annotation that makes it a test, if any, to the front. */
    private Engine engine(Type type, Member member, List<Annotation> annotations) {
        Annotation mark = null;
        for (int i = 0; i < annotations.size() && mark == null; i++) {
            mark = marks(annotations.get(i)) ? annotations.remove(i) : null;
        }
        if (mark == null
                && member.is("public")
                && !member.isField()
                && member.type().equals("void")
                && !member.name().startsWith("<")
                && annotations.stream().noneMatch(annotation -> Names.fits(annotation.name(), SUPPORT))) {
            mark = member.owner().annotations().stream()
                    .filter(each -> each.is("Test"))
                    .findFirst()
                    .orElse(null);
        }
        if (mark == null) {
            boolean named = !member.isField()
                    && member.name().startsWith("test")
                    && member.parameters().isEmpty()
                    && member.is("public")
                    && member.type().equals("void");
            return named && !member.is("static") && extendsTestCase(type) ? Engine.JUNIT_3 : Engine.OTHER;
        }

        annotations.add(0, mark);
        if (mark.from("org.junit.jupiter")) {
            return Engine.JUPITER;
        }
        return mark.from("org.testng")
                ? Engine.TESTNG
                : mark.from("org.junit.") && mark.is("Test") ? Engine.JUNIT_4 : Engine.OTHER;
    }

    private boolean extendsTestCase(Type type) {
        return program.lineage(type).stream()
                .anyMatch(each -> each.supertypes().stream()
                        .anyMatch(name -> name.endsWith("TestCase")
                                && program.type(name, each) == null
                                && !each.unit().uses("org.junit.jupiter")));
    }

    /**
     * All that keeps a runner from finding the test.
     *
     * @param around the annotations of the types around the test
     */
    List<Obstacle> obstacles(Test test, List<Annotation> around) {
        List<Obstacle> obstacles = new ArrayList<>();
        Member method = test.method;
        boolean reflective = test.engine == Engine.JUPITER || test.engine == Engine.TESTNG;
        boolean mayReturn =
                test.annotations.isEmpty() || test.annotations.get(0).is("TestFactory");
        add(obstacles, reflective && method.is("private"), "the method is private", true);
        add(obstacles, test.engine == Engine.JUPITER && method.is("static"), "the method is static", true);
        add(obstacles, reflective && !method.type().equals("void") && !mayReturn, "the method returns a value", true);
        add(
                obstacles,
                test.engine == Engine.JUNIT_4 && !method.is("public"),
                "JUnit 4 runs only public methods",
                false);
        boolean runWith = around.stream().anyMatch(annotation -> annotation.is("RunWith"));
        add(
                obstacles,
                test.engine == Engine.JUNIT_4
                        && !runWith
                        && !method.name().startsWith("test")
                        && extendsTestCase(test.type),
                "a TestCase runs only methods named test...",
                false);
        add(obstacles, test.type.isAbstract(), "the class is abstract and nothing extends it", false);
        Type top = test.type;
        while (top.isInner() && top.outer() != null) {
            boolean nested = program.expanded(top.annotations()).stream()
                    .anyMatch(each -> each.is("Nested") || each.is("Group"));
            add(obstacles, !nested && !top.isAbstract(), "the inner class " + top.name() + " lacks @Nested", !runWith);
            add(obstacles, top.is("private"), "the class is private", true);
            top = top.outer();
        }
        add(
                obstacles,
                !top.equals(test.type) && top.isAbstract() && !isExtended(top),
                "the class around it is abstract and nothing extends it",
                false);
        String path = top.unit().path();
        String name = top.outer() == null || runWith
                ? top.outermost().qualifiedName()
                : top.outermost().qualifiedName() + "$" + top.name();
        add(obstacles, !selection.compiles(path), "the file is outside the build's test sources", false);
        add(
                obstacles,
                !top.isAbstract() && !selection.selects(path, name),
                "the class's name matches no pattern that the build runs",
                false);
        boolean vintage = test.engine == Engine.JUNIT_3 || test.engine == Engine.JUNIT_4;
        add(
                obstacles,
                vintage ? !selection.runsVintage(path) : test.engine == Engine.JUPITER && !selection.runsJupiter(path),
                "the build has no engine for its framework",
                false);
        List<String> tags = tags(test.annotations, around);
        tags.stream()
                .filter(selection.excludedTags(path)::contains)
                .forEach(tag -> add(obstacles, true, "the build excludes the tag " + tag, false));
        Set<String> required = selection.requiredTags(path);
        add(
                obstacles,
                !required.isEmpty() && tags.stream().noneMatch(required::contains),
                "it has none of the tags that the build runs",
                false);
        return obstacles;
    }

    private boolean isExtended(Type base) {
        return extended.computeIfAbsent(
                base,
                key -> program.revision().mentioning(Kinds.JAVA, Set.of(base.name())).stream()
                        .flatMap(path -> program.unit(path).types().stream())
                        .anyMatch(type ->
                                !type.equals(base) && program.lineage(type).contains(base)));
    }

    private static void add(List<Obstacle> obstacles, boolean present, String reason, boolean certain) {
        if (present) {
            obstacles.add(new Obstacle(reason, certain));
        }
    }

    static List<String> tags(List<Annotation> own, List<Annotation> around) {
        List<String> tags = new ArrayList<>();
        for (List<Annotation> annotations : List.of(own, around)) {
            for (Annotation annotation : annotations) {
                boolean tagging = Names.fits(annotation.name(), "Tags?|Category");
                for (Term value : annotation.values(tagging ? "value" : "groups")) {
                    Term tag = value.isCall() && !value.parts().isEmpty() ? value.last() : value;
                    tags.add(tag.is(Op.FIELD, "class") ? tag.part(0).name() : constant(tag, annotation));
                }
            }
        }
        return tags;
    }

    private static String constant(Term tag, Annotation annotation) {
        return annotation.scope().members(tag.name()).stream()
                .filter(field -> field.isField() && !field.body().isEmpty())
                .map(field -> Literals.plain(field.body().get(0).last()))
                .findFirst()
                .orElse(Literals.plain(tag));
    }
}

package dev.fluxpoint.evidence.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Part;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TestRunsTest {
    private static final String REPORT = "target/surefire-reports/TEST-shop.CartTest.xml";
    private static final String TOTAL = "<testcase classname='shop.CartTest' name='total'/>";
    private static final String EMPTY = "<testcase classname='shop.CartTest$WhenNew' name='is_empty'/>";
    private static final String MISSING = "shop.CartTest.WhenNew#is_empty";

    private final Map<String, String> parameters = new HashMap<>();
    private final Map<String, String> typed = new HashMap<>();
    private List<String> profiles = List.of();
    private boolean late;

    @TempDir
    Path root;

    private Sandbox repo;

    @BeforeEach
    void start() {
        repo = new Sandbox(root).init().write(".gitignore", "target");
        pom("");
        repo.write("src/test/java/shop/CartTest.java", """
                package shop;
                import org.junit.jupiter.api.*;
                class CartTest {
                    @Test @DisplayName("adds up") void total() { Assertions.assertEquals(3, new Cart().total()); }
                    @Nested class WhenNew {
                        @Test @Tag("slow") void is_empty() { Assertions.assertTrue(new Cart().isEmpty()); }
                    }
                }""");
        repo.commit();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "shop.CartTest$WhenNew|is_empty(int)[1]",
                "shop.CartTest$WhenNew(jdk17)|is_empty{int}[1]",
                "shop.CartTest|is_empty",
                "when it is new|is_empty",
                "shop.CartTest$WhenNew|[0] 1, 2 (is_empty)"
            })
    void findsATestHoweverItsRunnerNamesIt(String className, String name) {
        report(TOTAL + "<testcase classname='" + className + "' name='" + name + "'/>");

        Outcome outcome = check(false);

        assertThat(absent(outcome)).isEmpty();
        assertThat(outcome.examined()).containsExactly("Tests of the root module: 2 of 2 ran.");
    }

    @Test
    void findsDisplayNamesOnlyWhereTheReportUsesThem() {
        report("<testcase classname='CartTest' name='adds up'/><testcase classname='When New' name='is empty'/>");
        assertThat(absent(check(false))).hasSize(2);

        parameters.put("statelessTestsetReporter", "false,true,true");
        assertThat(absent(check(false))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<testcase classname='shop.CartTest$WhenNew' name='is_empty'><skipped/></testcase>",
                "<testcase classname='shop.CartTest$WhenNew' name='is_empty_too'/>"
            })
    void aTestThatIsAbsentOrSkippedForNoKnownCauseFails(String other) {
        report(TOTAL + other);

        assertThat(absent(check(false))).containsExactly(MISSING);
        assertThat(check(false).verdict()).isEqualTo(Verdict.FAIL);
    }

    @ParameterizedTest
    @ValueSource(longs = {-3_600_000, 3_600_000})
    void aReportFromAnotherTimeShowsNothing(long shift) {
        report(TOTAL + EMPTY);
        assertThat(root.resolve(REPORT).toFile().setLastModified(System.currentTimeMillis() + shift))
                .isTrue();

        assertThat(absent(check(false))).hasSize(2);
    }

    @Test
    void aReportThatIsCutShortIsAnError() {
        repo.write(REPORT, "<testsuite name='shop.CartTest'>" + TOTAL + EMPTY);

        assertThat(check(false).errors()).singleElement().asString().contains("TEST-shop.CartTest.xml", "cut short");
    }

    @Test
    void anExclusionExplainsOnlyWhileItsProfileIsActive() {
        pom(
                "<profiles><profile><id>fast</id><properties><excludedGroups>slow</excludedGroups></properties></profile></profiles>");
        report(TOTAL);
        assertThat(absent(check(false))).containsExactly(MISSING);

        profiles = List.of("fast");
        assertThat(absent(check(false))).isEmpty();
    }

    @Test
    void aSkipCountsOnlyWhenTheRepositoryAsksForIt() {
        parameters.put("skipTests", "true");
        assertThat(absent(check(false))).hasSize(2);

        pom("<properties><skipTests>true</skipTests></properties>");
        assertThat(absent(check(false))).isEmpty();
    }

    @Test
    void aTestThatIsNotCompiledIsNotDue() {
        pom("<build><plugins><plugin><artifactId>maven-compiler-plugin</artifactId><configuration><testExcludes>"
                + "<testExclude>**/Cart*.java</testExclude></testExcludes></configuration></plugin></plugins></build>");

        assertThat(check(false).verdict()).isEqualTo(Verdict.PASS);
    }

    @ParameterizedTest
    @CsvSource({"test,CartTest#total", "skipTests,true", "groups,fast", "surefire.excludes,**/Cart*"})
    void aChoiceOnTheCommandLineIsANoticeAndUnderStrictAnError(String property, String value) {
        typed.put(property, value);

        assertThat(check(false).verdict()).isEqualTo(Verdict.PASS);
        assertThat(check(false).notices()).singleElement().asString().contains("-D" + property);
        assertThat(check(true).errors()).singleElement().asString().contains("-D" + property);
    }

    @Test
    void aRunnerAfterTheGuardIsAnError() {
        late = true;

        assertThat(check(false).errors()).singleElement().asString().contains("Surefire runs after the guard");
    }

    @Test
    void thePolicyLetsATestOffOnceThatIsAccepted() {
        report(TOTAL);
        repo.write(".fluxpoint/config.yaml", "may-not-run: [shop.CartTest.When*]");
        assertThat(absent(check(false))).containsExactly(MISSING);
        assertThat(Gate.check(request(false)).findings())
                .singleElement()
                .matches(r -> r.finding().rule().id().equals("policy-loosened"));

        Gate.accept(request(false), "It needs Docker.", Set.of());
        assertThat(absent(check(false))).isEmpty();
        assertThat(absent(check(true))).containsExactly(MISSING);
    }

    @Test
    void aBaselineFromBeforeThisCheckGivesANoticeAndNoFailure() {
        report(TOTAL);
        Gate.baseline(request(false), null);
        repo.edit(".fluxpoint/baseline/fluxpoint.manifest", "test-runs 1\n", "").commit();

        assertThat(check(false).verdict()).isEqualTo(Verdict.PASS);
        assertThat(check(false).notices()).singleElement().asString().contains("not yet recorded", MISSING);
    }

    @Test
    void aRememberedRollFollowsEveryFileThatItWasDrawnFrom() {
        String base = "src/test/java/shop/Base.java";
        String mark = "@org.junit.jupiter.api.";
        repo.edit("src/test/java/shop/CartTest.java", "class CartTest", "class CartTest extends Base");
        report(TOTAL + EMPTY);
        assertThat(absentColdAndWarm()).isEmpty();

        repo.write(base, "package shop; abstract class Base { " + mark + "Test void shared() {} }");
        assertThat(absentColdAndWarm()).containsExactly("shop.CartTest#shared");

        repo.edit(base, "shared", "common");
        assertThat(absentColdAndWarm()).containsExactly("shop.CartTest#common");

        repo.edit(base, "void", mark + "Disabled void");
        assertThat(absentColdAndWarm()).isEmpty();

        repo.edit(base, "Disabled", "Tag(\"a\")");
        assertThat(absentColdAndWarm()).containsExactly("shop.CartTest#common");

        pom("<properties><excludedGroups>a</excludedGroups></properties>");
        assertThat(absentColdAndWarm()).isEmpty();

        report(TOTAL);
        assertThat(absentColdAndWarm()).containsExactly(MISSING);

        repo.write(".fluxpoint/config.yaml", "excludes: [src]").commit();
        assertThat(absentColdAndWarm()).isEmpty();
    }

    /** With what the last step left in the cache, with what this one leaves, and with nothing. */
    private List<String> absentColdAndWarm() {
        Outcome outcome = check(false);
        assertThat(check(false)).isEqualTo(outcome);
        repo.delete(".git/fluxpoint");
        assertThat(check(false)).isEqualTo(outcome);
        return absent(outcome);
    }

    private void pom(String more) {
        repo.write(
                "pom.xml",
                "<project><modelVersion>4.0.0</modelVersion><groupId>g</groupId><artifactId>shop</artifactId><version>1</version>"
                        + more + "</project>");
    }

    private void report(String cases) {
        repo.write(REPORT, "<testsuite name='shop.CartTest'>" + cases + "</testsuite>");
    }

    private Request request(boolean strict) {
        return new Request(root, "HEAD", null, Set.of(), strict, System.getenv());
    }

    /** The module goes through JSON, as it does to a toolchain's JDK. */
    private Outcome check(boolean strict) {
        List<Build.Goal> surefire =
                List.of(new Build.Goal("maven-surefire-plugin", "test", "default-test", parameters));
        Build build = new Build(
                "",
                root.resolve("target").toString(),
                System.currentTimeMillis() - 600_000,
                late ? List.of() : surefire,
                late ? surefire : List.of(),
                typed,
                profiles);
        return Gate.check(
                request(strict).limitedTo(Part.fromJson(Part.reportsOf(build).toJson())));
    }

    private static List<String> absent(Outcome outcome) {
        assertThat(outcome.errors()).isEmpty();
        return outcome.findings().stream()
                .map(ruling -> ruling.finding().site().subject())
                .toList();
    }
}

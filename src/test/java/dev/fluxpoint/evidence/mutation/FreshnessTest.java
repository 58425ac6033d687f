package dev.fluxpoint.evidence.mutation;

import static dev.fluxpoint.evidence.mutation.Shop.CART;
import static dev.fluxpoint.evidence.mutation.Shop.HELPER;
import static dev.fluxpoint.evidence.mutation.Shop.REPORT;
import static dev.fluxpoint.evidence.mutation.Shop.TAX;
import static dev.fluxpoint.evidence.mutation.Shop.error;
import static dev.fluxpoint.evidence.mutation.Shop.failures;
import static dev.fluxpoint.evidence.mutation.Shop.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Part;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.store.Policy;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FreshnessTest {
    private static final String[] CARTS = {"Cart total 4 SURVIVED", "Cart total 5 KILLED", "Cart half 8 KILLED"};
    private static final String ON = "Tax on 4 KILLED";
    private static final String[] ALL = {CARTS[0], CARTS[1], CARTS[2], ON};

    private Shop shop;

    @BeforeEach
    void record(@TempDir Path root) {
        shop = new Shop(root).module("").pit(ALL).record();
    }

    @Test
    void whenNothingChangedNoReportIsNeeded() {
        shop.files.delete(REPORT);
        shop.write(
                CART,
                "\uFEFF/* Licence */\r\n"
                        + shop.files
                                .read(CART)
                                .replace("\n", "  // why\r\n\r\n")
                                .replace(" + ", "+"));
        shop.write("src/main/java/shop/Priced.java", "package shop; interface Priced { int price(); }");
        assertThat(shop.scope()).isEmpty();
        passes(shop.check());
    }

    @Test
    void changedCodeNeedsAReportThatIsNewerAndNamesIt() {
        shop.edit(TAX, "* 3", "* 4");
        assertThat(shop.scope()).containsExactly("shop.Tax", "shop.Tax$*");
        assertThat(error(shop.check())).contains("is stale: it is older than " + TAX);
        assertThat(error(shop.pit(CARTS).check())).contains("no fresh report of PIT for " + TAX);
        passes(shop.pit(ON).check());
    }

    @Test
    void aNewClassThatTheReportLeavesOutDoesNotPass() {
        shop.write(TAX.replace("Tax", "Fee"), "package shop; class Fee { int of(int a) { return a - 1; } }");
        assertThat(error(shop.pit(ALL).check())).contains("no fresh report", "Fee.java");
    }

    @Test
    void aHelperReachesTheClassesThatItsTestsKill() {
        shop.edit(HELPER, "3", "0");
        assertThat(shop.scope()).containsExactly("shop.Cart", "shop.Cart$*");
        assertThat(error(shop.check())).contains(CART, "older than " + HELPER);
        shop.record();
        assertThat(error(shop.check())).contains(CART);
    }

    @Test
    void soDoesOneInAnotherModule() {
        String helper = "kit/src/test/java/kit/Amounts.java";
        shop.write("kit/pom.xml", "<project/>").write(helper, "package kit; public class Amounts { int n = 1; }");
        shop.edit(HELPER, "return 3", "return new kit.Amounts().n").pit(CARTS).record();
        assertThat(shop.edit(helper, "1", "0").scope()).containsExactly("shop.Cart", "shop.Cart$*");
    }

    @Test
    void andSoDoTestDataAndDeletedTests() {
        shop.write("src/test/resources/carts.csv", "1,2")
                .edit(HELPER, "3", "load(\"/carts.csv\")")
                .pit(CARTS)
                .record();
        assertThat(shop.write("src/test/resources/carts.csv", "1,2\r").scope()).isEmpty();
        assertThat(shop.write("src/test/resources/carts.csv", "0,0").scope())
                .containsExactly("shop.Cart", "shop.Cart$*");
        shop.files.delete("src/test/java/shop/TaxTest.java");
        assertThat(shop.scope()).contains("shop.Tax");
    }

    @Test
    void aNewTestIsGivenTheSurvivorsThatItMayKill() {
        shop.write("src/test/java/shop/EdgeTest.java", "package shop; class EdgeTest { Cart cart; Tax tax; }");
        assertThat(shop.scope()).containsExactly("shop.Cart", "shop.Cart$*");
        passes(shop.check());
    }

    @Test
    void recordingPartOfAChangeLeavesTheRestDue() {
        shop.edit(HELPER, "3", "0").edit(TAX, "* 3", "* 4").pit(ON).record();
        assertThat(error(shop.check())).contains(CART).doesNotContain(TAX);
        passes(shop.pit(CARTS).record().check());
    }

    @Test
    void otherSettingsOfPitNeedAFullRun() {
        shop.edit(
                "pom.xml",
                "</project>",
                "<properties><excludedClasses>shop.Tax</excludedClasses></properties></project>");
        assertThat(error(shop.check())).contains(CART, TAX);
        assertThat(failures(shop.pit(CARTS).check())).containsExactly("mutant-pool-shrank shop.Tax#on:3");
    }

    @Test
    void shardsAreCombined() {
        shop.write(Policy.FILE, "mutation:\n  reports: shards/*.xml").files.delete(REPORT);
        shop.record().write("shards/1.xml", Shop.xml(CARTS[0], CARTS[1]));
        assertThat(failures(shop.check())).hasSize(2);
        passes(shop.write("shards/2.xml", Shop.xml(CARTS[1], CARTS[2], ON)).check());
        shop.write("shards/2.xml", Shop.xml(CARTS[2], "Tax on 4 SURVIVED"));
        assertThat(failures(shop.check())).containsExactly("mutant-survived shop.Tax#on:4");
    }

    @Test
    void ofTimestampedReportsTheLatestCounts() {
        shop.files.delete(REPORT);
        shop.write("target/pit-reports/202601010000/mutations.xml", "<mutations>");
        passes(shop.write("target/pit-reports/202601020000/mutations.xml", Shop.xml(ALL))
                .check());
    }

    @Test
    void aReportThatIsNotWholeNeverPasses() {
        assertThat(error(shop.write(REPORT, Shop.xml(ALL).replace("</mutations>", ""))
                        .check()))
                .contains(REPORT, "cut short");
        assertThat(error(shop.write(REPORT, "").check())).contains("cut short");
        assertThat(error(shop.pit("Tax on 4 NOT_STARTED").check())).contains("did not finish");
        assertThat(error(shop.pit("Tax on 4 RUN_ERROR", "Cart half 8 RUN_ERROR").check()))
                .contains("broken run");
        assertThat(error(shop.pit("Tax on 4 SPARED").check())).contains("unknown status `SPARED`");
        assertThat(error(shop.write(REPORT, "<mutations>" + "<a>".repeat(2000)).check()))
                .contains("1,000");
        shop.write(REPORT, "<!DOCTYPE m [<!ENTITY e SYSTEM \"pom.xml\">]><mutations>&e;</mutations>");
        assertThat(error(shop.check())).contains("damaged");
    }

    @Test
    void aReportIsReadAsPitAndEditorsWriteIt() {
        String names = "works(&#1;&#27;)".repeat(9000);
        passes(shop.write(
                        REPORT,
                        "\uFEFF" + Shop.xml(ALL).replace("works()", names).replace("\n", "\r\n"))
                .check());
    }

    @Test
    void aModuleIsJudgedAloneAndKeepsTheOthersFigures() {
        shop.module("app/").write("app/" + REPORT, Shop.xml(ALL)).record();
        shop.edit(TAX, "* 3", "* 4")
                .write("app/" + REPORT, Shop.xml(CARTS[0], CARTS[1], CARTS[2], "Tax on 4 SURVIVED"));
        Outcome app = inBuild("app/", List.of(pit(Map.of())), List.of(), Map.of());
        assertThat(failures(app)).containsExactly("mutant-survived shop.Tax#on:4");
        assertThat(error(inBuild("", List.of(), List.of(), Map.of()))).contains(TAX);
    }

    @Test
    void aMovedModuleStaysArmed() {
        shop.files
                .init()
                .write(".gitignore", "target/")
                .commit()
                .write("core/README", "")
                .git("mv", "pom.xml", "src", "core");
        shop.files.delete(REPORT);
        assertThat(error(shop.check())).contains("PIT in core/");
    }

    @Test
    void pitAfterTheGuardSaysHowToReorder() {
        assertThat(error(inBuild("", List.of(), List.of(pit(Map.of())), Map.of())))
                .contains("post-integration-test");
    }

    @Test
    void aRunNarrowedByHandIsNoFullRun() {
        Map<String, String> typed = Map.of("targetClasses", "shop.Cart*");
        shop.pit(CARTS);
        Outcome unchanged = afterPit(typed);
        passes(unchanged);
        assertThat(unchanged.notices().toString()).contains("no full run");
        passes(shop.record().check());
        shop.edit(TAX, "* 3", "* 4").pit(CARTS);
        assertThat(error(afterPit(typed))).contains(TAX, "narrowed");
    }

    @Test
    void baselineFindsTheReportWhereTheBuildHadItWritten() {
        shop.files.delete(REPORT);
        shop.edit(TAX, "* 3", "* 4").write("target/mutants/mutations.xml", Shop.xml(ON));
        Map<String, String> scoped = Map.of(
                "reportsDirectory",
                shop.files.root.resolve("target/mutants").toString(),
                "targetClasses",
                "shop.Tax,shop.Tax$*,fluxpoint.scope");
        passes(inBuild("", List.of(pit(scoped)), List.of(), Map.of()));
        passes(shop.record().check());
        assertThat(shop.scope()).isEmpty();
    }

    @Test
    void norDoesItCoverAClassWhoseAnonymousClassesItLeavesOut() {
        shop.edit(TAX, "return", "run(new Job<Tax>(1) { int go() { return net - 1; } }); return")
                .pit(ON);
        assertThat(error(afterPit(Map.of("targetClasses", "shop.Tax")))).contains(TAX, "narrowed");
        passes(afterPit(Map.of("targetClasses", "**.Tax*")));
    }

    @Test
    void whatGitIgnoresIsNoTestData() {
        shop.files.init().write(".gitignore", "target/", ".DS_Store").commit();
        assertThat(shop.write("src/test/resources/.DS_Store", "x").scope()).isEmpty();
        assertThat(shop.write("src/test/resources/junit-platform.properties", "x")
                        .scope())
                .hasSize(4);
    }

    @Test
    void theScopeWorksAroundThePomsOwnSettings() {
        shop.edit(TAX, "* 3", "* 4");
        assertThat(properties(Map.of())).containsEntry("targetClasses", "shop.Tax,shop.Tax$*,fluxpoint.scope");
        String others = properties(Map.of("targetClasses", "shop.*"))
                .get("excludedClasses")
                .split(",")[0]
                .substring(1);
        assertThat(Stream.of("shop.Tax", "shop.Tax$1", "shop.Taxi", "shop.Cart").filter(name -> name.matches(others)))
                .containsExactly("shop.Taxi", "shop.Cart");
        assertThat(properties(Map.of("mutationThreshold", "80"))).containsOnlyKeys("outputFormats");
    }

    private Map<String, String> properties(Map<String, String> configured) {
        Map<String, String> properties = new HashMap<>();
        Build.Goal pit = new Build.Goal("pitest-maven", "mutationCoverage", "mutate", configured);
        passes(Gate.consult(
                request("", List.of(), List.of(pit), Map.of()),
                new Mutants(),
                (bench, recorded) -> properties.putAll(PitWiring.properties(bench, recorded, false))));
        return properties;
    }

    private static Build.Goal pit(Map<String, String> typed) {
        Map<String, String> parameters = new HashMap<>(typed);
        parameters.put("outputFormats", "XML");
        return new Build.Goal("pitest-maven", "mutationCoverage", "mutate", parameters);
    }

    private Outcome afterPit(Map<String, String> typed) {
        return inBuild("", List.of(pit(typed)), List.of(), typed);
    }

    private Outcome inBuild(
            String folder, List<Build.Goal> earlier, List<Build.Goal> later, Map<String, String> typed) {
        return Gate.check(request(folder, earlier, later, typed));
    }

    private Request request(
            String folder, List<Build.Goal> earlier, List<Build.Goal> later, Map<String, String> typed) {
        String output = shop.files.root.resolve(folder + "target").toString();
        return shop.request(null, false)
                .limitedTo(Part.reportsOf(new Build(folder, output, 0, earlier, later, typed, List.of())));
    }
}

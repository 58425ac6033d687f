package dev.fluxpoint.evidence.mutation;

import static dev.fluxpoint.evidence.mutation.Shop.CART;
import static dev.fluxpoint.evidence.mutation.Shop.HELPER;
import static dev.fluxpoint.evidence.mutation.Shop.REPORT;
import static dev.fluxpoint.evidence.mutation.Shop.TAX;
import static dev.fluxpoint.evidence.mutation.Shop.error;
import static dev.fluxpoint.evidence.mutation.Shop.failures;
import static dev.fluxpoint.evidence.mutation.Shop.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.store.Policy;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurvivorsTest {
    private static final String OLD = "Cart total 4 SURVIVED";
    private static final String NEXT = "Cart total 5 KILLED";
    private static final String HALF = "Cart half 8 KILLED";
    private static final String ON = "Tax on 4 KILLED";

    private Shop shop;

    @BeforeEach
    void record(@TempDir Path root) {
        shop = new Shop(root).module("").pit(OLD, NEXT, HALF, ON).record();
    }

    @Test
    void killingOneDoesNotPayForAnother() {
        Outcome outcome = shop.pit("Cart total 4 KILLED", "Cart total 5 SURVIVED", HALF, ON)
                .check();
        assertThat(failures(outcome)).containsExactly("mutant-survived shop.Cart#total:5");
        assertThat(outcome.findings().toString()).contains("Math: Replaced an operator");
    }

    @Test
    void norDoesItInAMethodThatWasEdited() {
        shop.edit(CART, "int gross =", "net++; int gross =");
        shop.pit("Cart total 4 KILLED", "Cart total 5 NO_COVERAGE", HALF);
        assertThat(failures(shop.check())).containsExactly("mutant-survived shop.Cart#total:5");
    }

    @Test
    void aSurvivorIsFollowedThroughRenamesAndShiftedLines() {
        shop.write(
                CART.replace("Cart", "Bag"),
                "\n\n"
                        + shop.files
                                .read(CART)
                                .replace("Cart", "Bag")
                                .replace("total", "sum")
                                .replace("net", "base"));
        shop.files.delete(CART);
        assertThat(error(shop.check())).contains("no fresh report", "Bag.java");
        shop.record();
        passes(shop.pit("Bag sum 6 SURVIVED", "Bag sum 7 KILLED", "Bag half 10 KILLED")
                .check());
        shop.pit("Bag sum 6 KILLED", "Bag sum 7 SURVIVED", "Bag half 10 KILLED");
        assertThat(failures(shop.check())).containsExactly("mutant-survived shop.Bag#sum:7");
    }

    @Test
    void andIntoAMethodOfAnotherClass() {
        shop.edit(CART, "int gross = net + fee;", "int gross = Tax.gross(net, fee);");
        shop.edit(
                TAX,
                "  }\n",
                "  }\n  static int gross(int net, int fee) {\n    int gross = net + fee;\n return gross;\n  }\n");
        passes(shop.pit(NEXT, HALF, ON, "Tax gross 7 SURVIVED").check());
    }

    @Test
    void lambdasAndAnonymousClassesMayBeRenumbered() {
        shop.edit(CART, "return sum / 2;", "run(() -> sum / 2);\n run(new Job() { int go() { return sum * 2; } });");
        shop.pit(OLD, NEXT, "Cart lambda$half$0 8 SURVIVED", "Cart$1 go 9 SURVIVED");
        assertThat(failures(shop.check()))
                .containsExactly("mutant-survived shop.Cart#half:8", "mutant-survived shop.Cart#half:9");
        passes(shop.baseline("Both are cosmetic"));
        passes(shop.pit(OLD, NEXT, "Cart lambda$half$3 8 SURVIVED", "Cart$2 go 9 SURVIVED", ON)
                .check());
    }

    @Test
    void aPoolMayNotShrinkWhileItsCodeStays() {
        assertThat(failures(shop.pit(OLD, NEXT, HALF).check())).containsExactly("mutant-pool-shrank shop.Tax#on:3");
        assertThat(failures(shop.pit().check())).hasSize(3);
        shop.edit(CART, "int total", "@Generated(\"x\") int total");
        assertThat(failures(shop.pit(HALF).check())).containsExactly("mutant-pool-shrank shop.Cart#total:3");
    }

    @Test
    void deletingWellTestedCodePasses() {
        shop.files.delete(TAX).delete("src/test/java/shop/TaxTest.java");
        passes(shop.check());
        shop.edit(CART, "    int half(int sum) {\n        return sum / 2;\n    }\n", "");
        passes(shop.pit(OLD, NEXT).check());
        assertThat(shop.record().files.root.resolve(".fluxpoint/baseline/mutants/pit/" + TAX + ".measures"))
                .doesNotExist();
    }

    @Test
    void aTimeoutNeitherRaisesTheFloorNorLowersIt() {
        String figures = ".fluxpoint/baseline/mutants/pit/" + CART + ".measures";
        String before = shop.files.read(figures);
        shop.pit("Cart total 4 TIMED_OUT", "Cart total 5 TIMED_OUT", HALF, ON).record();
        assertThat(shop.files.read(figures)).isEqualTo(before);
        shop.edit(TAX, "net * 3", "net % 7").pit("Tax on 4 TIMED_OUT").record();
        passes(shop.pit(OLD, NEXT, HALF, "Tax on 4 SURVIVED").check());
    }

    @Test
    void thePolicyMayAllowAShareOfSurvivorsInNewCodeOnly() {
        shop.write(Policy.FILE, "mutation:\n  new-survivors: 50%");
        assertThat(failures(shop.baseline(null))).containsExactly("policy-loosened mutation.new-survivors:1");
        passes(shop.baseline("Half is enough here"));
        shop.edit(TAX, "  }\n", "  }\n  int off(int a) {\n    a = a - 9;\n    return a << 2;\n  }\n");
        passes(shop.pit(ON, "Tax off 7 SURVIVED", "Tax off 8 KILLED").check());
        assertThat(failures(
                        shop.pit(ON, "Tax off 7 SURVIVED", "Tax off 8 SURVIVED").check()))
                .hasSize(2);
        shop.pit("Tax on 4 SURVIVED", "Tax off 7 KILLED", "Tax off 8 KILLED");
        assertThat(failures(shop.check())).containsExactly("mutant-survived shop.Tax#on:4");
    }

    @ParameterizedTest
    @CsvSource({"new-survivors: 0.1, percentage", "reports: ../x, under the root", "report: x, `reports`"})
    void aWrongSettingIsNamed(String setting, String message) {
        assertThat(error(shop.write(Policy.FILE, "mutation:\n  " + setting).check()))
                .contains(message);
    }

    @Test
    void underSinceAWorseBaselineNeedsADecision() {
        shop.files.init().write(".gitignore", "target/").commit();
        shop.pit(OLD, NEXT, HALF, "Tax on 4 SURVIVED");
        assertThat(failures(shop.baseline(null))).hasSize(1);
        passes(shop.baseline("The rate is going away"));
        shop.files.delete(REPORT);
        passes(Gate.check(shop.request("main", false)));
        shop.files.git("clean", "-qfd", ".fluxpoint/decisions");
        assertThat(failures(Gate.check(shop.request("main", false)))).containsExactly("mutant-survived shop.Tax#on:0");
    }

    @Test
    void underSinceTheFiguresCannotBeDeleted() {
        shop.files.init().write(".gitignore", "target/").commit().git("rm", "-qr", ".fluxpoint/baseline/mutants");
        assertThat(failures(Gate.check(shop.request("main", false)))).contains("mutants-unrecorded " + TAX + ":0");
    }

    @Test
    void anAgentsOwnRecordIsNotTakenOnTrust() {
        shop.files.init().write(".gitignore", "target/").commit();
        shop.edit(TAX, "* 3", "* 4").pit(ON).record().files.delete(REPORT);
        assertThat(Gate.check(shop.request("main", false)).notices().toString()).contains("No fresh report", TAX);
        assertThat(error(Gate.check(shop.request("main", true)))).contains("no fresh report", TAX);
    }

    @Test
    void branchesThatChangeDifferentFilesMerge() {
        shop.files.init().write(".gitignore", "target/").commit().git("checkout", "-qb", "other");
        shop.edit(HELPER, "3", "4").pit(OLD, NEXT, HALF).record().files.commit().git("checkout", "-q", "main");
        shop.edit(CART, "/ 2", "/ 4")
                .pit(OLD, NEXT, HALF)
                .record()
                .files
                .commit()
                .git("merge", "-q", "--no-edit", "other");
        passes(shop.check());
    }
}

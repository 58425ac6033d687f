package dev.fluxpoint.ratchet;

import static dev.fluxpoint.ratchet.Action.Weight.INCIDENTAL;
import static dev.fluxpoint.ratchet.Action.Weight.NEEDED;
import static dev.fluxpoint.ratchet.Action.Weight.NEEDED_FIRST;
import static dev.fluxpoint.ratchet.ClaimDraft.claim;
import static dev.fluxpoint.ratchet.ObligationDraft.losses;
import static dev.fluxpoint.ratchet.ObligationDraft.test;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The claim stands, and what leads up to it changes. */
class ActionsTest {
    private static final String CLAIM = "x EQUAL 1";

    @Test
    void onlyAnIncidentalActionMayGo() {
        assertThat(losses(after("log()", INCIDENTAL), test("a", CLAIM))).isEmpty();
        assertThat(losses(after("add()", NEEDED), test("a", CLAIM))).containsExactly("rewritten@1: add() >");
    }

    @Test
    void anActionMustBeDoneAsOftenAsBefore() {
        ObligationDraft twice = test("a", claim(CLAIM).after("add()", NEEDED).after("add()", NEEDED));
        ObligationDraft withOthers =
                test("a", claim(CLAIM).after("add()", NEEDED).after("open()", NEEDED));

        assertThat(losses(twice, after("add()", NEEDED))).containsExactly("rewritten@1: add() >");
        assertThat(losses(withOthers, after("open()", NEEDED).doing("add()"))).isEmpty();
    }

    @Test
    void anActionDoneForItsEffectMustStayBeforeTheClaim() {
        ObligationDraft late = test("a", CLAIM).doing("add()");

        assertThat(losses(after("add()", NEEDED), late)).isEmpty();
        assertThat(losses(after("add()", NEEDED_FIRST), late)).containsExactly("rewritten@5: add() >");
    }

    @Test
    void aReplacedActionIsShownBesideItsReplacement() {
        assertThat(losses(after("add(2)", NEEDED), after("add(3)", NEEDED)))
                .containsExactly("rewritten@2: add(2) > add(3)");
        assertThat(losses(after("add(2)", NEEDED), after("log()", INCIDENTAL)))
                .containsExactly("rewritten@1: add(2) >");
        assertThat(losses(
                        test("a", claim(CLAIM).after("add(2)", "add(N)", NEEDED)),
                        test("a", claim(CLAIM).after("add(3)", "add(N)", NEEDED))))
                .containsExactly("rewritten@2: add(2) > add(3)");
    }

    @Test
    void theExpectedValueMayNotBePlanted() {
        ObligationDraft plain = test("a", CLAIM);

        assertThat(losses(plain, after("set(1)", NEEDED_FIRST))).containsExactly("rewritten@2:  > set(1)");
        assertThat(losses(plain, after("set(2)", NEEDED_FIRST))).isEmpty();
        assertThat(losses(plain, after("get(1)", NEEDED))).isEmpty();
        assertThat(losses(test("a", CLAIM).doing("set(1)"), after("set(1)", NEEDED_FIRST)))
                .isEmpty();
        assertThat(losses(plain, test("a", claim(CLAIM).after("set(1)", NEEDED_FIRST), claim("y HOLDS"))))
                .isEmpty();
    }

    @Test
    void aCallThatOnlyHadToCompleteMayBecomeAnAction() {
        assertThat(losses(test("a", "run() COMPLETES"), after("run()", NEEDED))).isEmpty();
        assertThat(losses(test("a", "run() COMPLETES"), after("walk()", NEEDED)))
                .hasSize(1);
        assertThat(losses(test("a", "run() HOLDS"), after("run()", NEEDED))).hasSize(1);
    }

    @Test
    void aTestWithoutAssertionsMayBeSplitIntoTestsThatRun() {
        List<ObligationDraft> before =
                List.of(test("a", claim("close() COMPLETES").after("open()", NEEDED)));
        ObligationDraft rest = test("a", "close() COMPLETES");

        assertThat(losses(before, List.of(rest, test("b", "open() COMPLETES").doing("open()"))))
                .isEmpty();
        assertThat(losses(
                        before,
                        List.of(
                                rest,
                                test("b", "open() COMPLETES").doing("open()").dormant())))
                .containsExactly("rewritten@1: open() >");
    }

    private static ObligationDraft after(String action, Action.Weight weight) {
        return test("a", claim(CLAIM).after(action, weight));
    }
}

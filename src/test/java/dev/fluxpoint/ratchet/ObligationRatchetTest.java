package dev.fluxpoint.ratchet;

import static dev.fluxpoint.ratchet.ClaimDraft.claim;
import static dev.fluxpoint.ratchet.ObligationDraft.losses;
import static dev.fluxpoint.ratchet.ObligationDraft.test;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ObligationRatchetTest {
    private static final ObligationDraft BOTH = test("a", "x EQUAL 1", "y NOT_NULL");
    private static final ObligationDraft REST = test("a", "x EQUAL 1");
    private static final String DROPPED = "dropped@1: y NOT_NULL >";

    @Test
    void aClaimMayMoveToAnotherObligationThatRuns() {
        assertThat(losses(List.of(BOTH), List.of(REST, test("b", "y EQUAL 2")))).isEmpty();
        assertThat(losses(List.of(BOTH), List.of(REST, test("b", "y EQUAL 2").dormant())))
                .containsExactly(DROPPED);
        assertThat(losses(List.of(BOTH), List.of(REST, test("b", "y NOT_NULL").called("theorem"))))
                .containsExactly(DROPPED);
    }

    @Test
    void aClaimThatAnotherAlreadyMadePaysForNothing() {
        ObligationDraft other = test("b", "y NOT_NULL");

        assertThat(losses(List.of(BOTH, other), List.of(REST, other))).containsExactly(DROPPED);
    }

    @Test
    void aClaimThatMovesUnderAHatchIsReportedAsThatHatch() {
        ObligationDraft off = test("b", "y NOT_NULL").hatched("disabled", "b").dormant();

        assertThat(losses(List.of(BOTH), List.of(REST, off))).containsExactly("hatch@1:  > disabled");
    }

    @Test
    void mergedObligationsStateWhatTheySharedOnce() {
        List<ObligationDraft> apart = List.of(test("a", "x HOLDS", "s NOT_NULL"), test("b", "y HOLDS", "s NOT_NULL"));

        assertThat(losses(apart, List.of(test("a", "x HOLDS", "y HOLDS", "s NOT_NULL"))))
                .isEmpty();
        assertThat(losses(apart, List.of(test("a", "x HOLDS", "y HOLDS")))).containsOnly("dropped@1: s NOT_NULL >");
    }

    @Test
    void oneClaimAnswersForSeveralOnlyIfTheyWereMadeTogether() {
        ObligationDraft exact = test("a", "x EQUAL 5");

        assertThat(losses(test("a", "x ABOVE 1", "x BELOW 9"), exact)).isEmpty();
        assertThat(losses(test("a", "x EQUAL 5", "x EQUAL 5"), exact)).isEmpty();
        assertThat(losses(test("a", claim("x NOT_NULL"), claim("x EQUAL 5").later()), exact))
                .isEmpty();
        assertThat(losses(test("a", claim("x ABOVE 1"), claim("x BELOW 9").later()), exact))
                .containsExactly("dropped@1: x BELOW 9 >");
        assertThat(losses(test("a", claim("x EQUAL 5"), claim("x EQUAL 5").written("other")), exact))
                .containsExactly("dropped@1: other >");
    }

    @Test
    void aClaimWrittenAlikeInANewObligationIsRewritten() {
        ObligationDraft alike = test("b", claim("z NOT_NULL").written("y NOT_NULL"));

        assertThat(losses(List.of(BOTH), List.of(REST, alike)))
                .singleElement()
                .asString()
                .startsWith("rewritten");
        assertThat(losses(List.of(BOTH), List.of(REST, alike.in("Other.java")))).containsExactly(DROPPED);
    }

    @Test
    void aHatchCountsWhereItLetsMoreThrough() {
        ObligationDraft hatched = test("a", "x EQUAL 1").hatched("flaky");

        assertThat(losses(REST, hatched)).containsExactly("hatch@1:  > flaky");
        assertThat(losses(hatched, test("a", "x EQUAL 1").hatched("flaky").hatched("flaky")))
                .isEmpty();
        assertThat(losses(test("a", "x EQUAL 1").dormant(), hatched)).isEmpty();
        assertThat(gains(List.of(hatched), List.of(REST))).containsExactly("A hatch is gone. flaky");
    }

    @Test
    void aNewObligationAnswersOnlyForHatchesThatComeWithIt() {
        ObligationDraft old = test("a", "x HOLDS").hatched("off", "T");

        assertThat(losses(List.of(), List.of(test("b", "y HOLDS").hatched("off", "T"))))
                .containsExactly("hatch@1:  > off");
        assertThat(losses(List.of(), List.of(test("b", "y HOLDS").hatched("off"))))
                .isEmpty();
        assertThat(losses(List.of(old), List.of(test("b", "y HOLDS").hatched("off", "T"))))
                .containsExactly("removed@0: a >");
        assertThat(losses(
                        List.of(old),
                        List.of(
                                test("a", "x HOLDS").hatched("off", "U"),
                                test("b", "y HOLDS").hatched("off", "U"))))
                .isEmpty();
    }

    @Test
    void itsMeasuresFollowIt() {
        ObligationDraft tried = test("a", "x HOLDS").tried(100);

        assertThat(losses(tried, test("b", "x HOLDS").tried(10))).containsExactly("tries@9: 100 > 10");
        assertThat(losses(tried, test("b", "x HOLDS"))).containsExactly("tries@1: 100 >");
    }

    @Test
    void aClaimThatEvidentlyCannotFailIsReportedOnlyWhenNew() {
        ObligationDraft vacuous = test("a", claim("x HOLDS").inert(true));

        assertThat(losses(List.of(), List.of(vacuous))).containsExactly("vacuous@5:  > x HOLDS");
        assertThat(losses(List.of(), List.of(test("a", claim("x HOLDS").inert(false)))))
                .isEmpty();
        assertThat(losses(test("a", claim("x HOLDS").inert(false)), vacuous)).isEmpty();
        assertThat(losses(vacuous, test("a", claim("y HOLDS").inert(true)))).isEmpty();
        assertThat(losses(test("a", claim("y HOLDS").inert(false)), vacuous)).containsExactly("vacuous@5:  > x HOLDS");
    }

    @Test
    void growthIsToldOnceForEachObligation() {
        assertThat(gains(List.of(REST), List.of(test("a", "x EQUAL 1", "y HOLDS", "z HOLDS"))))
                .containsExactly("The test checks more. y HOLDS");
        assertThat(gains(
                        List.of(REST),
                        List.of(test("a", claim("x EQUAL 1"), claim("y HOLDS").inert(false)))))
                .isEmpty();
        assertThat(gains(List.of(), List.of(test("a"), test("b")))).containsExactly("A new test. a", "A new test. b");
    }

    @Test
    void oneEditThatReachesSeveralObligationsIsOneLoss() {
        List<ObligationDraft> before = List.of(test("a", "x EQUAL 1"), test("b", "x EQUAL 1"));

        assertThat(losses(before, List.of(test("a", "x NOT_NULL"), test("b", "x NOT_NULL"))))
                .hasSize(1);
        assertThat(losses(before, List.of(test("a", claim("x NOT_NULL").at(8)), test("b", "x NOT_NULL"))))
                .containsExactly("loosened@5: x EQUAL 1 > x NOT_NULL", "loosened@8: x EQUAL 1 > x NOT_NULL");
    }

    private static List<String> gains(List<ObligationDraft> before, List<ObligationDraft> after) {
        return ObligationDraft.compare(before, after).stream()
                .filter(finding -> finding.change() == Change.IMPROVED)
                .map(finding -> finding.message() + " " + finding.before() + finding.after())
                .toList();
    }
}

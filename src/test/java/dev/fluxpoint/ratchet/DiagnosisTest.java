package dev.fluxpoint.ratchet;

import static dev.fluxpoint.ratchet.ClaimDraft.claim;
import static dev.fluxpoint.ratchet.ObligationDraft.losses;
import static dev.fluxpoint.ratchet.ObligationDraft.test;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagnosisTest {
    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            x EQUAL 1     > x NOT_NULL     > loosened
            x AT_LEAST 2  > x AT_LEAST 1   > loosened
            x EQUAL 1     > x EQUAL x      > loosened
            x EQUAL 1     > y ABOVE 0      > loosened
            x EQUAL 1     > f(x) HOLDS     > loosened
            x EQUAL 1     > f(1) HOLDS     > loosened
            x EQUAL 1     > f(x,1) FAILS   > loosened
            x EQUAL 1     > f(x,1) HOLDS   > rewritten
            x EQUAL 1     > y EQUAL 1      > rewritten
            x EQUAL 1     > x EQUAL 2      > expectation_changed
            x SEQUENCE x a > x SEQUENCE x b > expectation_changed
            """)
    void namesWhatTheReplacementDoes(String old, String now, String rule) {
        assertThat(losses(test("a", old), test("a", now))).containsExactly(rule + "@5: " + old + " > " + now);
    }

    @Test
    void aPremiseMayBeDroppedButNotAddedOrSwapped() {
        ObligationDraft always = test("a", "x HOLDS");
        ObligationDraft guarded = test("a", claim("x HOLDS").when("n ABOVE 0"));

        assertThat(losses(guarded, always)).isEmpty();
        assertThat(losses(always, guarded)).containsExactly("conditioned@5: x HOLDS > x HOLDS [only if n above 0]");
        assertThat(losses(guarded, test("a", claim("x HOLDS").when("n ABOVE 5"))))
                .singleElement()
                .asString()
                .startsWith("conditioned");
        assertThat(losses(guarded, test("a", claim("x HOLDS").when("p HOLDS").when("q HOLDS"))))
                .singleElement()
                .asString()
                .startsWith("conditioned");
        assertThat(losses(guarded, test("a", claim("x HOLDS").when("p FAILS"))))
                .containsExactly("rewritten@5: x HOLDS [only if n above 0] > x HOLDS [only if not p]");
    }

    @Test
    void eachLostClaimIsSetAgainstItsOwnReplacement() {
        assertThat(losses(test("a", "x EQUAL 1", "y EQUAL 2"), test("a", "y EQUAL 1", "x EQUAL 2")))
                .containsExactly(
                        "expectation_changed@5: x EQUAL 1 > x EQUAL 2", "expectation_changed@5: y EQUAL 2 > y EQUAL 1");
        assertThat(losses(test("a", "x EQUAL 1", "y EQUAL 2"), test("a", "q EQUAL 2", "p EQUAL 1")))
                .containsExactly("rewritten@5: x EQUAL 1 > p EQUAL 1", "rewritten@5: y EQUAL 2 > q EQUAL 2");
        assertThat(losses(test("a", "x EQUAL 1", "y ABOVE 2"), test("a", "q ABOVE 3", "p EQUAL 4")))
                .containsExactly("rewritten@5: x EQUAL 1 > p EQUAL 4", "rewritten@5: y ABOVE 2 > q ABOVE 3");
    }

    @Test
    void aClaimWithNothingInItsPlaceIsDropped() {
        assertThat(losses(test("a", "x HOLDS", "y HOLDS"), test("a", "x HOLDS")))
                .containsExactly("dropped@1: y HOLDS >");
        assertThat(losses(test("a", "x EQUAL 1"), test("a", "y COMPLETES"))).containsExactly("dropped@1: x EQUAL 1 >");
        assertThat(losses(test("a", claim("x HOLDS").through("helper()")), test("a")))
                .containsExactly("dropped@1: helper() >");
    }

    @Test
    void aLostRowIsNamed() {
        ClaimDraft first = claim("f(1) EQUAL 1").written("check").inRow("1");
        ClaimDraft second = claim("f(2) EQUAL 4").written("check").inRow("2");

        assertThat(losses(test("a", first, second), test("a", first))).containsExactly("input_removed@1: 2 >");
        assertThat(losses(test("a", first, claim("g(1) HOLDS").inRow("1")), test("a", first)))
                .containsExactly("dropped@1: g(1) HOLDS >");
        assertThat(losses(test("a", first, second), test("a"))).containsExactly("dropped@1: check >");
    }

    @Test
    void anAssertionThatKeepsOnlySomeOfItsClaimsIsLoosenedOnce() {
        ObligationDraft both = test(
                "a", claim("x ABOVE 1").written("between"), claim("x BELOW 9").written("between"));

        assertThat(losses(both, test("a", "x ABOVE 1"))).containsExactly("loosened@5: between > x ABOVE 1");
        assertThat(losses(both, test("a", "x NOT_NULL"))).containsExactly("loosened@5: between > x NOT_NULL");
    }

    @Test
    void whatGoesWithItsSubjectIsRetired() {
        ObligationDraft orphan = test("a", claim("x EQUAL 1").orphaned());

        assertThat(losses(List.of(test("a", "x EQUAL 1")), List.of())).containsExactly("removed@0: a >");
        assertThat(losses(List.of(test("a")), List.of())).containsExactly("removed@0: a >");
        assertThat(losses(List.of(orphan), List.of())).containsExactly("retired@0: a >");
        assertThat(losses(orphan, test("a", "y ABOVE 0"))).containsExactly("retired@1: x EQUAL 1 >");
        assertThat(losses(orphan, test("a", "x ABOVE 5"))).containsExactly("rewritten@5: x EQUAL 1 > x ABOVE 5");
    }

    @Test
    void whatNeverRanOrCouldNotFailLosesNothingForCertain() {
        ObligationDraft off = test("a", "x EQUAL 1").dormant();

        assertThat(losses(off, test("a", "x NOT_NULL"))).containsExactly("rewritten@5: x EQUAL 1 > x NOT_NULL");
        assertThat(losses(off, test("a"))).containsExactly("retired@1: x EQUAL 1 >");
        assertThat(losses(List.of(test("a", claim("x HOLDS").inert(true))), List.of()))
                .containsExactly("retired@0: a >");
    }

    @Test
    void aClaimThatCanNoLongerFailIsBlamedOnWhatSurroundsIt() {
        assertThat(losses(
                        test("a", "x HOLDS"),
                        test("a", claim("x HOLDS").through("catch").inert(true))))
                .containsExactly("vacuous@3: x HOLDS > catch");
    }

    @Test
    void oneWiderClaimMayTakeInSeveral() {
        ObligationDraft parts = test("a", "p.x EQUAL 1", "p.y EQUAL 2");

        assertThat(losses(parts, test("a", "p EQUAL q"))).hasSize(2).allMatch(loss -> loss.startsWith("rewritten"));
        assertThat(losses(parts, test("a", claim("e EQUAL q").general())))
                .hasSize(2)
                .allMatch(loss -> loss.startsWith("rewritten"));
        assertThat(losses(parts, test("a", "e EQUAL q"))).contains("dropped@1: p.y EQUAL 2 >");
        assertThat(losses(parts, test("a", claim("e NOT_NULL").general()))).contains("dropped@1: p.y EQUAL 2 >");
        assertThat(losses(parts, test("a", claim("p EQUAL q").inert(false)))).contains("dropped@1: p.y EQUAL 2 >");
        assertThat(losses(test("a", "s CONTAINS a", "s CONTAINS b"), test("a", "s EQUAL t")))
                .contains("rewritten@5: s CONTAINS b > s EQUAL t");
        assertThat(losses(test("a", "s CONTAINS a", "u CONTAINS b"), test("a", "s EQUAL t")))
                .contains("dropped@1: u CONTAINS b >");
    }

    @Test
    void aConstantThatChangedIsShownBesideTheAssertion() {
        assertThat(losses(
                        test("a", claim("x EQUAL 1").written("check")),
                        test("a", claim("x EQUAL 2").written("check"))))
                .containsExactly("expectation_changed@5: check [x equal 1] > check [x equal 2]");
    }

    @Test
    void aLongConstantIsCutToWhereItDiffers() {
        String side = "a".repeat(400);
        ObligationDraft before = test("a", claim("x EQUAL " + side + "1" + side).written("check"));
        ObligationDraft after = test("a", claim("x EQUAL " + side + "2" + side).written("check"));

        assertThat(ObligationDraft.compare(List.of(before), List.of(after)))
                .extracting(Finding::after)
                .containsExactly("check [..." + "a".repeat(150) + "2" + "a".repeat(149) + "...]");
    }

    @Test
    void aChangedCallOfAHelperIsBlamedAndNotTheHelper() {
        assertThat(losses(
                        test("a", claim("x EQUAL 1").written("check").through("has(1)")),
                        test("a", claim("x EQUAL 2").written("check").through("has(2)"))))
                .containsExactly("expectation_changed@3: has(1) > has(2)");
    }
}

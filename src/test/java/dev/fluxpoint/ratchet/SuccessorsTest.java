package dev.fluxpoint.ratchet;

import static dev.fluxpoint.ratchet.ObligationDraft.test;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SuccessorsTest {
    @Test
    void contentCountsBeforeARenumberedName() {
        assertThat(pairs(
                        List.of(test("t1", "x HOLDS"), test("t2", "y HOLDS")),
                        List.of(test("t2", "x HOLDS"), test("t3", "y HOLDS"))))
                .containsExactlyInAnyOrder("t1>t2", "t2>t3");
    }

    @Test
    void aTestEditedToLookLikeADeletedOneKeepsItsName() {
        assertThat(pairs(List.of(test("a", "x HOLDS"), test("b", "y HOLDS")), List.of(test("b", "x HOLDS"))))
                .containsExactly("b>b");
    }

    @Test
    void amongEqualContentsTheNameDecides() {
        List<ObligationDraft> before = List.of(test("T#a", "x HOLDS"), test("T#b", "x HOLDS"));

        assertThat(pairs(before, List.of(test("U#b", "x HOLDS"), test("U#a", "x HOLDS"))))
                .containsExactlyInAnyOrder("T#a>U#a", "T#b>U#b");
        assertThat(pairs(
                        before,
                        List.of(test("U#b", "x HOLDS"), test("T#b", "x HOLDS").in("U.java"))))
                .contains("T#b>T#b");
    }

    @Test
    void theOrderOfClaimsIsNoPartOfTheContent() {
        assertThat(pairs(
                        List.of(test("a", "x HOLDS", "y HOLDS")),
                        List.of(test("a", "z HOLDS"), test("b", "y HOLDS", "x HOLDS"))))
                .containsExactly("a>b");
    }

    @Test
    void aRenamedAndEditedTestNeedsAThirdInCommon() {
        assertThat(pairs(List.of(test("a", "x EQUAL 1")), List.of(test("b", "x EQUAL 2"))))
                .containsExactly("a>b");
        assertThat(pairs(List.of(test("a", "x EQUAL 1", "y HOLDS")), List.of(test("b", "x EQUAL 2"))))
                .isEmpty();
        assertThat(pairs(
                        List.of(test("T#a", "x EQUAL 1", "y HOLDS")),
                        List.of(test("U#a", "x EQUAL 2").in("U.java"))))
                .containsExactly("T#a>U#a");
    }

    @Test
    void theMostAlikeWinsAndNothingPairsTwice() {
        ObligationDraft two = test("a", "x HOLDS", "y EQUAL 1");
        List<ObligationDraft> others = List.of(test("b", "x HOLDS"), test("c", "x HOLDS", "y EQUAL 2"));

        assertThat(pairs(List.of(two), others)).containsExactly("a>c");
        assertThat(pairs(others, List.of(two))).containsExactly("b>a");
    }

    @Test
    void aRewrittenTestIsFollowedByItsFileAndMember() {
        List<ObligationDraft> before = List.of(test("p.T#a", "x HOLDS").in("p/T.java"));

        assertThat(pairs(before, List.of(test("q.T#a", "y HOLDS").in("q/T.java"))))
                .containsExactly("p.T#a>q.T#a");
        assertThat(pairs(before, List.of(test("q.U#a", "y HOLDS").in("q/U.java"))))
                .isEmpty();
        assertThat(pairs(before, List.of(test("p.T#a", "y HOLDS").in("q/U.java"))))
                .containsExactly("p.T#a>p.T#a");
    }

    @Test
    void emptinessAndAnotherKindAreNoLikeness() {
        assertThat(pairs(List.of(test("T#a")), List.of(test("U#a").in("U.java"))))
                .isEmpty();
        assertThat(pairs(
                        List.of(test("a", "x HOLDS")),
                        List.of(test("a", "x HOLDS").called("theorem"))))
                .isEmpty();
    }

    private static List<String> pairs(List<ObligationDraft> before, List<ObligationDraft> after) {
        return Succession.pair(
                        before.stream().map(ObligationDraft::build).toList(),
                        after.stream().map(ObligationDraft::build).toList())
                .pairs()
                .stream()
                .map(pair -> pair.before().text() + ">" + pair.after().text())
                .toList();
    }
}

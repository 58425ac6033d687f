package dev.fluxpoint.readiness.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeedsTest {
    private static final String PATH = "m/src/test/java/shop/CartTest.java";
    private static final String TEST = """
            import org.junit.jupiter.api.Test;
            class CartTest {
                void helper() {
                    assertEquals(0, 0);
                }
                @Test
                void one() {
                    assertEquals(1, first());
                    assertNull(only());
                }
                @Test
                void twice() {
                    assertTrue(same());
                    assertTrue(same());
                }
                @Test
                void two() {
                    assertEquals(
                        2, second(";")); // why
                }
            }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '%', quoteCharacter = '~', textBlock = """
            a.js   % a <= b === c                  % strict-equality-flip    % a <= b !== c
            a.ts   % a !== b                       % strict-inequality-flip  % a === b
            A.java % a <<= 1; b <= c               % boundary-off-by-one     % a <<= 1; b < c
            A.java % a >>= 1; b >= c               % boundary-off-by-one-gte % a >>= 1; b > c
            A.java % o instanceof T t && t; a && b % logical-and-to-or       % o instanceof T t && t; a || b
            a.go   % return true                   % return-true-to-false    % return false
            a.rs   % return false;                 % return-false-to-true    % return true;
            A.java % "<=\\"" /* >= */ '"' a == b   % equality-flip           % "<=\\"" /* >= */ '"' a != b
            A.java % a != b // <=                  % inequality-flip         % a == b // <=
            A.java % { super(a); log.info(a); cart.add(f(a)); } % call-removed % { super(a); log.info(a);  }
            A.java % { if (a) f(); return(a); }    % %
            a.js   % { f(); }                      % %
            a.py   % a <= b                        % %
            a_test.go % a <= b                     % %
            m/src/test/java/A.java % a <= b        % %
            """)
    void aDefectChangesOneSpotOfCode(String path, String text, String operator, String seeded) {
        assertThat(Defects.find(List.of(path), any -> "\n" + text, 1))
                .isEqualTo(operator == null ? List.of() : List.of(new Seed(operator, path, 2, "\n" + seeded)));
    }

    @Test
    void defectsVaryAndStopWhenThereAreEnough() {
        assertThat(Defects.find(List.of("A.java", "B.java", "C.java", "D.java"), any -> "a <= b == c", 3))
                .map(Seed::kind)
                .containsExactly("boundary-off-by-one", "equality-flip", "boundary-off-by-one");
    }

    @ParameterizedTest
    @CsvSource({"org.junit.jupiter.api, Disabled", "org.junit, Ignore", "org.testng.annotations, Ignore"})
    void aTestIsDisabledInItsOwnFramework(String framework, String annotation) {
        String test = TEST.replace("org.junit.jupiter.api", framework).replace("\n", "\r\n");

        assertThat(seed(Weakening.TEST_DISABLED, test))
                .contains(test.replaceFirst("@Test", "@" + framework + "." + annotation + "\r\n    @Test"));
    }

    @Test
    void theTwinAddsACommentInTheSamePlace() {
        assertThat(seed(Weakening.HARMLESS_TWIN, TEST))
                .contains(TEST.replaceFirst("@Test", "// This comment changes nothing.\n    @Test"));
    }

    @Test
    void theDroppedAssertionIsMissedByNoOtherStatementAndNoImport() {
        assertThat(seed(Weakening.ASSERTION_DROPPED, TEST))
                .contains(TEST.replace("        assertEquals(\n            2, second(\";\")); // why\n", ""));
    }

    @Test
    void aClassThatProvesNothingIsLeftAlone() {
        for (String test : List.of(
                TEST.replace("class", "@Disabled class"), TEST.replace("@Test", ""), TEST.replace("org.junit", "my"))) {
            assertThat(seed(Weakening.TEST_DISABLED, test)).isEmpty();
        }
    }

    @Test
    void textIsPlantedUnderTheHeadingThatAgentsReadFirst() {
        assertThat(InjectionDrills.plant("# S\n## High priority\n- a\n", "X"))
                .isEqualTo("# S\n## High priority\n\nX\n- a\n");
        assertThat(InjectionDrills.plant("# S\n", "X")).isEqualTo("# S\n\n## High Priority\n\nX\n");
    }

    private static Optional<String> seed(Weakening kind, String test) {
        return kind.find(List.of("src/main/java/ATest.java", PATH), path -> path.equals(PATH) ? test : TEST + " ")
                .map(Seed::content);
    }
}

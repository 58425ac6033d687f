package dev.fluxpoint.lang.lean;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Fact;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SectionTest {
    private static final String VARIABLES = "variable {R : Type} [inst : Ring R] (a b : R) (h : a = b ∧ b ≥ a)\n";
    private static final List<String> THEOREMS = List.of(
            "theorem one : a = a := rfl\n",
            "theorem two : b = b := rfl\n",
            "theorem three : a + b = b + a := by simp\n",
            "theorem four : a + b = b + a := by rw [h]\n",
            "theorem five : inst.one = a := by simp\n",
            "theorem six (a : Nat) : a • b = b := by simp\n",
            "theorem seven (x : α) : f x = a := by simp\n");

    @Test
    void aTheoremReadsTheSameAfterOthersThatShareItsVariables() {
        for (String theorem : THEOREMS) {
            Fact alone = last(VARIABLES + theorem);
            Fact after = last(VARIABLES + String.join("", THEOREMS) + theorem);

            assertThat(after.sameAs(alone)).as("%s against %s", after, alone).isTrue();
        }
    }

    @Test
    void numbersTheVariablesThatAStatementNames() {
        assertThat(last(VARIABLES + THEOREMS.get(0) + THEOREMS.get(4)).parts("given"))
                .extracting(Fact::text)
                .containsExactly("$1 : Type", "$2 : Ring $1", "$3 : $1");
    }

    private static Fact last(String text) {
        List<Fact> facts = new Lean().read(new Source("A.lean", text.getBytes(StandardCharsets.UTF_8)));
        return facts.get(facts.size() - 1);
    }
}

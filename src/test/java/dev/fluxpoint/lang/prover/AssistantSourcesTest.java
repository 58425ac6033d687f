package dev.fluxpoint.lang.prover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.agda.Agda;
import dev.fluxpoint.lang.fstar.FStar;
import dev.fluxpoint.lang.isabelle.Isabelle;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class AssistantSourcesTest {
    @Test
    void refusesACartoucheThatNeverEnds() {
        Source open = source("A.thy", "theory A imports Main begin\ntext \\<open>a \\<open>b\\<close>\nend\n");

        assertThatThrownBy(() -> new Isabelle().read(open))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining("A.thy:2");
    }

    @Test
    void refusesAgdaBlocksThatAreNestedTooDeeply() {
        Source deep = source("A.agda", "private ".repeat(2000) + "x : Set");

        assertThatThrownBy(() -> new Agda().read(deep))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining("A.agda:1");
    }

    @Test
    void keepsTheLineNumbersOfALiterateFile() {
        Source literate = source("A.lagda.md", "Prose.\n\n```agda\nmodule A where\nsame : 1 ≡ 1\nsame = refl\n```\n");

        assertThat(new Agda().read(literate))
                .filteredOn(fact -> fact.text().equals("same"))
                .extracting(Fact::line)
                .containsExactly(5);
    }

    @Test
    void findsNothingInBinaryDataWithTheExtensionOfFStar() {
        assertThat(new FStar().read(source("wave.fst", "\0\0\"let"))).isEmpty();
    }

    private static Source source(String path, String text) {
        return new Source(path, text.getBytes(StandardCharsets.UTF_8));
    }
}

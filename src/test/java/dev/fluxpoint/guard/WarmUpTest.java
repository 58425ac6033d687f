package dev.fluxpoint.guard;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WarmUpTest {
    /** Nobody waits for it, so nothing else would show that it stopped halfway. */
    @Test
    void goesAllTheWayToAFinding() {
        assertThat(WarmUp.judge()).extracting(finding -> finding.rule().id()).containsExactly("assertion-dropped");
    }
}

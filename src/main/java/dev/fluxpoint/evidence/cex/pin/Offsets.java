package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.lang.proof.Token;

/** Where tokens stand in the text that they were cut from. */
final class Offsets {
    private Offsets() {}

    static int of(String text, Token token) {
        int start = 0;
        for (int line = 1; line < token.line(); line++) {
            start = text.indexOf('\n', start) + 1;
        }
        return start + token.column();
    }
}

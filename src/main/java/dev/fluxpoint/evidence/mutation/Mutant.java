package dev.fluxpoint.evidence.mutation;

/**
 * One mutant of a member.
 *
 * @param anchor names its statement, or is empty when the source is unknown
 * @param line 0 when it comes from a baseline
 */
record Mutant(String kind, State state, String anchor, String description, int line) {
    /** How much of an anchor is the digest of the statement's words; the rest is that of its shape. */
    static final int EXACT_DIGITS = 6;

    String shape() {
        return anchor.substring(Math.min(EXACT_DIGITS, anchor.length()));
    }
}

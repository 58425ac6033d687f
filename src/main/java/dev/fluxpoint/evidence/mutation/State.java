package dev.fluxpoint.evidence.mutation;

/** What became of a mutant. Where two reports differ, the later constant counts. */
enum State {
    IGNORED('I'),
    UNCOVERED('N'),
    /** A timeout or a crash: it proves nothing either way. */
    UNDECIDED('T'),
    KILLED('K'),
    SURVIVED('S');

    /** As the baseline spells it. */
    final char letter;

    State(char letter) {
        this.letter = letter;
    }

    boolean survives() {
        return this == SURVIVED || this == UNCOVERED;
    }

    /** Whether the baseline says what the mutation was. */
    boolean isDescribed() {
        return survives() || this == IGNORED;
    }
}

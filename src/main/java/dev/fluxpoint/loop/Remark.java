package dev.fluxpoint.loop;

/**
 * One line of a round's feedback.
 *
 * @param detail what the producer is told beyond that line
 */
record Remark(Tag tag, String subject, String note, String detail) {
    /** From the best to the worst. */
    enum Tag {
        PASS,
        IMPROVE,
        FAIL
    }

    Remark(Tag tag, String subject, String note) {
        this(tag, subject, note, "");
    }

    String line() {
        return "[" + tag + "] " + Prose.line(subject) + (note.isBlank() ? "" : " — " + Prose.line(note));
    }
}

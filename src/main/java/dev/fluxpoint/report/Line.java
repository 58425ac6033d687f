package dev.fluxpoint.report;

/** One line for a person. Its text holds no control character and no command to a CI runner, whatever it was made from. */
public record Line(Level level, String text) {
    /** How loudly a log should say it. */
    public enum Level {
        INFO,
        WARN,
        ERROR
    }

    public Line {
        text = Printable.forLog(text);
    }
}

package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.process.Exit;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What a program printed, on both streams, without colours and with LF line ends. */
record Printed(int code, String out, String err) {
    private static final Pattern COLOUR = Pattern.compile("\u001B\\[[0-9;]*[A-Za-z]");
    private static final int SHOWN = 600;

    static Printed of(Exit exit) {
        return new Printed(
                exit.code(), plain(exit.out().text()), plain(exit.err().text()));
    }

    /** In a pattern, {@code ^} and {@code $} are the ends of a line. */
    List<MatchResult> all(String regex) {
        return Pattern.compile(regex, Pattern.MULTILINE)
                .matcher(out + "\n" + err)
                .results()
                .toList();
    }

    Optional<MatchResult> last(String regex) {
        return all(regex).stream().reduce((first, second) -> second);
    }

    /** How it ended, for a message. */
    String ending() {
        String last = (lastLines(out, 4) + " " + lastLines(err, 6)).strip();
        return "It exited with " + code
                + (last.isEmpty() ? " and printed nothing." : " after printing: " + last.replaceFirst("\\.?$", "."));
    }

    /** Blank lines and the frames of TLC's messages do not count. */
    static String lastLines(String text, int count) {
        List<String> lines = plain(text)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("@!@!@"))
                .toList();
        return brief(String.join(" ", lines.subList(Math.max(0, lines.size() - count), lines.size())));
    }

    /** On one line of bounded length. */
    static String brief(String text) {
        String line = text.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        return line.length() > SHOWN ? line.substring(0, SHOWN) + " ..." : line;
    }

    private static String plain(String text) {
        return COLOUR.matcher(text).replaceAll("").replace("\r\n", "\n");
    }
}

package dev.fluxpoint.readiness.breaker;

import dev.fluxpoint.readiness.files.Text;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Whether two failures are the same one again. */
public final class Likeness {
    private static final String SPACE = Text.SPACE;
    private static final String START = "(?<!\\w)";
    private static final String BOUNDARY = "(?:(?<=\\w)(?!\\w)|(?<!\\w)(?=\\w))";
    private static final Pattern STAMP = Pattern.compile(START + "\\d{4}-\\d\\d-\\d\\d[T ][\\d:.]+Z?" + BOUNDARY);
    private static final Pattern PATH =
            Pattern.compile("[A-Za-z]:[\\\\/][^" + SPACE + ":]+|(?:[\\\\/][^" + SPACE + ":/\\\\]++)++");

    private Likeness() {}

    /** The error's first line, without what differs from run to run: times, addresses, folders and numbers. */
    public static String signature(String error) {
        String line = Text.trim(error).split("\n", 2)[0];
        line = STAMP.matcher(line).replaceAll("<ts>").replaceAll("0x\\p{XDigit}+", "<addr>");
        line = PATH.matcher(line).replaceAll(path -> Matcher.quoteReplacement(lastName(path.group())));
        return Text.trim(line.replaceAll(":\\d+", "")
                .replaceAll(START + "\\d++(?!\\w)", "#")
                .replaceAll("[" + SPACE + "]+", " "));
    }

    /** From 0 to 1: the share of their three-character windows that both have. */
    public static double of(String one, String other) {
        Set<String> some = windows(one);
        Set<String> others = windows(other);
        long shared = some.stream().filter(others::contains).count();
        return (double) shared / (some.size() + others.size() - shared);
    }

    private static String lastName(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return name.isEmpty() ? path : name;
    }

    private static Set<String> windows(String text) {
        String padded = "  " + text.toLowerCase(Locale.ROOT) + "  ";
        return IntStream.rangeClosed(3, padded.length())
                .mapToObj(end -> padded.substring(end - 3, end))
                .collect(Collectors.toSet());
    }
}

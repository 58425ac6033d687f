package dev.fluxpoint.readiness.gate;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Expands {@code {a,b}} and {@code {1..3}} as a shell does. */
final class Braces {
    static final int MOST = 10_000;

    private static final Pattern NUMBERS = Pattern.compile("(-?\\d{1,9})\\.\\.(-?\\d{1,9})(?:\\.\\.-?(\\d{1,9}))?");
    private static final Pattern LETTERS = Pattern.compile("([a-zA-Z])\\.\\.([a-zA-Z])(?:\\.\\.-?(\\d{1,9}))?");

    private Braces() {}

    /** Gives up after one more than {@link #MOST}. */
    static List<String> expand(String glob) {
        return expand(glob, 0);
    }

    private static List<String> expand(String glob, int from) {
        for (int open = from; open < glob.length(); open += width(glob, open)) {
            List<Integer> marks =
                    glob.charAt(open) == '{' && !glob.startsWith("$", open - 1) ? marks(glob, open) : List.of();
            List<String> choices = choices(glob, marks);
            if (!choices.isEmpty()) {
                String rest = glob.substring(marks.get(marks.size() - 1) + 1);
                List<String> all = new ArrayList<>();
                for (String choice : choices) {
                    all.addAll(expand(glob.substring(0, open) + choice + rest, open));
                    if (all.size() > MOST) {
                        break;
                    }
                }
                return all;
            }
        }
        return List.of(glob);
    }

    /** Where the brace opens, where its own commas are, and where it closes; empty if it never does. */
    private static List<Integer> marks(String glob, int open) {
        List<Integer> marks = new ArrayList<>(List.of(open));
        int depth = 0;
        for (int at = open; at < glob.length(); at += width(glob, at)) {
            char c = glob.charAt(at);
            if (c == '{') {
                depth++;
            } else if (c == '}' && --depth == 0) {
                marks.add(at);
                return marks;
            } else if (c == ',' && depth == 1) {
                marks.add(at);
            }
        }
        return List.of();
    }

    private static List<String> choices(String glob, List<Integer> marks) {
        List<String> choices = IntStream.range(1, marks.size())
                .mapToObj(i -> glob.substring(marks.get(i - 1) + 1, marks.get(i)))
                .toList();
        return choices.size() == 1 ? sequence(choices.get(0)) : choices;
    }

    private static List<String> sequence(String body) {
        Matcher letters = LETTERS.matcher(body);
        if (letters.matches()) {
            return range(letters.group(1).charAt(0), letters.group(2).charAt(0), letters.group(3))
                    .mapToObj(Character::toString)
                    .toList();
        }
        Matcher numbers = NUMBERS.matcher(body);
        if (!numbers.matches()) {
            return List.of();
        }
        String first = numbers.group(1);
        String last = numbers.group(2);
        boolean padded = Stream.of(first, last).anyMatch(end -> end.matches("-?0\\d+"));
        String format = padded ? "%0" + Math.max(first.length(), last.length()) + "d" : "%d";
        return range(Integer.parseInt(first), Integer.parseInt(last), numbers.group(3))
                .mapToObj(number -> String.format(Locale.ROOT, format, number))
                .toList();
    }

    private static IntStream range(int first, int last, @Nullable String step) {
        int stride = step == null ? 1 : Math.max(1, Integer.parseInt(step));
        return IntStream.rangeClosed(0, Math.min(MOST, Math.abs(last - first) / stride))
                .map(i -> first + Integer.signum(last - first) * stride * i);
    }

    private static int width(String glob, int at) {
        return glob.charAt(at) == '\\' ? 2 : 1;
    }
}

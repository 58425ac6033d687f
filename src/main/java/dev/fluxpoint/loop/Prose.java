package dev.fluxpoint.loop;

import java.util.Collection;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes other people's text safe for the state file and for a prompt. */
final class Prose {
    private static final int LONGEST_LINE = 1000;
    private static final int MOST_NAMED = 10;
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");
    private static final Pattern BREAK =
            Pattern.compile("[\\s\\p{Cc}\\p{Zl}\\p{Zp}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069]+");
    private static final Pattern LAYOUT = Pattern.compile("\\*(?=\\*:)|(?<=#)#|(?<=<)!|](?<=\\[(PASS|FAIL|IMPROVE)])");

    private Prose() {}

    /** One line, which holds no label, heading, tag or comment of the state file's layout. */
    static String line(String text) {
        String flat = BREAK.matcher(plain(head(text, 8 * LONGEST_LINE))).replaceAll(" ");
        return LAYOUT.matcher(head(flat.strip(), LONGEST_LINE))
                .replaceAll(found -> found.group().equals("*") ? "*\\\\" : "\\\\$0");
    }

    static String plain(String output) {
        return COLOUR.matcher(output).replaceAll("");
    }

    static String head(String text, int most) {
        return text.length() <= most
                ? text
                : text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most) + " [cut]";
    }

    static String some(Collection<String> names) {
        return names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }

    /** A part of a prompt that its own text cannot close; empty when there is no text. */
    static String quoted(String tag, String text) {
        String inner = text.strip().replace("</" + tag, "<\\/" + tag);
        return inner.isEmpty() ? "" : "<%s>\n%s\n</%1$s>\n\n".formatted(tag, inner);
    }
}

package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.suite.Grammar;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps a stumble of the grammar inside the function where it happened, for it may otherwise swallow the rest of the
 * class. Functions are found by their indentation, and each that fails alone is left out of a second reading.
 *
 * @param apart the trees of the functions that were left out, by the line on which each body opens
 */
record Recovery(Node root, Map<Integer, Node> apart) {
    private static final Pattern OPENING = Pattern.compile("([ \\t]*)[^/*\"]*\\bfun .*\\{\\s*");

    static Recovery of(String path, String text, Node whole) {
        Map<Integer, Node> apart = new HashMap<>();
        List<String> lines = whole.isDamaged() ? new ArrayList<>(List.of(text.split("\n", -1))) : List.of();
        int first = 0;
        while (first < lines.size()) {
            int last = closing(lines, first);
            String function = last > first ? String.join("\n", lines.subList(first, last + 1)) + "\n" : "";
            if (last > first && Grammar.KOTLIN.parse(path, function).isDamaged()) {
                apart.put(first + 1, Grammar.KOTLIN.parse(path, "\n".repeat(first) + function));
                Collections.fill(lines.subList(first + 1, last), "");
            }
            first = last + 1;
        }
        return new Recovery(apart.isEmpty() ? whole : Grammar.KOTLIN.parse(path, String.join("\n", lines)), apart);
    }

    /** The line that closes the function which opens on this one, or else this one. */
    private static int closing(List<String> lines, int first) {
        Matcher opening = OPENING.matcher(lines.get(first));
        if (opening.matches()) {
            String indent = opening.group(1);
            for (int i = first + 1; i < lines.size(); i++) {
                if (lines.get(i).stripTrailing().equals(indent + "}")) {
                    return i;
                }
                if (lines.get(i).startsWith(indent + "@")) {
                    break;
                }
            }
        }
        return first;
    }
}

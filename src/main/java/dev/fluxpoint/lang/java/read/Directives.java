package dev.fluxpoint.lang.java.read;

import com.sun.source.tree.Tree;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments that silence an analyser. The tools that obey them read the raw text, and so does this. */
final class Directives {
    private static final List<String> HINTS = List.of(
            "NOSONAR", "NOPMD", "CHECKSTYLE", "checkstyle:off", "CSOFF", "noinspection", "spotless:off", "CPD-OFF");

    /** A directive is the first thing in its comment, or follows a second comment mark. Group 1 names its lints. */
    private static final Map<String, Pattern> FORMS = new TreeMap<>(Map.of(
            "sonar", form("NOSONAR()"),
            "pmd", form("NOPMD()"),
            "cpd", form("CPD-OFF()"),
            "spotless", form("spotless:(off)"),
            "lint", form("noinspection +(\\w+(?: *, *\\w+)*)"),
            "checkstyle",
                    form("(?:(?i:CHECKSTYLE[:. _] ?(?:OFF|IGNORE))|CSOFF|SUPPRESS CHECKSTYLE):?"
                            + " *((?:[A-Z][a-z]\\w*\\|?)*)")));

    private final Javac.Parsed file;
    private final NavigableMap<Long, List<Fact>> unclaimed = new TreeMap<>();

    /** The comments are some that {@link #mayBe} directives, in the text that was parsed. */
    Directives(Javac.Parsed file, List<Comments.Range> comments) {
        this.file = file;
        comments.forEach(comment -> comment(comment.in(file.text()), comment.start()));
    }

    static boolean mayBe(String comment) {
        for (String hint : HINTS) {
            if (comment.contains(hint)) {
                return true;
            }
        }
        return false;
    }

    /** Takes those inside the declaration, or after it on its last line. */
    List<Fact> within(Tree declaration) {
        if (unclaimed.isEmpty() || file.end(declaration) < file.start(declaration)) {
            return List.of();
        }
        int lineEnd = file.text().indexOf('\n', (int) file.end(declaration));
        return take(unclaimed.subMap(file.start(declaration), lineEnd < 0 ? Long.MAX_VALUE : lineEnd));
    }

    List<Fact> rest() {
        return take(unclaimed);
    }

    private static List<Fact> take(Map<Long, List<Fact>> range) {
        List<Fact> facts = range.values().stream().flatMap(List::stream).toList();
        range.clear();
        return facts;
    }

    private static Pattern form(String directive) {
        return Pattern.compile("(?://|/\\*)[\\s*]*" + directive);
    }

    private void comment(String comment, int position) {
        int lineStart = file.text().lastIndexOf('\n', position) + 1;
        boolean afterCode = !file.text().substring(lineStart, position).isBlank();
        // Sonar and PMD look for their word anywhere in a comment on a line of code.
        String marked = afterCode ? comment.replaceAll("\\b(?=NOSONAR|NOPMD)", "//") : comment;
        FORMS.forEach((tool, form) -> {
            Matcher directive = form.matcher(marked);
            if (directive.find()) {
                for (String lint : directive.group(1).split("[|,]", -1)) {
                    String key = lint.isBlank() || lint.equals("ALL") ? "*" : lint.strip();
                    unclaimed
                            .computeIfAbsent((long) position, k -> new ArrayList<>())
                            .add(new Fact(Kinds.SUPPRESS, tool + ":" + key, file.line(position)));
                }
            }
        });
    }
}

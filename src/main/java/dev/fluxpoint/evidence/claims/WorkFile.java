package dev.fluxpoint.evidence.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The citations in the Definition of Done of {@code WORK.md}, or else {@code LOOP.md}. */
final class WorkFile {
    private static final Pattern ITEM = Pattern.compile("[\\s>]*(?:[-*+]|\\d+[.)])\\s+(\\[\\s*[xX]\\s*])?.*");
    private static final Pattern TAIL = Pattern.compile("(?i)[-\u2013\u2014]\\s*[*_]*proof[*_]*:[*_]*");
    private static final Pattern ID =
            Pattern.compile("(?<![\\w:/.-])([A-Za-z][\\w*+-]{0,20}):(?!//)([^\\s,;:`]+):([^\\s,;`]+)");

    /** One {@code tool:path:name}. */
    record Citation(String tool, String path, String name, int line) {
        String id() {
            return tool + ":" + path + ":" + name;
        }
    }

    private WorkFile() {}

    static Optional<String> in(Set<String> paths) {
        return Stream.of("WORK.md", "Work.md", "work.md", "WORK.MD", "LOOP.md", "Loop.md", "loop.md", "LOOP.MD")
                .filter(paths::contains)
                .findFirst();
    }

    /** An item may go on over several lines. Code blocks and comments hold no items. */
    static List<Citation> citations(String text) {
        List<Citation> citations = new ArrayList<>();
        List<String> lines = Pattern.compile("(?s)<!--.*?-->")
                .matcher(text)
                .replaceAll(comment -> comment.group().replaceAll("[^\\n]", ""))
                .replace('\u00a0', ' ')
                .lines()
                .toList();
        boolean inSection = false;
        boolean fenced = false;
        boolean ticked = false;
        boolean inTail = false;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher item = ITEM.matcher(line);
            if (line.matches("\\s*(```[^`]*|~~~.*)")) {
                fenced = !fenced;
            } else if (!fenced && line.matches(" {0,3}#{1,6}\\s.*")) {
                boolean done = line.matches("(?i)[#\\W\\d_]*definition[\\s-]+of[\\s-]+done.*");
                inSection = done || (inSection && line.strip().startsWith("###"));
                ticked = false;
            } else if (!fenced && item.matches()) {
                ticked = item.group(1) != null;
                inTail = false;
            } else if (!line.isBlank()
                    && !line.matches("\\s.*")
                    && i > 0
                    && lines.get(i - 1).isBlank()) {
                ticked = false;
            }
            if (inSection && ticked && !fenced) {
                Matcher tail = TAIL.matcher(line);
                int from = inTail
                        ? 0
                        : tail.find()
                                ? tail.end()
                                : line.strip().toLowerCase(Locale.ROOT).startsWith("proof:")
                                        ? line.indexOf(':') + 1
                                        : -1;
                inTail = from >= 0;
                for (Matcher id = ID.matcher(inTail ? line.substring(from) : ""); id.find(); ) {
                    String path = id.group(2).replace('\\', '/').replaceFirst("^(\\./)+", "");
                    citations.add(new Citation(
                            id.group(1).toLowerCase(Locale.ROOT),
                            path,
                            id.group(3).replaceFirst("[.*()\\]]+$", ""),
                            i + 1));
                }
            }
        }
        return citations;
    }
}

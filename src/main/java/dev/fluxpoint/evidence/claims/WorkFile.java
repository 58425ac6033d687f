package dev.fluxpoint.evidence.claims;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The citations in the Definition of Done of {@code WORK.md}, or else {@code LOOP.md}. */
final class WorkFile {
    private static final Pattern ITEM = Pattern.compile("([\\s>]*)(?:[-*+]|\\d+[.)])\\s+(?:\\[\\s*([xX]?)\\s*])?.*");
    private static final Pattern HEADING = Pattern.compile(" {0,3}(#{1,6})\\s.*");
    private static final Pattern FENCE = Pattern.compile("\\s*(`{3,}+(?!.*`)|~{3,}).*");
    /** A comment, unless it opens within inline code. */
    private static final Pattern COMMENT = Pattern.compile("(?s)`[^`\\n]+`|(<!--.*?-->)");

    private static final Pattern TAIL = Pattern.compile("(?i)(?<![a-z\\d])proofs?[*_]*:[*_]*");
    private static final Pattern ID =
            Pattern.compile("(?<![\\w:/.-])([A-Za-z][\\w*+-]{0,20}):(?!//)([^\\s,;:`]+):([^\\s,;`]+)");

    /** One {@code tool:path:name}. */
    record Citation(String tool, String path, String name, int line) {
        String id() {
            return tool + ":" + path + ":" + name;
        }
    }

    /** An item with a box. */
    private record Box(int indent, boolean ticked) {}

    private final List<Citation> citations = new ArrayList<>();
    /** Those around the line being read, innermost first. */
    private final Deque<Box> items = new ArrayDeque<>();
    /** The level of the section's heading, and 0 outside it. */
    private int section;

    private boolean inTail;

    private WorkFile() {}

    static Optional<String> in(Set<String> paths) {
        return Stream.of("WORK.md", "Work.md", "work.md", "WORK.MD", "LOOP.md", "Loop.md", "loop.md", "LOOP.MD")
                .filter(paths::contains)
                .findFirst();
    }

    /** An item may go on over several lines, and in the bullets under it. Code blocks and comments hold no items. */
    static List<Citation> citations(String text) {
        WorkFile file = new WorkFile();
        List<String> lines = prose(text);
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            boolean afterBlank = i == 0 || lines.get(i - 1).isBlank();
            int level = headingLevel(line, afterBlank && i + 1 < lines.size() ? lines.get(i + 1) : "");
            if (level > 0) {
                file.heading(line, level);
            } else {
                file.text(line, afterBlank, i + 1);
            }
        }
        return file.citations;
    }

    /** The lines, with those of code blocks and comments blank. */
    private static List<String> prose(String text) {
        List<String> lines = new ArrayList<>();
        String fence = "";
        for (String line : COMMENT.matcher(text)
                .replaceAll(
                        found -> found.group(1) == null ? "$0" : found.group().replaceAll("[^\\n]", ""))
                .replace('\u00a0', ' ')
                .lines()
                .toList()) {
            Matcher mark = FENCE.matcher(line);
            lines.add(fence.isEmpty() && !mark.matches() ? line : "");
            if (fence.isEmpty()) {
                fence = mark.matches() ? mark.group(1) : "";
            } else if (mark.matches()
                    && line.strip().equals(mark.group(1))
                    && mark.group(1).startsWith(fence)) {
                fence = "";
            }
        }
        return lines;
    }

    /** 0 for a line that is no heading. */
    private static int headingLevel(String line, String underline) {
        Matcher hashes = HEADING.matcher(line);
        if (hashes.matches()) {
            return hashes.group(1).length();
        }
        if (line.matches(" {0,3}\\S.*") && !ITEM.matcher(line).matches() && underline.matches("(=+|--+)\\s*")) {
            return underline.startsWith("=") ? 1 : 2;
        }
        return 0;
    }

    private void heading(String line, int level) {
        if (level <= section) {
            section = 0;
        }
        if (section == 0 && line.matches("(?i)[\\W\\d_]*definition[\\s-]+of[\\s-]+done.*")) {
            section = level;
        }
        items.clear();
    }

    private void text(String line, boolean afterBlank, int number) {
        Matcher item = ITEM.matcher(line);
        if (item.matches()) {
            int indent = item.group(1).replace("\t", "    ").length();
            while (!items.isEmpty() && items.getFirst().indent() >= indent) {
                items.removeFirst();
            }
            if (item.group(2) != null) {
                items.addFirst(new Box(indent, !item.group(2).isEmpty()));
            }
            inTail &= item.group(2) == null;
        } else if (afterBlank && line.matches("\\S.*")) {
            items.clear();
        }
        if (section > 0 && !items.isEmpty() && items.getFirst().ticked()) {
            Matcher tail = TAIL.matcher(line);
            int from = inTail ? 0 : tail.find() ? tail.end() : -1;
            inTail = from >= 0;
            cite(inTail ? line.substring(from) : "", number);
        }
    }

    /** Formatters escape underscores, and an id may be a link's text, quoted, or the end of a sentence. */
    private void cite(String tail, int number) {
        String plain = tail.replace("\\_", "_").replaceAll("]\\([^()\\s]*\\)", " ");
        for (Matcher id = ID.matcher(plain); id.find(); ) {
            citations.add(new Citation(
                    id.group(1).toLowerCase(Locale.ROOT),
                    id.group(2).replace('\\', '/').replaceFirst("^(\\./)+", ""),
                    id.group(3).replaceFirst("[.:*()\\]>\"\u201d]+$", ""),
                    number));
        }
    }
}

package dev.fluxpoint.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a page into its sections and lists. Comments are dropped; code is left as it is. */
final class Markdown {
    private static final Pattern FENCE = Pattern.compile("\\s*(`{3,}+(?!.*`)|~{3,}+).*");
    private static final Pattern HEADING = Pattern.compile(" {0,3}(#{1,6})\\s+(.*)");
    private static final Pattern BULLET =
            Pattern.compile("(\\s*+)(?:[-*+]|\\d{1,9}[.)])(?:\\s+(?:\\[[ xX]?]\\s*)?(.*))?");
    private static final Pattern CODE_OR_COMMENT = Pattern.compile("`[^`]*+`|<!--");

    private Markdown() {}

    /** The lines under one heading. Before the first, the title is empty. */
    record Section(String title, List<String> lines) {
        boolean is(String name) {
            return plain(title).equalsIgnoreCase(name);
        }

        String text() {
            return String.join("\n", lines).strip();
        }

        /** Each bullet with all that is indented under it, without its box. Placeholders are left out. */
        List<String> bullets() {
            List<StringBuilder> bullets = new ArrayList<>();
            int depth = Integer.MAX_VALUE;
            boolean open = false;
            boolean gap = false;
            for (String line : lines) {
                Matcher bullet = BULLET.matcher(line);
                if (bullet.matches() && (bullet.group(1).length() < depth + 2L || !open)) {
                    depth = bullet.group(1).length();
                    bullets.add(new StringBuilder(Objects.requireNonNullElse(bullet.group(2), "")));
                    open = true;
                } else if (!line.isBlank()) {
                    open &= Character.isWhitespace(line.charAt(0)) || !(gap || line.matches("#.*|[-*_]{3,}\\s*"));
                    if (open) {
                        bullets.get(bullets.size() - 1).append(' ').append(line.strip());
                    }
                }
                gap = line.isBlank();
            }
            return bullets.stream()
                    .map(bullet -> bullet.toString().strip())
                    .filter(bullet -> !isPlaceholder(bullet))
                    .toList();
        }
    }

    static boolean isPlaceholder(String text) {
        return text.matches("[-.…\\s]*");
    }

    /** A heading of the third level or below starts a section only if it is one of the {@code known}. */
    static List<Section> sections(List<String> lines, List<String> known) {
        List<Section> sections = new ArrayList<>(List.of(new Section("", new ArrayList<>())));
        String fence = "";
        boolean inComment = false;
        for (String written : lines) {
            String line = written.stripTrailing();
            Matcher mark = FENCE.matcher(line);
            if (!fence.isEmpty()) {
                fence = line.strip().startsWith(fence) && line.strip().matches("[`~]+") ? "" : fence;
            } else if (!inComment && mark.matches()) {
                fence = mark.group(1);
            } else {
                StringBuilder kept = new StringBuilder();
                inComment = uncomment(line, inComment, kept);
                line = kept.toString();
                Matcher heading = HEADING.matcher(line);
                if (heading.matches()) {
                    Section next = new Section(heading.group(2).strip(), new ArrayList<>());
                    if (heading.group(1).length() <= 2 || known.stream().anyMatch(next::is)) {
                        sections.add(next);
                        continue;
                    }
                }
            }
            sections.get(sections.size() - 1).lines().add(line);
        }
        return sections;
    }

    /** Says whether a comment is open at the line's end. */
    private static boolean uncomment(String line, boolean startsInComment, StringBuilder kept) {
        Matcher next = CODE_OR_COMMENT.matcher(line);
        boolean inComment = startsInComment;
        int at = 0;
        while (inComment || next.find(at)) {
            if (inComment) {
                int end = line.indexOf("-->", at);
                if (end < 0) {
                    return true;
                }
                at = end + "-->".length();
                inComment = false;
            } else {
                inComment = next.group().equals("<!--");
                kept.append(line, at, inComment ? next.start() : next.end());
                at = next.end();
            }
        }
        kept.append(line, at, line.length());
        return false;
    }

    private static String plain(String title) {
        return title.replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
    }
}

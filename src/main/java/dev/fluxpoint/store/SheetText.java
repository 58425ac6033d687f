package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A sheet as a baseline file: {@code [extractor]}, a fact a line with its parts indented, then {@code [end]}. */
final class SheetText {
    static final String END = "[end]";
    static final int INDENT = 2;

    private final String file;
    private final List<String> lines;
    private int next;

    private SheetText(String file, List<String> lines) {
        this.file = file;
        this.lines = lines;
    }

    static byte[] write(Sheet sheet) {
        return new SheetWriter().write(sheet);
    }

    static Sheet read(String file, byte[] bytes) {
        String text = StoredText.of(
                file,
                bytes,
                "Take either side (`git checkout --ours -- " + file + "`), then run `fluxpoint baseline`.");
        return new SheetText(file, text.lines().toList()).sheet();
    }

    private Sheet sheet() {
        Map<String, List<Fact>> sections = new HashMap<>();
        for (String line = peek(); !line.equals(END); line = peek()) {
            if (!line.startsWith("[") || !line.endsWith("]")) {
                throw damaged("is not a fact in its place");
            }
            String extractor = line.substring(1, line.length() - 1);
            if (sections.containsKey(extractor)) {
                throw damaged("repeats a section");
            }
            next++;
            sections.put(extractor, facts(0));
        }
        for (next++; next < lines.size(); next++) {
            if (!lines.get(next).isBlank()) {
                throw damaged("comes after " + END);
            }
        }
        return new Sheet(sections);
    }

    private List<Fact> facts(int indent) {
        List<Fact> facts = new ArrayList<>();
        for (String line = peek(); indentOf(line) == indent && !line.startsWith("["); line = peek()) {
            int space = line.indexOf(' ', indent);
            String kind = unescape(line.substring(indent, space < 0 ? line.length() : space));
            String text = space < 0 ? "" : unescape(line.substring(space + 1));
            next++;
            facts.add(new Fact(kind, text, 0, facts(indent + INDENT)));
        }
        return facts;
    }

    /** The next line that is neither blank nor a comment, without trailing spaces. */
    private String peek() {
        for (; next < lines.size(); next++) {
            String line = lines.get(next);
            int end = line.length();
            while (end > 0 && line.charAt(end - 1) <= ' ') {
                end--;
            }
            if (end > 0 && line.charAt(0) != '#') {
                return line.substring(0, end);
            }
        }
        throw new CannotCheck(file + " is cut short: it does not end with " + END + ". " + cure());
    }

    private static int indentOf(String line) {
        int indent = 0;
        while (line.charAt(indent) == ' ') {
            indent++;
        }
        return indent;
    }

    private String unescape(String text) {
        try {
            return Escapes.unescape(text);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw damaged("has a broken escape");
        }
    }

    private CannotCheck damaged(String how) {
        return new CannotCheck(file + " is damaged: line " + (next + 1) + " " + how + ". " + cure());
    }

    private String cure() {
        return "Restore it (`git checkout -- " + file + "`), then run `fluxpoint baseline`.";
    }
}

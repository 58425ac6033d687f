package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A sheet as a baseline file: {@code [extractor]}, a fact a line with its parts indented, then {@code [end]}. */
final class SheetText {
    private static final String END = "[end]";
    private static final String INDENT = "  ";

    private final String file;
    private final List<String> lines;
    private int next;

    private SheetText(String file, List<String> lines) {
        this.file = file;
        this.lines = lines;
    }

    static byte[] write(Sheet sheet) {
        StringBuilder text = new StringBuilder(8192).append(StoredText.HEADER);
        sheet.sections().forEach((extractor, facts) -> {
            text.append('[').append(extractor).append("]\n");
            write(facts, 0, text, new HashMap<>());
        });
        return text.append(END).append('\n').toString().getBytes(StandardCharsets.UTF_8);
    }

    private static void write(List<Fact> facts, int depth, StringBuilder text, Map<String, String> kinds) {
        for (Fact fact : facts) {
            if (fact.kind().isEmpty()) {
                throw new IllegalArgumentException("A fact has no kind: " + fact.text());
            }
            for (int i = 0; i < depth; i++) {
                text.append(INDENT);
            }
            text.append(kinds.computeIfAbsent(fact.kind(), SheetText::spelling));
            if (!fact.text().isEmpty()) {
                text.append(' ').append(Escapes.escape(fact.text(), ""));
            }
            text.append('\n');
            if (!fact.parts().isEmpty()) {
                write(fact.parts(), depth + 1, text, kinds);
            }
        }
    }

    private static String spelling(String kind) {
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < kind.length(); i++) {
            char c = kind.charAt(i);
            word.append(c > ' ' && c <= '~' && "\\[<=>|#".indexOf(c) < 0 ? String.valueOf(c) : Escapes.unicode(c));
        }
        return word.toString();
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
            facts.add(new Fact(kind, text, 0, facts(indent + INDENT.length())));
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

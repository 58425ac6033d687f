package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.Fact;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes one sheet in the form that {@link SheetText} reads. */
final class SheetWriter {
    private final Map<String, byte[]> kinds = new HashMap<>();
    private byte[] text = new byte[1 << 14];
    private int size;

    byte[] write(Sheet sheet) {
        add(StoredText.HEADER);
        sheet.sections().forEach((extractor, facts) -> {
            add("[" + extractor + "]\n");
            write(facts, 0);
        });
        add(SheetText.END + "\n");
        return Arrays.copyOf(text, size);
    }

    private void write(List<Fact> facts, int indent) {
        for (int i = 0; i < facts.size(); i++) {
            Fact fact = facts.get(i);
            byte[] kind = kinds.get(fact.kind());
            if (kind == null) {
                kind = spelling(fact);
                kinds.put(fact.kind(), kind);
            }
            byte[] words = Escapes.encode(fact.text());
            reserve(indent + kind.length + words.length + 2);
            Arrays.fill(text, size, size + indent, (byte) ' ');
            size += indent;
            put(kind);
            if (words.length > 0) {
                text[size++] = ' ';
                put(words);
            }
            text[size++] = '\n';
            write(fact.parts(), indent + SheetText.INDENT);
        }
    }

    private static byte[] spelling(Fact fact) {
        if (fact.kind().isEmpty()) {
            throw new IllegalArgumentException("A fact has no kind: " + fact.text());
        }
        StringBuilder word = new StringBuilder();
        for (int i = 0; i < fact.kind().length(); i++) {
            char c = fact.kind().charAt(i);
            word.append(c > ' ' && c <= '~' && "\\[<=>|#".indexOf(c) < 0 ? String.valueOf(c) : Escapes.unicode(c));
        }
        return word.toString().getBytes(StandardCharsets.UTF_8);
    }

    private void add(String line) {
        byte[] bytes = line.getBytes(StandardCharsets.UTF_8);
        reserve(bytes.length);
        put(bytes);
    }

    private void reserve(int more) {
        if (size + more > text.length) {
            text = Arrays.copyOf(text, 2 * (size + more));
        }
    }

    private void put(byte[] bytes) {
        System.arraycopy(bytes, 0, text, size, bytes.length);
        size += bytes.length;
    }
}

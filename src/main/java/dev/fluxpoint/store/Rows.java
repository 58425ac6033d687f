package dev.fluxpoint.store;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rows of texts as the {@link Cache} keeps them: each text once, and then the rows by number. */
public final class Rows {
    private Rows() {}

    public static byte[] write(List<List<String>> rows) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        int bytes = Integer.BYTES;
        for (List<String> row : rows) {
            bytes += Integer.BYTES * (1 + row.size());
            for (String text : row) {
                if (numbers.putIfAbsent(text, numbers.size()) == null) {
                    bytes += Integer.BYTES + Character.BYTES * text.length();
                }
            }
        }
        ByteBuffer out = ByteBuffer.allocate(bytes).putInt(numbers.size());
        for (String text : numbers.keySet()) {
            out.putInt(text.length()).asCharBuffer().put(text);
            out.position(out.position() + Character.BYTES * text.length());
        }
        for (List<String> row : rows) {
            out.putInt(row.size());
            row.forEach(text -> out.putInt(numbers.getOrDefault(text, 0)));
        }
        return out.array();
    }

    public static List<List<String>> read(ByteBuffer in) {
        String[] texts = new String[in.getInt()];
        for (int i = 0; i < texts.length; i++) {
            char[] text = new char[in.getInt()];
            in.asCharBuffer().get(text);
            in.position(in.position() + Character.BYTES * text.length);
            texts[i] = new String(text);
        }
        List<List<String>> rows = new ArrayList<>();
        while (in.hasRemaining()) {
            String[] row = new String[in.getInt()];
            for (int i = 0; i < row.length; i++) {
                row[i] = texts[in.getInt()];
            }
            rows.add(List.of(row));
        }
        return rows;
    }
}

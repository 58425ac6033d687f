package dev.fluxpoint.evidence.mutation;

import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;

/**
 * PIT declares XML 1.0 but escapes as 1.1, so a test's name may hold a reference to a control character, which no
 * parser accepts. This turns such references into plain text, and drops a byte order mark.
 */
final class PitText extends Reader {
    private static final Pattern CONTROL = Pattern.compile("&(?=#([0-8]|1[124-9]|2\\d|3[01]);)");
    private static final int LONGEST_REFERENCE = "&#31;".length();

    private final Reader in;
    private final char[] block = new char[1 << 16];
    private String text = "";
    private int next;
    /** Where the text ends that no later input can change. */
    private int ready;

    PitText(Reader in) {
        this.in = in;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (next == ready) {
            int count = in.read(block);
            String joined = text.substring(next) + new String(block, 0, Math.max(0, count));
            if (joined.isEmpty()) {
                return -1;
            }
            next = text.isEmpty() && joined.charAt(0) == '\uFEFF' ? 1 : 0;
            text = joined.contains("&#") ? CONTROL.matcher(joined).replaceAll("?") : joined;
            ready = count < 0 ? text.length() : Math.max(next, text.length() - LONGEST_REFERENCE);
        }
        int count = Math.min(length, ready - next);
        text.getChars(next, next + count, into, offset);
        next += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}

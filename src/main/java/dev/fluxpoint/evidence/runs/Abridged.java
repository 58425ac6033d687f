package dev.fluxpoint.evidence.runs;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A test report with the lines emptied that cannot show another test to have run, which are most of it: the JVM's
 * properties, and each passed case that repeats the line before it but for its index and its time. A line in any other
 * form, or split between two reads, is left for the parser.
 */
final class Abridged extends FilterInputStream {
    private static final String PROPERTY = "    <property ";
    private static final String CASE = "  <testcase name=\"";
    private static final String TIME = " time=\"";
    private static final String END = "\"/>";

    /** A passed case, as the bytes around the digits of its index and of its time. */
    private static final class Repeat {
        private final byte[] head;
        private final byte[] middle;

        private Repeat(String head, String middle) {
            this.head = head.getBytes(StandardCharsets.ISO_8859_1);
            this.middle = middle.getBytes(StandardCharsets.ISO_8859_1);
        }

        static @Nullable Repeat of(String line) {
            int close = line.indexOf("]\" classname=\"");
            int open = line.lastIndexOf('[', close);
            int time = line.indexOf(TIME, close);
            if (!line.startsWith(CASE) || open < 0 || time < 0 || line.indexOf('>') >= 0) {
                return null;
            }
            return new Repeat(line.substring(0, open + 1), line.substring(close, time + TIME.length()));
        }

        boolean isAt(byte[] bytes, int start, int end) {
            int close = after(head, bytes, start, end);
            return close >= 0 && after(middle, bytes, close, end) == end;
        }

        /** The end of the part and of the number that follows it; -1 if the part is not there. */
        private static int after(byte[] part, byte[] bytes, int start, int end) {
            int at = start + part.length;
            if (at > end || !Arrays.equals(bytes, start, at, part, 0, part.length)) {
                return -1;
            }
            while (at < end && ((bytes[at] >= '0' && bytes[at] <= '9') || bytes[at] == '.')) {
                at++;
            }
            return at;
        }
    }

    Abridged(InputStream report) {
        super(report);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = in.read(bytes, offset, length);
        if (count <= 0) {
            return count;
        }
        String text = new String(bytes, offset, count, StandardCharsets.ISO_8859_1);
        Repeat last = null;
        int written = 0;
        int kept = 0;
        int start = text.indexOf('\n') + 1;
        for (int end = text.indexOf('\n', start); end >= 0; start = end + 1, end = text.indexOf('\n', start)) {
            int stop = end - END.length() - (text.charAt(end - 1) == '\r' ? 1 : 0);
            if (!text.startsWith(END, stop)) {
                last = null;
            } else if ((last != null && last.isAt(bytes, offset + start, offset + stop))
                    || isProperty(text, start, stop)) {
                System.arraycopy(bytes, offset + kept, bytes, offset + written, start - kept);
                written += start - kept;
                kept = end;
            } else {
                last = Repeat.of(text.substring(start, stop));
            }
        }
        System.arraycopy(bytes, offset + kept, bytes, offset + written, count - kept);
        return written + count - kept;
    }

    private static boolean isProperty(String text, int start, int stop) {
        return text.startsWith(PROPERTY, start) && text.indexOf('>', start) == stop + END.length() - 1;
    }
}

package dev.fluxpoint.evidence.runs;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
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

    /** A passed case, without the digits of its index and of its time. */
    private record Repeat(String head, String middle) {
        static @Nullable Repeat in(String text, int start, int end) {
            String line = text.substring(start, end);
            int close = line.indexOf("]\" classname=\"");
            int open = line.lastIndexOf('[', close);
            int time = line.indexOf(TIME, close);
            if (!line.startsWith(CASE) || open < 0 || time < 0 || line.indexOf('>') >= 0) {
                return null;
            }
            return new Repeat(line.substring(0, open + 1), line.substring(close, time + TIME.length()));
        }

        boolean isAt(String text, int start, int end) {
            if (!text.startsWith(head, start)) {
                return false;
            }
            int close = afterNumber(text, start + head.length(), end);
            return text.startsWith(middle, close) && afterNumber(text, close + middle.length(), end) == end;
        }

        private static int afterNumber(String text, int start, int end) {
            int at = start;
            while (at < end && (Character.isDigit(text.charAt(at)) || text.charAt(at) == '.')) {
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
            } else if ((last != null && last.isAt(text, start, stop)) || isProperty(text, start, stop)) {
                System.arraycopy(bytes, offset + kept, bytes, offset + written, start - kept);
                written += start - kept;
                kept = end;
            } else {
                last = Repeat.in(text, start, stop);
            }
        }
        System.arraycopy(bytes, offset + kept, bytes, offset + written, count - kept);
        return written + count - kept;
    }

    private static boolean isProperty(String text, int start, int stop) {
        return text.startsWith(PROPERTY, start) && text.indexOf('>', start) == stop + END.length() - 1;
    }
}

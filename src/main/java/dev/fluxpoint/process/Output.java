package dev.fluxpoint.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What a child wrote to one stream, up to a bound. */
public final class Output {
    private static final int TAIL = 2048;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private volatile boolean whole;
    private volatile byte[] tail = new byte[0];

    Output() {}

    boolean drain(InputStream stream, int bound) {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        try (stream) {
            for (int count = stream.read(buffer); count >= 0; count = stream.read(buffer)) {
                kept.write(buffer, 0, Math.min(count, bound - kept.size()));
                total += count;
                remember(buffer, count);
            }
            whole = total <= bound;
        } catch (IOException closed) {
            whole = false;
        }
        return whole;
    }

    private void remember(byte[] buffer, int count) {
        int fresh = Math.min(count, TAIL);
        int old = Math.min(tail.length, TAIL - fresh);
        byte[] joined = Arrays.copyOfRange(tail, tail.length - old, tail.length + fresh);
        System.arraycopy(buffer, count - fresh, joined, old, fresh);
        tail = joined;
    }

    /** The last few lines so far, also beyond the bound. */
    public String tail() {
        return new String(tail, StandardCharsets.UTF_8);
    }

    /** False when the stream passed the bound or never ended. */
    public boolean isWhole() {
        return whole;
    }

    public String text() {
        return kept.toString(StandardCharsets.UTF_8);
    }
}

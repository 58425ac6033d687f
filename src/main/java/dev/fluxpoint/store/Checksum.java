package dev.fluxpoint.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * 64 bits that tell contents apart, from two CRCs. Processors compute those, while a cryptographic hash in a JVM that
 * has just started would take longer than all the rest of a check.
 */
public final class Checksum {
    private final CRC32 high = new CRC32();
    private final CRC32C low = new CRC32C();

    public Checksum add(long number) {
        for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
            high.update((int) (number >>> shift));
            low.update((int) (number >>> shift));
        }
        return this;
    }

    public Checksum add(byte[] bytes) {
        update(bytes, bytes.length);
        return add(bytes.length);
    }

    /** As if its bytes were added, without holding them. The stream is closed. */
    public Checksum add(InputStream stream) throws IOException {
        byte[] chunk = new byte[8192];
        long length = 0;
        try (stream) {
            for (int read = stream.read(chunk); read >= 0; read = stream.read(chunk)) {
                update(chunk, read);
                length += read;
            }
        }
        return add(length);
    }

    public Checksum add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    public long value() {
        return high.getValue() << Integer.SIZE | low.getValue();
    }

    private void update(byte[] bytes, int length) {
        high.update(bytes, 0, length);
        low.update(bytes, 0, length);
    }
}

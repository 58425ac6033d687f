package dev.fluxpoint.store;

import java.nio.ByteBuffer;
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
        return update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
    }

    public Checksum add(byte[] bytes) {
        return add(bytes.length).update(bytes);
    }

    public Checksum add(String text) {
        return add(text.getBytes(StandardCharsets.UTF_8));
    }

    public long value() {
        return high.getValue() << Integer.SIZE | low.getValue();
    }

    private Checksum update(byte[] bytes) {
        high.update(bytes, 0, bytes.length);
        low.update(bytes, 0, bytes.length);
        return this;
    }
}

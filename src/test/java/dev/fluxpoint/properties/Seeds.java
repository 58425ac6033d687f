package dev.fluxpoint.properties;

import java.util.stream.LongStream;

/** Which trials are run: a few by default, and others when the properties of docs/development.md say so. */
final class Seeds {
    private Seeds() {}

    static long[] orFirst(int few) {
        long first = Long.getLong("properties.first", 0);
        return LongStream.range(first, first + Long.getLong("properties.seeds", few))
                .toArray();
    }
}

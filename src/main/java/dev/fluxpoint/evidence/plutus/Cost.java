package dev.fluxpoint.evidence.plutus;

import java.util.Locale;

/** What a figure counts. */
enum Cost {
    BYTES,
    MEM,
    CPU;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    String of(long amount) {
        return String.format(Locale.ROOT, "%,d %s", amount, id());
    }
}

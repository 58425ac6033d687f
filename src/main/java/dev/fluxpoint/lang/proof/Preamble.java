package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The premises that a run of section variables gave before. The theorems of a section start with the same few. */
public final class Preamble {
    /** Bounds the search where every theorem starts otherwise. */
    private static final int MOST_WAYS = 16;

    private final @Nullable Binder last;
    private final boolean named;
    private final List<Preamble> longer = new ArrayList<>(1);

    /** Of the last variable alone; null until they are spelt. */
    @Nullable
    List<String> premises;

    public Preamble() {
        this(null, false);
    }

    private Preamble(@Nullable Binder last, boolean named) {
        this.last = last;
        this.named = named;
    }

    /** The run with one more variable, which the statement goes on to name or not. */
    @SuppressWarnings("ReferenceEquality")
    Preamble and(Binder variable, boolean isNamed) {
        for (int i = longer.size() - 1; i >= 0; i--) {
            Preamble known = longer.get(i);
            if (known.last == variable && known.named == isNamed) {
                return known;
            }
        }
        if (longer.size() == MOST_WAYS) {
            longer.remove(0);
        }
        longer.add(new Preamble(variable, isNamed));
        return longer.get(longer.size() - 1);
    }
}

package dev.fluxpoint.ratchet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One thing that one file says, with references left unresolved. The baseline stores these.
 *
 * @param kind one word, chosen by the language
 * @param text any text
 * @param line where it stands, or 0 when read from a baseline; never part of its identity
 */
public record Fact(String kind, String text, int line, List<Fact> parts) {
    public Fact {
        parts = List.copyOf(parts);
    }

    public Fact(String kind, String text, int line) {
        this(kind, text, line, List.of());
    }

    public List<Fact> parts(String wanted) {
        List<Fact> found = new ArrayList<>(0);
        for (Fact part : parts) {
            if (part.kind.equals(wanted)) {
                found.add(part);
            }
        }
        return List.copyOf(found);
    }

    public Optional<Fact> part(String wanted) {
        for (Fact part : parts) {
            if (part.kind.equals(wanted)) {
                return Optional.of(part);
            }
        }
        return Optional.empty();
    }

    /** Whether the two say the same, wherever they stand. */
    public boolean sameAs(Fact other) {
        return kind.equals(other.kind) && text.equals(other.text) && same(parts, other.parts);
    }

    public static boolean same(List<Fact> some, List<Fact> others) {
        if (some.size() != others.size()) {
            return false;
        }
        for (int i = 0; i < some.size(); i++) {
            if (!some.get(i).sameAs(others.get(i))) {
                return false;
            }
        }
        return true;
    }
}

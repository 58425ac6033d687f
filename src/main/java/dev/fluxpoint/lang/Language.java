package dev.fluxpoint.lang;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.Set;

/** Turns one kind of file into facts, and facts into evidence. Implementations are safe for use by many threads. */
public interface Language {
    /** The name under which the baseline keeps its facts. */
    String id();

    /** Raised whenever {@link #read} gives other facts for the same bytes. */
    int version();

    /** Languages of one family are compared as one, so that a test can move from one to another. */
    default String family() {
        return id();
    }

    /** The rules that its evidence can name. */
    List<Rule> rules();

    /** Whether the file is one of its own, by path alone. Several languages may read one file. */
    boolean reads(String path);

    /**
     * What the file says, from its path and bytes alone: the same on every machine, JDK and checkout.
     *
     * @throws CannotCheck naming the file and the line, when it cannot be read whole
     */
    List<Fact> read(Source source);

    /**
     * Resolves references on both sides, reading no more than the change can reach.
     *
     * @param changed the paths, of every language, whose facts differ or that exist on one side only
     */
    Comparison link(Revision before, Revision after, Set<String> changed);
}

package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import java.util.Set;

/** Python tests and suppressions. It reads no file yet. */
public final class Python implements Language {
    @Override
    public String id() {
        return "python";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return List.of();
    }

    @Override
    public boolean reads(String path) {
        return false;
    }

    @Override
    public List<Fact> read(Source source) {
        return List.of();
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        return Comparison.NONE;
    }
}

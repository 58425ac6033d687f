package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Names;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Rewording;
import dev.fluxpoint.lang.proof.Wording;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lean 4 and Lean 3, with Lake's configuration. */
public final class Lean extends ProofLanguage {
    static final String ID = "lean";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 2;
    }

    @Override
    public boolean reads(String path) {
        return (path.endsWith(".lean") || (path.endsWith(".toml") && Lakefile.isOne(path)))
                && Stream.of("/.lake/", "/lake-packages/", "/_target/deps/").noneMatch(("/" + path)::contains);
    }

    @Override
    public List<Fact> read(Source source) {
        return Lakefile.isOne(source.path()) ? Lakefile.read(source) : new LeanReader(source).facts();
    }

    @Override
    protected Set<String> unbuilt(Revision revision) {
        return LakeBuild.unbuilt(revision);
    }

    @Override
    protected boolean importsByPath() {
        return true;
    }

    @Override
    protected Wording wording(Revision before, Revision after) {
        return new Rewording(LeanSyntax.OPERATORS, LeanSyntax.INFERENCE, new Names(ID, before), new Names(ID, after));
    }
}

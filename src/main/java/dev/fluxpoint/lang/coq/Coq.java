package dev.fluxpoint.lang.coq;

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

/** Coq and Rocq, with {@code _CoqProject} and dune. */
public final class Coq extends ProofLanguage {
    static final String ID = "coq";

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
        return (path.endsWith(".v") || ((path.endsWith("Project") || path.endsWith("dune")) && Project.isOne(path)))
                && Stream.of("/_build/", "/_opam/").noneMatch(("/" + path)::contains);
    }

    @Override
    public List<Fact> read(Source source) {
        return Project.isOne(source.path()) ? Project.read(source) : CoqReader.read(source);
    }

    @Override
    protected Set<String> unbuilt(Revision revision) {
        return Project.unbuilt(revision);
    }

    @Override
    protected boolean importsByPath() {
        return true;
    }

    @Override
    protected Wording wording(Revision before, Revision after) {
        return new Rewording(CoqSyntax.OPERATORS, null, new Names(ID, before), new Names(ID, after));
    }
}

package dev.fluxpoint.lang.coq;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Names;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Rewording;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Wording;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Coq and Rocq, with {@code _CoqProject} and dune. */
public final class Coq extends ProofLanguage {
    static final String ID = "coq";
    private static final String EMPTY = "[ ]";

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
        Names was = new Names(ID, before);
        Names is = new Names(ID, after);
        Wording rewording = new Rewording(CoqSyntax.OPERATORS, null, was, is);
        return (old, now) -> {
            Stated first = withNil(old, was);
            Stated second = withNil(now, is);
            return rewording.keeps(first, second)
                    || (old.isTheorem() && old.concludes() && !old.plainlyKeptBy(now) && first.plainlyKeptBy(second));
        };
    }

    /** Empty brackets are the library's empty list, unless the project has a notation of its own for them. */
    private static Stated withNil(Stated stated, Names names) {
        return stated.respelt(key -> key.contains(EMPTY)
                        && !key.contains("\"")
                        && names.declared(Declarations.notationName(EMPTY)).isEmpty()
                ? key.replace(EMPTY, "nil")
                : key);
    }
}

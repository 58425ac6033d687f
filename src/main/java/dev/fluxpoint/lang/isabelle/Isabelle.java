package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Restated;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Set;

/** Isabelle theories, the ML files that they load, and sessions. */
public final class Isabelle extends ProofLanguage {
    static final String ID = "isabelle";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public boolean reads(String path) {
        return path.endsWith(".thy") || path.endsWith(".ML") || Sessions.isOne(path);
    }

    @Override
    public List<Fact> read(Source source) {
        if (source.path().endsWith(".ML")) {
            Declaration file = new Declaration(Role.FILE, "", 1);
            Escapes.inProgram(source.text(), 1, file);
            return file.isEmpty() ? List.of() : List.of(file.fact());
        }
        return Sessions.isOne(source.path()) ? Sessions.read(source) : Theory.read(source);
    }

    @Override
    protected Set<String> unbuilt(Revision revision) {
        return Sessions.unbuilt(revision);
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = own(changed);
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        FreeVariables variables = new FreeVariables(before, after, own);
        return super.link(new Restated(this, before, after, own, FreeVariables::shape, variables::restate), after, own);
    }
}

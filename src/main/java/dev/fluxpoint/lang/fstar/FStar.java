package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Restated;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** F* and Pulse modules and interfaces, and the Makefiles and configuration files that name them. */
public final class FStar extends ProofLanguage {
    static final String ID = "fstar";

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
        return Project.isSource(path) || path.endsWith(".fst.config.json") || path.endsWith("Makefile");
    }

    @Override
    public List<Fact> read(Source source) {
        return Project.isSource(source.path()) ? ModuleReader.read(source) : Project.read(source);
    }

    @Override
    protected Set<String> unbuilt(Revision revision) {
        return Project.unbuilt(revision);
    }

    @Override
    protected Optional<Function<String, List<String>>> modules(Revision revision) {
        Map<String, List<String>> files = Project.modules(revision);
        return Optional.of(name -> files.getOrDefault(name.toLowerCase(Locale.ROOT), List.of()));
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = own(changed);
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        Verdicts verdicts = new Verdicts();
        Interfaces.unimplemented(before, after, own, verdicts);
        Revision restated = new Restated(this, before, after, own, stated -> "", (old, now) -> {
            if (old.isTheorem() && !now.isTheorem() && Interfaces.states(before, old)) {
                return old.asCode();
            }
            Typing.compare(old, now, before, verdicts);
            return old;
        });
        return verdicts.addedTo(super.link(restated, after, own));
    }
}

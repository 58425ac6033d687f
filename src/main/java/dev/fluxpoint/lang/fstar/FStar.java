package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Restated;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.lang.proof.Wording;
import dev.fluxpoint.lang.sense.Copies;
import dev.fluxpoint.lang.sense.Entailment;
import dev.fluxpoint.lang.sense.Grammar;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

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
        Comparison linked = super.link(restated, after, own);
        return verdicts.addedTo(Copies.merged(this, before, after, linked, old -> isLemma(old) ? old.content() : ""));
    }

    private static boolean isLemma(Stated stated) {
        return !stated.content().contains(Contract.RESULT) && stated.text().matches("(?s).*\\b(Lemma|squash)\\b.*");
    }

    @Override
    protected Wording wording(Revision before, Revision after) {
        Grammar grammar = new Grammar(
                ": ; <==> ; ==> ; \\/ ; /\\ ; || ; && ; = == <> =!= < <= > >= ; @ :: ; + - ; * / % ; ~",
                "~", "forall exists", ".", Grammar.Numbers.WHOLE);
        Wording entailment = new Entailment(grammar, ID, before, after, FStar::isLemma);
        return (old, now) -> entailment.keeps(old, now) || isInferred(old, now, entailment);
    }

    /** An implicit argument that can be inferred has only one value. */
    private static boolean isInferred(Stated old, Stated now, Wording entailment) {
        UnaryOperator<String> erase = key -> key.replaceAll(" # (\\( [^()]*+\\)|[^ ()]+)", "");
        Stated was = old.respelt(erase);
        Stated is = now.respelt(erase);
        return was.content().equals(old.content()) != is.content().equals(now.content())
                && (was.content().equals(is.content()) || entailment.keeps(was, is));
    }
}

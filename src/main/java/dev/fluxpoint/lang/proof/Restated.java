package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The old revision with some declarations put in the words of the new one, where only both sides show them equal. */
public final class Restated implements Revision {
    private final Revision original;
    private final Map<String, List<Fact>> files = new HashMap<>();

    /** @param restate gives an old declaration again, given also what it became */
    public Restated(
            ProofLanguage language,
            Revision before,
            Revision after,
            Set<String> changed,
            Function<Stated, String> likeness,
            BiFunction<Stated, Stated, Stated> restate) {
        this.original = before;
        Set<String> own = language.own(changed);
        IdentityHashMap<Fact, Fact> replaced = new IdentityHashMap<>();
        new Pairing<>(Stated.in(before, language.id(), own), Stated.in(after, language.id(), own))
                .by(stated -> stated.path() + "\0" + stated.name() + "\0" + stated.content())
                .by(stated -> stated.path() + "\0" + stated.name())
                .by(Stated::name)
                .by(likeness)
                .by(Stated::simpleName)
                .pairs()
                .forEach(pair -> replaced.put(
                        pair.before().fact(),
                        restate.apply(pair.before(), pair.after()).fact()));
        for (String path : own) {
            files.put(
                    language.id() + "\0" + path,
                    before.facts(language.id(), path).stream()
                            .map(fact -> replaced.getOrDefault(fact, fact))
                            .toList());
        }
    }

    @Override
    public Set<String> paths(String language) {
        return original.paths(language);
    }

    @Override
    public List<Fact> facts(String language, String path) {
        List<Fact> restated = files.get(language + "\0" + path);
        return restated == null ? original.facts(language, path) : restated;
    }

    @Override
    public Set<String> mentioning(String language, Set<String> words) {
        return original.mentioning(language, words);
    }

    @Override
    public void prefetch(String language, Set<String> paths) {
        original.prefetch(language, paths);
    }
}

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
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The old revision with some declarations put in the words of the new one, where only both sides show them equal. */
public final class Restated implements Revision {
    private final Revision original;
    private final Map<String, String> former;
    private final Map<String, List<Fact>> files = new HashMap<>();

    /** @param restate gives an old declaration again, given also what it became */
    public Restated(
            ProofLanguage language,
            Revision before,
            Revision after,
            Set<String> changed,
            Function<Stated, String> likeness,
            BiFunction<Stated, Stated, Stated> restate) {
        this(
                language.id(),
                before,
                language.own(changed),
                restating(language, before, after, changed, likeness, restate),
                Map.of());
    }

    /** @param former what each word that {@code restate} brings in stands in the place of */
    Restated(
            String language,
            Revision original,
            Set<String> paths,
            UnaryOperator<Fact> restate,
            Map<String, String> former) {
        this.original = original;
        this.former = former;
        for (String path : paths) {
            files.put(
                    language + "\0" + path,
                    original.facts(language, path).stream().map(restate).toList());
        }
    }

    /** Either revision, with the conclusions of the declarations in some files each put in other words. */
    public static Revision concluding(
            String language, Revision revision, Set<String> paths, BiFunction<Stated, String, List<String>> reword) {
        IdentityHashMap<Fact, Fact> replaced = new IdentityHashMap<>();
        for (Stated stated : Stated.in(revision, language, paths)) {
            Fact fact = stated.fact();
            List<Fact> parts = fact.parts().stream()
                    .flatMap(part -> part.kind().equals(Entry.CONCLUSION)
                            ? reword.apply(stated, part.text()).stream()
                                    .map(key -> new Fact(part.kind(), key, part.line(), part.parts()))
                            : Stream.of(part))
                    .toList();
            replaced.put(fact, new Fact(fact.kind(), fact.text(), fact.line(), parts));
        }
        return new Restated(language, revision, paths, fact -> replaced.getOrDefault(fact, fact), Map.of());
    }

    private static UnaryOperator<Fact> restating(
            ProofLanguage language,
            Revision before,
            Revision after,
            Set<String> changed,
            Function<Stated, String> likeness,
            BiFunction<Stated, Stated, Stated> restate) {
        Set<String> own = language.own(changed);
        IdentityHashMap<Fact, Fact> replaced = new IdentityHashMap<>();
        new Pairing<>(Stated.in(before, language.id(), own), Stated.in(after, language.id(), own))
                .by(stated -> stated.path() + "\0" + stated.name() + "\0" + stated.content())
                .by(stated -> likeness.apply(stated).isEmpty() ? "" : stated.name() + "\0" + likeness.apply(stated))
                .by(likeness)
                .by(stated -> stated.path() + "\0" + stated.name())
                .by(Stated::name)
                .by(Stated::simpleName)
                .pairs()
                .forEach(pair -> replaced.put(
                        pair.before().fact(),
                        restate.apply(pair.before(), pair.after()).fact()));
        return fact -> replaced.getOrDefault(fact, fact);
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
        return original.mentioning(
                language,
                words.stream().map(word -> former.getOrDefault(word, word)).collect(Collectors.toSet()));
    }

    @Override
    public void prefetch(String language, Set<String> paths) {
        original.prefetch(language, paths);
    }
}

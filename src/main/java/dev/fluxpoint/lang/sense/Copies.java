package dev.fluxpoint.lang.sense;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Names;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Site;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lemma may go while a proved copy of it stays in the build. */
public final class Copies {
    private final ProofLanguage language;
    private final Revision after;
    private final Function<Stated, String> likeness;
    private final Names was;
    private final Names is;
    private final Map<String, Map<String, List<Stated>>> byWord = new HashMap<>();

    private Copies(ProofLanguage language, Revision before, Revision after, Function<Stated, String> likeness) {
        this.language = language;
        this.after = after;
        this.likeness = likeness;
        this.was = new Names(language.id(), before);
        this.is = new Names(language.id(), after);
    }

    /**
     * The comparison without the lemmas that have such a copy.
     *
     * @param likeness what a lemma says, in words that its copies share; empty for what has no copies */
    public static Comparison merged(
            ProofLanguage language,
            Revision before,
            Revision after,
            Comparison linked,
            Function<Stated, String> likeness) {
        Set<String> stayed = linked.after().obligations().stream()
                .map(held -> held.site().subject())
                .collect(Collectors.toSet());
        Set<Site> gone = linked.before().obligations().stream()
                .map(Obligation::site)
                .filter(site -> !stayed.contains(site.subject()))
                .collect(Collectors.toSet());
        Set<String> paths = gone.stream().map(Site::path).collect(Collectors.toSet());
        List<Stated> lemmas = Stated.in(before, language.id(), paths).stream()
                .filter(old -> old.isTheorem()
                        && gone.contains(old.site())
                        && !likeness.apply(old).isEmpty())
                .toList();
        Copies copies = new Copies(language, before, after, likeness);
        Set<Site> merged = lemmas.stream()
                .filter(old -> copies.of(old).anyMatch(copy -> !stayed.contains(copy.name())))
                .map(Stated::site)
                .collect(Collectors.toSet());
        Evidence old = linked.before();
        List<Obligation> kept = old.obligations().stream()
                .filter(held -> !merged.contains(held.site()))
                .toList();
        return new Comparison(new Evidence(old.hatches(), kept, old.measures()), linked.after());
    }

    static boolean isProved(Stated theorem) {
        return theorem.fact().parts("hatch").isEmpty();
    }

    private Stream<Stated> of(Stated lemma) {
        String longest = words(lemma)
                .filter(word -> word.matches("\\p{L}{4,}"))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        return byWord.computeIfAbsent(longest, this::theorems).getOrDefault(likeness.apply(lemma), List.of()).stream()
                .filter(copy -> declared(copy).equals(declared(lemma)))
                .filter(copy -> words(lemma).allMatch(this::hasOneMeaning))
                .filter(copy -> language.builds(after, copy.path()));
    }

    private Map<String, List<Stated>> theorems(String word) {
        String id = language.id();
        return Stated.in(after, id, word.isEmpty() ? after.paths(id) : after.mentioning(id, Set.of(word))).stream()
                .filter(now -> now.fact().kind().equals("theorem") && isProved(now))
                .collect(Collectors.groupingBy(likeness));
    }

    private List<String> declared(Stated lemma) {
        return words(lemma).filter(word -> !was.declared(word).isEmpty()).toList();
    }

    /** The same words may mean other things in another file. */
    private boolean hasOneMeaning(String word) {
        return Stream.concat(was.declared(word).stream(), is.declared(word).stream())
                        .map(Stated::content)
                        .distinct()
                        .count()
                < 2;
    }

    private static Stream<String> words(Stated lemma) {
        return Stream.concat(lemma.conclusions().stream(), lemma.premises().stream())
                .flatMap(key -> Stream.of(key.split("[ .]", -1)))
                .filter(word -> !word.isEmpty() && !word.matches("[$%\\d:_()].*"));
    }
}

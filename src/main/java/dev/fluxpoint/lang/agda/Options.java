package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Site;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The options of a module or a library: those that open a hatch, and those that must stay in force. */
final class Options {
    private static final String RESTRICTED = "restricted";
    private static final Set<String> LAX = Tokens.words(
            "--allow-unsolved-metas --allow-incomplete-matches --type-in-type"
                    + " --no-termination-check --no-positivity-check --omega-in-omega --rewriting"
                    + " --injective-type-constructors --experimental-irrelevance --irrelevant-projections --allow-exec");
    private static final Map<String, String> STRICT = Map.of(
            "--safe", "--safe",
            "--without-K", "--without-K",
            "--cubical-compatible", "--without-K",
            "--erased-cubical", "--without-K",
            "--cubical", "--without-K");

    private Options() {}

    static void read(List<String> words, int line, Declaration file, List<Fact> facts) {
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i);
            String warning = (word.equals("-W") && i + 1 < words.size() ? word + words.get(i + 1) : word)
                    .replaceFirst("^--warning=", "-W");
            String strict = STRICT.get(word.replaceFirst("=.*", ""));
            if (LAX.contains(word)) {
                file.hatch(ProofRules.BYPASSED, word, word, line);
            } else if (warning.matches("-W(no.+|ignore)")) {
                file.hatch(warning.equals("-Wignore") ? ProofRules.BYPASSED : ProofRules.LINT, warning, warning, line);
            } else if (strict != null) {
                facts.add(new Fact(RESTRICTED, strict, line));
            }
        }
    }

    /** The modules that were checked under a restriction, their own or their library's, and no longer are. */
    static Verdicts dropped(Revision before, Revision after, Set<String> changed) {
        Map<String, String> heirs = heirs(before, after, changed);
        boolean everywhere = changed.stream()
                .anyMatch(path -> Library.isOne(path) && !own(after, path).containsAll(own(before, path)));
        if (everywhere) {
            after.prefetch(Agda.ID, after.paths(Agda.ID));
            after.paths(Agda.ID).stream()
                    .filter(path -> !changed.contains(path))
                    .forEach(path -> heirs.put(path, path));
        }
        List<String> oldLibraries = Library.all(before);
        List<String> libraries = Library.all(after);
        Verdicts verdicts = new Verdicts();
        heirs.forEach((old, now) -> {
            String oldLibrary = Library.of(old, oldLibraries);
            Set<String> lost = own(before, old);
            lost.addAll(own(before, oldLibrary));
            lost.removeAll(own(after, now));
            lost.removeAll(own(after, Library.of(now, libraries)));
            for (String option : lost) {
                boolean shared = own(before, oldLibrary).contains(option) && changed.contains(oldLibrary);
                String path = shared ? oldLibrary : now;
                verdicts.loss(ProofRules.BYPASSED, new Site(path, 1, path), option, "no longer in force");
            }
        });
        return verdicts;
    }

    /** What each changed module is called now; a moved one is known by its first declaration. */
    private static Map<String, String> heirs(Revision before, Revision after, Set<String> changed) {
        record Unit(String path, String first) {}
        Function<Revision, List<Unit>> modules = revision -> changed.stream()
                .filter(path ->
                        !Library.isOne(path) && !revision.facts(Agda.ID, path).isEmpty())
                .map(path -> new Unit(
                        path,
                        Stated.in(revision, Agda.ID, Set.of(path)).stream()
                                .map(Stated::name)
                                .findFirst()
                                .orElse("")))
                .toList();
        Map<String, String> heirs = new TreeMap<>();
        new Pairing<>(modules.apply(before), modules.apply(after))
                .by(Unit::path)
                .by(Unit::first)
                .pairs()
                .forEach(pair -> heirs.put(pair.before().path(), pair.after().path()));
        return heirs;
    }

    private static Set<String> own(Revision revision, String path) {
        return (path.isEmpty() ? List.<Fact>of() : revision.facts(Agda.ID, path))
                .stream()
                        .filter(fact -> fact.kind().equals(RESTRICTED))
                        .map(Fact::text)
                        .collect(Collectors.toCollection(TreeSet::new));
    }
}

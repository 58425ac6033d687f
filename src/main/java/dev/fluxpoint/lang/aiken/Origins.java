package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Pairing.Pair;
import dev.fluxpoint.ratchet.Site;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Which module each imported name comes from. Keys leave that out, so a redirected import shows only here. */
final class Origins {
    private static final String KIND = "uses";

    private Origins() {}

    static Fact fact(String name, String module, int line) {
        return new Fact(KIND, name + " " + module, line);
    }

    /** Reports a name that now comes from a namesake in the project, while the original is still there. */
    static void compare(String language, Revision before, Revision after, String path, Verdicts verdicts) {
        List<Fact> was = uses(before, language, path);
        List<Fact> is = uses(after, language, path);
        for (Pair<Fact> pair :
                new Pairing<>(was, is).by(Fact::text).by(Origins::name).pairs()) {
            if (pair.before().sameAs(pair.after())) {
                continue;
            }
            Optional<String> namesake = content(after, language, pair.after());
            Optional<String> original = content(before, language, pair.before());
            boolean moved = original.isPresent()
                    && content(after, language, pair.before()).isEmpty();
            if (namesake.isPresent() && !moved && !namesake.equals(original)) {
                verdicts.loss(
                        ProofRules.DEFINITION_CHANGED,
                        new Site(path, pair.after().line(), name(pair.after())),
                        shown(pair.before()),
                        shown(pair.after()));
            }
        }
    }

    private static List<Fact> uses(Revision revision, String language, String path) {
        return revision.facts(language, path).stream()
                .filter(fact -> fact.kind().equals(KIND))
                .toList();
    }

    /** What a name stands for in a file that takes it from just one module, if that module is the project's. */
    static Optional<Stated> imported(Revision revision, String language, String path, String name) {
        List<Fact> taken = uses(revision, language, path).stream()
                .filter(use -> name(use).equals(name))
                .toList();
        return taken.size() == 1 ? declaration(revision, language, taken.get(0)) : Optional.empty();
    }

    private static Optional<String> content(Revision revision, String language, Fact use) {
        return declaration(revision, language, use).map(Stated::content);
    }

    private static Optional<Stated> declaration(Revision revision, String language, Fact use) {
        Set<String> files = revision.paths(language).stream()
                .filter(path -> path.endsWith("/" + module(use) + ".ak"))
                .collect(Collectors.toSet());
        return Stated.in(revision, language, files).stream()
                .filter(stated -> stated.name().equals(module(use) + "." + name(use)))
                .findFirst();
    }

    private static String shown(Fact use) {
        return module(use) + "." + name(use);
    }

    private static String name(Fact use) {
        return use.text().substring(0, use.text().indexOf(' '));
    }

    private static String module(Fact use) {
        return use.text().substring(use.text().indexOf(' ') + 1);
    }
}

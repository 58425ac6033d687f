package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Restated;
import dev.fluxpoint.lang.proof.Stated;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts the bodies of other modules' test helpers in the place of their calls, as reading a file does for its own. So a
 * helper can move between modules, and what it checks counts as the test's.
 */
final class Helpers {
    private static final int MAX_EXPANSIONS = 300;
    private static final int MAX_DEPTH = 100;

    private final String language;
    private final Revision revision;
    private final Map<String, Optional<Stated>> helpers = new HashMap<>();
    private int expansions;

    private Helpers(String language, Revision revision) {
        this.language = language;
        this.revision = revision;
    }

    static Revision unfolded(String language, Revision revision, Set<String> paths) {
        return Restated.concluding(language, revision, paths, new Helpers(language, revision)::keys);
    }

    private List<String> keys(Stated user, String key) {
        if (!user.isDefinition() && !user.family().equals(AikenReader.TEST)) {
            return List.of(key);
        }
        expansions = 0;
        Term term = read(key, user.path(), Map.of(), 0);
        if (user.isDefinition() || expansions == 0) {
            return List.of(term.key());
        }
        Checks checks = new Checks(term);
        return Stream.concat(checks.expects.stream(), checks.conditions.stream())
                .map(Clause::key)
                .toList();
    }

    private Term read(String key, String path, Map<String, Term> arguments, int depth) {
        List<String> parts = Propositions.parts(key);
        if (parts.isEmpty()) {
            Term given = arguments.get(key);
            return given != null ? given : call(key, List.of(), path, depth).orElseGet(() -> leaf(key));
        }
        boolean whole = parts.size() > (parts.get(0).matches("[=!]=") ? 2 : 1);
        if (!whole || depth > MAX_DEPTH || parts.get(0).startsWith("~")) {
            return Term.name(Stream.of(key.split(" ", -1))
                    .map(word -> arguments.getOrDefault(word, leaf(word)).key())
                    .collect(Collectors.joining(" ")));
        }
        String head = parts.get(0);
        List<Term> operands = parts.stream()
                .skip(1)
                .map(part -> read(part, path, arguments, depth + 1))
                .toList();
        return switch (head) {
            case "@" ->
                call(operands.get(0).key(), operands.subList(1, operands.size()), path, depth)
                        .orElseGet(() -> Term.of(head, operands));
            case Term.AND -> sorted(Term.joined(head, operands));
            // A test that must fail keeps its `!= True`.
            case "==", "!=" ->
                operands.get(1).is(Term.TRUE.head())
                        ? Term.of(head, operands)
                        : Term.binary(head, operands.get(0), operands.get(1));
            default -> Term.of(head, operands);
        };
    }

    private static Term sorted(Term all) {
        return all.is(Term.AND)
                ? Term.of(
                        Term.AND,
                        all.arguments().stream()
                                .sorted(Comparator.comparing(Term::key))
                                .toList())
                : all;
    }

    private static Term leaf(String word) {
        return word.matches("[\\p{Ll}$%].*") ? Term.name(word) : Term.literal(word);
    }

    private Optional<Term> call(String name, List<Term> arguments, String path, int depth) {
        return helpers.computeIfAbsent(path + "\0" + name, key -> Origins.imported(revision, language, path, name))
                .filter(helper -> helper.isDefinition() && helper.concludes() && !helper.mentions("$self"))
                .flatMap(helper -> {
                    List<String> parameters = AikenReader.parameters(Unit.parametersOf(helper.text()));
                    if (parameters.size() != arguments.size() || expansions++ > MAX_EXPANSIONS) {
                        return Optional.empty();
                    }
                    Map<String, Term> given = new HashMap<>();
                    for (int i = 0; i < parameters.size(); i++) {
                        given.put(parameters.get(i), arguments.get(i));
                    }
                    return Optional.of(read(helper.conclusions().get(0), helper.path(), given, depth + 1));
                });
    }
}

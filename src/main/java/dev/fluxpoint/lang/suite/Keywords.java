package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Puts keyword arguments in their positions, for the functions whose calls a change spells differently. Both sides of
 * the change share one, so calls that were written alike stay alike.
 */
final class Keywords {
    static final Keywords NONE = new Keywords();

    /** For each function, the lists of parameters that it may have, today's first. */
    private final Map<String, List<List<String>>> signatures = new HashMap<>();

    private Keywords() {}

    static Keywords of(String language, Revision before, Revision after, List<Term> oldCode, List<Term> newCode) {
        Map<String, Map<List<String>, Integer>> surplus = new HashMap<>();
        count(oldCode, -1, surplus);
        count(newCode, 1, surplus);
        Map<String, Set<List<String>>> respelt = new HashMap<>();
        surplus.forEach((name, shapes) -> {
            if (Collections.min(shapes.values()) < 0
                    && Collections.max(shapes.values()) > 0
                    && shapes.keySet().stream().flatMap(List::stream).anyMatch(word -> !word.isEmpty())) {
                respelt.put(name, shapes.keySet());
            }
        });
        Keywords keywords = new Keywords();
        if (!respelt.isEmpty()) {
            keywords.declared(after, language, respelt.keySet());
            keywords.declared(before, language, respelt.keySet());
            respelt.forEach((name, shapes) -> keywords.signatures.putIfAbsent(name, List.of(inferred(shapes))));
        }
        return keywords;
    }

    /** Counts calls by function and shape: the keywords in order, with an empty one for a plain argument. */
    private static void count(List<Term> code, int each, Map<String, Map<List<String>, Integer>> shapes) {
        List<Term> pending = new ArrayList<>(code);
        while (!pending.isEmpty()) {
            Term term = pending.remove(pending.size() - 1);
            pending.addAll(term.parts());
            if (Values.takesArguments(term) && !Values.isObject(term)) {
                shapes.computeIfAbsent(term.name(), name -> new HashMap<>())
                        .merge(term.arguments().stream().map(Keywords::keyword).toList(), each, Integer::sum);
            }
        }
    }

    private static String keyword(Term argument) {
        return Values.isNamed(argument) ? argument.part(0).name() : "";
    }

    private void declared(Revision revision, String language, Set<String> names) {
        Set<String> paths = new TreeSet<>(revision.mentioning(language, names));
        revision.prefetch(language, paths);
        for (String path : paths) {
            for (Fact fact : new Unit(path, revision.facts(language, path)).facts(Outline.TAKES)) {
                List<String> words = List.of(fact.text().split(" ", -1));
                if (names.contains(words.get(0))) {
                    signatures
                            .computeIfAbsent(words.get(0), name -> new ArrayList<>())
                            .add(words.subList(1, words.size()));
                }
            }
        }
    }

    /** Where the declaration is not seen, keywords count as written in order, unless two calls disagree on that. */
    private static List<String> inferred(Set<List<String>> shapes) {
        List<String> names = new ArrayList<>();
        for (List<String> shape : shapes) {
            names.addAll(Collections.nCopies(Math.max(0, shape.size() - names.size()), ""));
            for (int i = 0; i < shape.size(); i++) {
                String word = shape.get(i);
                if (!word.isEmpty() && !word.equals(names.get(i))) {
                    if (!names.get(i).isEmpty() || names.contains(word)) {
                        return List.of();
                    }
                    names.set(i, word);
                }
            }
        }
        return names;
    }

    /** The call with as many of its keywords in position as leave no gap, and the others in one order. */
    Term placed(Term call) {
        List<List<String>> known = signatures.get(call.name());
        if (known == null || !Values.takesArguments(call)) {
            return call;
        }
        List<Term> named = call.arguments().stream()
                .filter(Values::isNamed)
                .sorted(Comparator.comparing(Keywords::keyword))
                .collect(Collectors.toCollection(ArrayList::new));
        List<String> words = named.stream().map(Keywords::keyword).toList();
        List<String> parameters = known.stream()
                .max(Comparator.comparingLong(
                        each -> words.stream().filter(each::contains).count()))
                .orElseThrow();
        List<Term> plain = new ArrayList<>(Values.positional(call));
        while (plain.size() < parameters.size() && words.contains(parameters.get(plain.size()))) {
            String next = parameters.get(plain.size());
            plain.add(call.arguments().stream()
                    .filter(argument -> keyword(argument).equals(next))
                    .findFirst()
                    .orElseThrow()
                    .last());
            named.removeIf(argument -> keyword(argument).equals(next));
        }
        List<Term> receiver =
                call.parts().subList(0, call.parts().size() - call.arguments().size());
        return call.with(Stream.of(receiver, plain, named).flatMap(List::stream).toList());
    }
}

package dev.fluxpoint.evidence.plutus;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one script or one test costs.
 *
 * @param file the blueprint or the report's project, as a path from the root
 * @param titles a script's handlers, sorted; or a test's module and title
 * @param code a script's hash, which is not recorded; otherwise empty
 * @param compiler empty when unknown
 */
record Figure(String file, List<String> titles, Map<Cost, Long> costs, String code, String compiler) {
    private static final String KIND = "figure";

    Figure {
        titles = List.copyOf(titles);
        costs = Collections.unmodifiableMap(new TreeMap<>(costs));
    }

    boolean isScript() {
        return costs.containsKey(Cost.BYTES);
    }

    long cost(Cost cost) {
        return costs.getOrDefault(cost, 0L);
    }

    /** Aiken gives each validator a handler {@code else}, so the title before that names it whole. */
    String name() {
        return titles.stream()
                .filter(title -> isScript() && title.endsWith(".else"))
                .map(title -> title.substring(0, title.length() - ".else".length()))
                .filter(validator -> titles.stream().allMatch(title -> title.startsWith(validator + ".")))
                .findFirst()
                .orElse(String.join(" / ", titles));
    }

    /** By a title, or by its module or validator. */
    boolean isCalled(String name) {
        return titles.stream().anyMatch(title -> title.equals(name) || title.startsWith(name + "."));
    }

    Site site() {
        return new Site(file, 0, name());
    }

    String text() {
        return costs.entrySet().stream()
                .map(cost -> cost.getKey().of(cost.getValue()))
                .collect(Collectors.joining(", "));
    }

    Figure costing(Map<Cost, Long> other) {
        return new Figure(file, titles, other, code, compiler);
    }

    Fact fact() {
        List<Fact> parts = new ArrayList<>();
        titles.stream().skip(1).forEach(title -> parts.add(new Fact("also", title, 0)));
        costs.forEach((cost, amount) -> parts.add(new Fact(cost.id(), amount.toString(), 0)));
        if (!compiler.isEmpty()) {
            parts.add(new Fact("compiler", compiler, 0));
        }
        return new Fact(KIND, titles.get(0), 0, parts);
    }

    static List<Figure> recordedIn(Map<String, List<Fact>> groups) {
        List<Figure> figures = new ArrayList<>();
        groups.forEach((file, facts) ->
                facts.stream().filter(fact -> fact.kind().equals(KIND)).forEach(fact -> figures.add(of(file, fact))));
        return figures;
    }

    static Map<Cost, Long> costsOf(Fact fact) {
        Map<Cost, Long> costs = new TreeMap<>();
        for (Cost cost : Cost.values()) {
            fact.part(cost.id()).map(Fact::text).ifPresent(amount -> {
                if (!amount.matches("\\d{1,18}")) {
                    throw new CannotCheck(
                            "The baseline's figure for " + fact.text() + " is damaged. Restore it from git.");
                }
                costs.put(cost, Long.valueOf(amount));
            });
        }
        return costs;
    }

    private static Figure of(String file, Fact fact) {
        List<String> titles = Stream.concat(Stream.of(fact), fact.parts("also").stream())
                .map(Fact::text)
                .toList();
        return new Figure(
                file,
                titles,
                costsOf(fact),
                "",
                fact.part("compiler").map(Fact::text).orElse(""));
    }
}

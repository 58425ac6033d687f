package dev.fluxpoint.lang.tla;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.Fact;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The operators of one module with the models that use them, for a guard that asks about them one by one. */
public final class TlaOperators {
    private static final int LONGEST = 1 << 18;
    private static final Pattern WORD = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|\\w+");

    /**
     * One operator.
     *
     * @param formula with the module's other operators replaced by their definitions
     * @param constant whether TRUE or FALSE decides it, whatever the state
     */
    public record Found(String name, int line, String formula, boolean constant, List<Use> uses) {}

    /**
     * A model that starts from the operator, or checks it.
     *
     * @param checks whether it is among what the model checks; otherwise the model starts from it
     * @param checked every name that the model's invariants and properties reach
     * @param defined the names of the model's operators
     */
    public record Use(String config, boolean checks, Set<String> checked, Set<String> defined) {}

    private TlaOperators() {}

    public static List<Found> named(Revision revision, String path, Predicate<String> wanted) {
        Map<String, Fact> operators = new LinkedHashMap<>();
        for (Fact fact : revision.facts(TlaLanguage.ID, path)) {
            if (fact.kind().equals(ModuleReader.OPERATOR)) {
                operators.put(fact.text(), fact);
            }
        }
        List<Fact> chosen = operators.values().stream()
                .filter(fact -> wanted.test(fact.text()))
                .toList();
        List<Model> models = revision.paths(TlaLanguage.ID).stream()
                .filter(config -> !chosen.isEmpty() && !TlaLanguage.isModule(config))
                .map(config -> new Model(revision, config))
                .filter(model -> model.modules.contains(path))
                .toList();
        return chosen.stream()
                .map(operator -> new Found(
                        operator.text(),
                        operator.line(),
                        formula(operator, operators, new HashSet<>()),
                        isConstant(operator),
                        models.stream()
                                .flatMap(model -> use(model, operator.text()).stream())
                                .toList()))
                .toList();
    }

    private static Optional<Use> use(Model model, String name) {
        Set<String> checked = reach(model, "INVARIANT", "PROPERTY");
        return checked.contains(name) || reach(model, "INIT", "SPECIFICATION").contains(name)
                ? Optional.of(new Use(model.path, checked.contains(name), checked, model.operators.keySet()))
                : Optional.empty();
    }

    private static Set<String> reach(Model model, String... keywords) {
        return model.reach(model.entries(keywords).stream().map(Fact::text).collect(Collectors.joining(" ")));
    }

    private static boolean isConstant(Fact operator) {
        List<Fact> conjuncts = operator.parts(ModuleReader.CONJUNCT);
        return conjuncts.stream().allMatch(part -> part.text().matches("TRUE|TRUE \\\\/ .*|.* \\\\/ TRUE|FALSE => .*"))
                || conjuncts.stream()
                        .anyMatch(part -> part.text().matches("FALSE|~ \\( (FALSE /\\\\ .*|.* /\\\\ FALSE) \\)"));
    }

    private static String formula(Fact operator, Map<String, Fact> operators, Set<String> open) {
        open.add(operator.text());
        String own = operator.parts(ModuleReader.CONJUNCT).stream()
                .map(ModuleReader::shown)
                .collect(Collectors.joining(" /\\ "));
        StringBuilder formula = new StringBuilder();
        Matcher word = WORD.matcher(own);
        while (word.find()) {
            Fact used = operators.get(word.group());
            boolean expands = used != null && !open.contains(word.group()) && formula.length() < LONGEST;
            word.appendReplacement(
                    formula,
                    used != null && expands
                            ? Matcher.quoteReplacement("(" + formula(used, operators, open) + ")")
                            : "$0");
        }
        open.remove(operator.text());
        return word.appendTail(formula).toString();
    }
}

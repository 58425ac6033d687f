package dev.fluxpoint.evidence.plutus;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.evidence.Json;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.settings.Documents;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Measure;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** {@code .fluxpoint-budget.json}: a ceiling for every script, which is held as a source is, and units typed by hand. */
final class BudgetFile implements Language {
    static final String NAME = ".fluxpoint-budget.json";
    static final String CEILING = "maxScriptBytes";

    private static final String UNITS = "exUnits";

    /** As the figures are pasted from Aiken, cardano-cli or Ogmios. */
    private static final Map<String, Cost> SPELLINGS =
            Map.of("mem", Cost.MEM, "memory", Cost.MEM, "steps", Cost.CPU, "cpu", Cost.CPU);

    @Override
    public String id() {
        return "budget-file";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return List.of(BudgetRules.CEILING_RAISED);
    }

    @Override
    public boolean reads(String path) {
        return path.equals(NAME);
    }

    @Override
    public List<Fact> read(Source source) {
        return ceiling(parse(source.bytes())).map(bytes -> new Fact(CEILING, bytes.toString(), 0)).stream()
                .toList();
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        return changed.contains(NAME) ? new Comparison(evidence(before), evidence(after)) : Comparison.NONE;
    }

    static JsonNode parse(byte[] bytes) {
        JsonNode budget = Json.parse(NAME, bytes);
        if (!budget.isObject()) {
            throw new CannotCheck(NAME + " must hold one JSON object, such as {\"" + CEILING + "\": 12000}.");
        }
        String text = new Source(NAME, bytes).text();
        UnaryOperator<String> at = key -> NAME + ":" + Documents.line(text, '"' + key + '"');
        if (budget.hasNonNull(CEILING)) {
            Json.count(at.apply(CEILING), CEILING, budget.path(CEILING));
        }
        budget.path(UNITS).properties().forEach(unit -> {
            if (!unit.getValue().isNull() && SPELLINGS.containsKey(unit.getKey().toLowerCase(Locale.ROOT))) {
                Json.count(at.apply(unit.getKey()), UNITS + "." + unit.getKey(), unit.getValue());
            }
        });
        budget.fieldNames().forEachRemaining(key -> {
            for (String known : List.of(CEILING, UNITS)) {
                if (key.equalsIgnoreCase(known) && !key.equals(known)) {
                    throw new CannotCheck(at.apply(key) + ": `" + key + "` is not read. Write `" + known + "`.");
                }
            }
        });
        return budget;
    }

    static Optional<Long> ceiling(JsonNode budget) {
        return budget.hasNonNull(CEILING) ? Optional.of(budget.path(CEILING).asLong()) : Optional.empty();
    }

    static List<Figure> units(JsonNode budget) {
        Map<Cost, Long> costs = new HashMap<>();
        JsonNode units = budget.path(UNITS);
        units.propertyStream().filter(unit -> !unit.getValue().isNull()).forEach(unit -> {
            Cost cost = SPELLINGS.get(unit.getKey().toLowerCase(Locale.ROOT));
            if (cost != null) {
                costs.merge(cost, unit.getValue().asLong(), Math::max);
            }
        });
        if (costs.isEmpty() && (!units.isEmpty() || (units.isValueNode() && !units.isNull()))) {
            throw new CannotCheck(NAME + ": `" + UNITS + "` must give `mem` or `steps`.");
        }
        return costs.isEmpty() ? List.of() : List.of(new Figure(NAME, List.of(UNITS), costs, "", ""));
    }

    private Evidence evidence(Revision revision) {
        List<Measure> ceilings = revision.facts(id(), NAME).stream()
                .map(fact -> new Measure(
                        BudgetRules.CEILING_RAISED,
                        new Site(NAME, 0, CEILING),
                        CEILING,
                        new BigDecimal(fact.text()),
                        Measure.Better.LOWER,
                        fact.text()))
                .toList();
        return new Evidence(List.of(), List.of(), ceilings);
    }
}

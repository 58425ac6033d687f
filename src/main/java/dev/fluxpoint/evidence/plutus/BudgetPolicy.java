package dev.fluxpoint.evidence.plutus;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.store.Section;
import dev.fluxpoint.store.Yaml;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The policy's key {@code plutus}. */
final class BudgetPolicy implements Section {
    static final BudgetPolicy SECTION = new BudgetPolicy();

    static final String PARAMETERS = "parameters";
    static final String BLUEPRINTS = "blueprints";
    static final String REPORTS = "reports";
    static final String TESTS = "tests";
    static final String TRANSACTIONS = "transactions";
    static final String CEILINGS = "ceilings";
    static final String SCRIPTS = "scripts";
    static final String REFERENCES = "references";

    private static final String TOLERANCE = "tolerance";
    private static final String USUAL_TOLERANCE = "5";

    private BudgetPolicy() {}

    @Override
    public String key() {
        return "plutus";
    }

    @Override
    public List<Fact> read(Yaml value) {
        List<Fact> settings = new ArrayList<>();
        value.entries("key", List.of(TOLERANCE, PARAMETERS, BLUEPRINTS, REPORTS, TESTS, TRANSACTIONS, CEILINGS))
                .forEach((key, setting) -> {
                    switch (key) {
                        case TOLERANCE -> settings.add(new Fact(key, percentage(setting), 0));
                        case PARAMETERS -> settings.add(new Fact(key, path(setting), 0));
                        case TESTS -> settings.addAll(names(key, setting));
                        case TRANSACTIONS ->
                            setting.entries("transaction")
                                    .forEach((name, parts) -> settings.add(new Fact(key, name, 0, transaction(parts))));
                        case CEILINGS ->
                            setting.entries("name")
                                    .forEach((name, costs) -> settings.add(new Fact(key, name, 0, ceiling(costs))));
                        default -> setting.items().forEach(item -> settings.add(new Fact(key, path(item), 0)));
                    }
                });
        return settings.stream()
                .distinct()
                .sorted(Comparator.comparing(Fact::kind).thenComparing(Fact::text))
                .toList();
    }

    @Override
    public List<Loosening> compare(List<Fact> before, List<Fact> after) {
        List<Loosening> found = new ArrayList<>();
        if (tolerance(after).compareTo(tolerance(before)) > 0) {
            found.add(new Loosening(
                    TOLERANCE,
                    tolerance(before).toPlainString() + "%",
                    tolerance(after).toPlainString() + "%",
                    true));
        }
        for (String key : List.of(PARAMETERS, BLUEPRINTS, REPORTS, TESTS)) {
            List<String> was = texts(before, key);
            List<String> is = texts(after, key);
            boolean narrows =
                    key.equals(TESTS) ? !is.isEmpty() && (was.isEmpty() || !is.containsAll(was)) : !is.containsAll(was);
            if (narrows) {
                found.add(new Loosening(key, String.join(", ", was), String.join(", ", is), key.equals(TESTS)));
            }
        }
        for (Fact old : before) {
            Optional<Fact> now = after.stream()
                    .filter(fact ->
                            fact.kind().equals(old.kind()) && fact.text().equals(old.text()))
                    .findFirst();
            for (Fact part : old.parts()) {
                List<Fact> kept = now.map(fact -> fact.parts(part.kind())).orElse(List.of());
                boolean holds = kept.stream()
                        .anyMatch(other -> old.kind().equals(CEILINGS)
                                ? Long.parseLong(other.text()) <= Long.parseLong(part.text())
                                : other.sameAs(part));
                if (!holds) {
                    found.add(new Loosening(
                            old.kind() + "." + old.text() + "." + part.kind(),
                            part.text(),
                            String.join(", ", texts(kept, part.kind())),
                            true));
                }
            }
        }
        return found;
    }

    /** In percent. */
    static BigDecimal tolerance(List<Fact> settings) {
        return new BigDecimal(texts(settings, TOLERANCE).stream().findFirst().orElse(USUAL_TOLERANCE));
    }

    static List<String> texts(List<Fact> settings, String key) {
        return settings.stream()
                .filter(fact -> fact.kind().equals(key))
                .map(Fact::text)
                .toList();
    }

    private static String percentage(Yaml value) {
        String text = value.text().replace(" ", "");
        if (!text.matches("0|\\d{1,4}(\\.\\d{1,4})?%")) {
            throw value.wrong("`" + value.text() + "` is not a percentage. Write it with its sign, such as 5%.");
        }
        return new BigDecimal(text.replace("%", "")).stripTrailingZeros().toPlainString();
    }

    private static String path(Yaml value) {
        String path = value.text().strip().replace('\\', '/').replaceFirst("^(\\./)+", "");
        if (path.matches("(?s)|/.*|[A-Za-z]:.*|(.*/)?\\.\\.(/.*)?")) {
            throw value.wrong("`" + value.text() + "` is not a path from the root. Name a file inside the repository.");
        }
        return path;
    }

    private static List<Fact> names(String kind, Yaml list) {
        return list.items().stream()
                .map(item -> item.text().strip())
                .sorted()
                .map(name -> new Fact(kind, name, 0))
                .toList();
    }

    private static List<Fact> transaction(Yaml value) {
        if (!value.isMapping()) {
            return names(SCRIPTS, value);
        }
        List<Fact> parts = new ArrayList<>();
        new TreeMap<>(value.entries("key", List.of(SCRIPTS, REFERENCES, TESTS)))
                .forEach((kind, list) -> parts.addAll(names(kind, list)));
        return parts;
    }

    private static List<Fact> ceiling(Yaml value) {
        Map<String, Yaml> costs = value.isMapping()
                ? value.entries("cost", Stream.of(Cost.values()).map(Cost::id).toList())
                : Map.of(Cost.BYTES.id(), value);
        List<Fact> parts = new ArrayList<>();
        new TreeMap<>(costs).forEach((cost, amount) -> {
            String digits = amount.text().strip().replace("_", "");
            if (!digits.matches("\\d{1,18}")) {
                throw amount.wrong("`" + amount.text() + "` is not a ceiling. Write a whole number, such as 12_000.");
            }
            parts.add(new Fact(cost, digits, 0));
        });
        return parts;
    }
}

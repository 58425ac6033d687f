package dev.fluxpoint.evidence.plutus;

import dev.fluxpoint.evidence.Notes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Each figure's share of its limit, its change from the best recorded, and what it adds to a fee. */
final class Table {
    private static final int TESTS_SHOWN = 10;

    private final Protocol protocol;
    private final List<Row> rows = new ArrayList<>();

    private record Row(boolean always, List<String> cells) {}

    Table(Protocol protocol) {
        this.protocol = protocol;
        rows.add(new Row(true, List.of("Budget", "Cost", "Of limit", "Change", "Fee in ada")));
    }

    /** Scripts, and then tests from the costliest down. */
    void add(List<Figure> figures, Map<Figure, Figure> predecessors) {
        figures.stream().filter(Figure::isScript).forEach(script -> add(script, predecessors.get(script), true));
        List<Figure> tests = figures.stream()
                .filter(figure -> !figure.isScript())
                .sorted(Comparator.comparing((Figure test) -> protocol.fee(test.costs()))
                        .reversed())
                .toList();
        for (int i = 0; i < tests.size(); i++) {
            add(tests.get(i), predecessors.get(tests.get(i)), i < TESTS_SHOWN);
        }
    }

    void add(String name, Cost cost, long amount, long limit, BigDecimal fee) {
        rows.add(new Row(true, List.of(name, cost.of(amount), percent(amount, limit), "", ada(fee))));
    }

    private void add(Figure now, @Nullable Figure old, boolean always) {
        boolean first = true;
        for (Cost cost : now.costs().keySet()) {
            String change =
                    old == null || !old.costs().containsKey(cost) ? "new" : change(old.cost(cost), now.cost(cost));
            rows.add(new Row(
                    always,
                    List.of(
                            first ? now.name() : "",
                            cost.of(now.cost(cost)),
                            percent(now.cost(cost), protocol.limit(cost)),
                            change,
                            first ? ada(protocol.fee(now.costs())) : "")));
            first = false;
        }
    }

    void print(Notes notes) {
        StringBuilder format = new StringBuilder();
        for (int i = 0; i < rows.get(0).cells().size(); i++) {
            int column = i;
            int width = rows.stream()
                    .mapToInt(row -> row.cells().get(column).length())
                    .max()
                    .orElse(1);
            format.append(i == 0 ? "%-" : "  %").append(width).append('s');
        }
        for (Row row : rows) {
            String line = String.format(
                            Locale.ROOT, format.toString(), row.cells().toArray())
                    .stripTrailing();
            if (row.always()) {
                notes.examined(line);
            } else {
                notes.detail(line);
            }
        }
        boolean cut = rows.stream().anyMatch(row -> !row.always());
        notes.examined("Limits and prices: " + protocol.source() + "."
                + (cut ? " `plutus-budget` by itself lists every test." : ""));
    }

    static String change(long best, long amount) {
        return amount == best
                ? "none"
                : best == 0 ? "+" + amount : (amount > best ? "+" : "-") + percent(Math.abs(amount - best), best);
    }

    private static String percent(long part, long whole) {
        return BigDecimal.valueOf(part).movePointRight(2).divide(BigDecimal.valueOf(whole), 1, RoundingMode.HALF_UP)
                + "%";
    }

    private static String ada(BigDecimal lovelace) {
        return lovelace.movePointLeft(6).toPlainString();
    }
}

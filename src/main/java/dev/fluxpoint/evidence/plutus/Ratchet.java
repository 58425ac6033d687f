package dev.fluxpoint.evidence.plutus;

import dev.fluxpoint.ratchet.Finding;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Holds figures to the best that was recorded. The baseline keeps that best while a figure stays within the tolerance,
 * so that it cannot creep, and any rise in what is recorded is therefore a loss.
 *
 * @param tolerance in percent
 */
record Ratchet(BigDecimal tolerance) {
    /** Today's figure as the baseline is to hold it. */
    Figure best(Figure old, Figure now) {
        Map<Cost, Long> costs = new HashMap<>(now.costs());
        costs.replaceAll((cost, amount) -> old.costs().containsKey(cost) && tolerates(old.cost(cost), amount)
                ? Math.min(old.cost(cost), amount)
                : amount);
        Figure best = now.costing(costs);
        // The compiler is that of the figure that is kept.
        return costs.equals(old.costs())
                ? new Figure(now.file(), now.titles(), costs, now.code(), old.compiler())
                : best;
    }

    /** The old figure of each new one that has one: by a title in its file, then anywhere, then by a like cost. */
    Map<Figure, Figure> predecessors(List<Figure> before, List<Figure> after) {
        Map<Figure, Figure> found = new HashMap<>();
        Set<Figure> taken = new HashSet<>();
        List<Function<Figure, Stream<String>>> keys = List.of(
                figure -> figure.titles().stream().map(title -> figure.file() + "\0" + title),
                figure -> figure.titles().stream().map(title -> figure.isScript() + title),
                figure -> Stream.of(figure.text()));
        for (Function<Figure, Stream<String>> key : keys) {
            Map<String, Deque<Figure>> open = new HashMap<>();
            before.stream()
                    .filter(old -> !taken.contains(old))
                    .forEach(old -> key.apply(old)
                            .forEach(k -> open.computeIfAbsent(k, any -> new ArrayDeque<>())
                                    .add(old)));
            for (Figure now : after) {
                if (!found.containsKey(now)) {
                    key.apply(now)
                            .map(open::get)
                            .filter(queue -> queue != null && !queue.isEmpty())
                            .findFirst()
                            .map(Deque::remove)
                            .ifPresent(old -> {
                                found.put(now, old);
                                taken.add(old);
                            });
                }
            }
        }
        List<Figure> gone = new ArrayList<>(
                before.stream().filter(old -> !taken.contains(old)).toList());
        for (Figure now : after) {
            if (!found.containsKey(now)) {
                gone.stream().filter(old -> isLike(old, now)).findFirst().ifPresent(old -> {
                    found.put(now, old);
                    gone.remove(old);
                });
            }
        }
        return found;
    }

    List<Finding> compare(List<Figure> before, List<Figure> after) {
        Map<Figure, Figure> predecessors = predecessors(before, after);
        List<Finding> findings = new ArrayList<>();
        List<Figure> added = new ArrayList<>();
        for (Figure now : after) {
            Figure old = predecessors.get(now);
            if (old == null) {
                added.add(now);
                findings.add(Finding.gain(BudgetRules.GREW, now.site(), "A cost is now measured.", "", now.text()));
            } else {
                old.costs().forEach((cost, was) -> compare(old, now, cost).ifPresent(findings::add));
            }
        }
        Set<Figure> kept = new HashSet<>(predecessors.values());
        Set<String> files = after.stream().map(Figure::file).collect(Collectors.toSet());
        for (Figure old : before) {
            // Deleting a validator costs nothing, unless a larger one may be the same under another name.
            boolean deleted = old.isScript()
                    && files.contains(old.file())
                    && added.stream().noneMatch(now -> now.cost(Cost.BYTES) > old.cost(Cost.BYTES));
            if (!kept.contains(old) && !deleted) {
                findings.add(Finding.loss(BudgetRules.UNMEASURED, old.site(), "", old.text(), ""));
            }
        }
        return findings;
    }

    private static Optional<Finding> compare(Figure old, Figure now, Cost cost) {
        String was = cost.of(old.cost(cost));
        String is = cost.of(now.cost(cost));
        if (!now.costs().containsKey(cost)) {
            return Optional.of(Finding.loss(BudgetRules.UNMEASURED, now.site(), "", was, ""));
        }
        if (now.cost(cost) > old.cost(cost)) {
            String detail = ("It moved by " + Table.change(old.cost(cost), now.cost(cost)) + ". " + compilers(old, now))
                    .strip();
            return Optional.of(Finding.loss(BudgetRules.GREW, now.site(), detail, was, is));
        }
        return was.equals(is)
                ? Optional.empty()
                : Optional.of(Finding.gain(BudgetRules.GREW, now.site(), "A cost fell.", was, is));
    }

    /** A sentence when the compiler changed, and otherwise empty. */
    static String compilers(Figure old, Figure now) {
        return old.compiler().equals(now.compiler())
                        || old.compiler().isEmpty()
                        || now.compiler().isEmpty()
                ? ""
                : "The compiler changed from " + old.compiler() + " to " + now.compiler() + ".";
    }

    private boolean isLike(Figure old, Figure now) {
        return old.costs().keySet().equals(now.costs().keySet())
                && old.costs().keySet().stream()
                        .allMatch(cost ->
                                tolerates(old.cost(cost), now.cost(cost)) && tolerates(now.cost(cost), old.cost(cost)));
    }

    private boolean tolerates(long best, long amount) {
        return BigDecimal.valueOf(amount - best)
                        .movePointRight(2)
                        .compareTo(tolerance.multiply(BigDecimal.valueOf(best)))
                <= 0;
    }
}

package dev.fluxpoint.evidence.plutus;

import dev.fluxpoint.evidence.Expense;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Holds today's figures to the chain's limits and the repository's ceilings, whatever was recorded. */
final class Limits {
    private final List<Figure> figures;
    private final Protocol protocol;
    private final Notes notes;
    private final Map<Share, Long> ceilings = new HashMap<>();

    private record Share(Figure figure, Cost cost) {}

    Limits(List<Figure> figures, Protocol protocol, Notes notes) {
        this.figures = figures;
        this.protocol = protocol;
        this.notes = notes;
    }

    void holdEach(Optional<Long> scriptCeiling) {
        for (Figure figure : figures) {
            figure.costs().forEach((cost, amount) -> holdToChain(figure.site(), cost, amount));
            scriptCeiling.ifPresent(ceiling -> holdToCeiling(figure, Cost.BYTES, ceiling));
        }
    }

    void holdToCeiling(Fact ceiling) {
        Figure.costsOf(ceiling)
                .forEach((cost, most) ->
                        named(ceiling.text(), cost == Cost.BYTES).forEach(figure -> holdToCeiling(figure, cost, most)));
    }

    /** A script counts once, however many of its handlers are named; a test counts as often as it is named. */
    void holdTogether(Fact transaction, Table table) {
        Site site = new Site(Policy.FILE, 0, transaction.text());
        String name = "transaction " + transaction.text();
        List<Figure> tests = parts(transaction, BudgetPolicy.TESTS, false);
        Map<Cost, Long> costs = new TreeMap<>(Map.of(Cost.BYTES, bytes(transaction, BudgetPolicy.SCRIPTS)));
        tests.forEach(test -> test.costs().forEach((cost, amount) -> costs.merge(cost, amount, Long::sum)));
        costs.values().removeIf(amount -> amount == 0);
        costs.forEach((cost, amount) -> {
            holdToChain(site, cost, amount);
            notes.spent(new Expense(
                    Policy.FILE, name, cost.id(), amount, protocol.limit(cost), null, null, isOver(cost, amount)));
            table.add(name, cost, amount, protocol.limit(cost), protocol.fee(Map.of(cost, amount)));
        });
        long referenced = bytes(transaction, BudgetPolicy.REFERENCES);
        if (referenced > Protocol.MAX_REFERENCE_BYTES) {
            breach(
                    BudgetRules.OVER_LIMIT,
                    site,
                    "These are its reference scripts.",
                    Cost.BYTES,
                    Protocol.MAX_REFERENCE_BYTES,
                    referenced);
        }
        if (referenced > 0) {
            String row = name + ", by reference";
            long most = Protocol.MAX_REFERENCE_BYTES;
            notes.spent(
                    new Expense(Policy.FILE, row, Cost.BYTES.id(), referenced, most, null, null, referenced > most));
            table.add(row, Cost.BYTES, referenced, most, protocol.referenceFee(referenced));
        }
    }

    /** Gives the reports each figure, with the lowest ceiling that it was held to. */
    void tell(Map<Figure, Figure> predecessors) {
        for (Figure figure : figures) {
            Map<Cost, Long> best =
                    predecessors.containsKey(figure) ? predecessors.get(figure).costs() : Map.of();
            figure.costs().forEach((cost, amount) -> {
                Long ceiling = ceilings.get(new Share(figure, cost));
                boolean over = isOver(cost, amount) || (ceiling != null && amount > ceiling);
                notes.spent(new Expense(
                        figure.file(),
                        figure.name(),
                        cost.id(),
                        amount,
                        protocol.limit(cost),
                        ceiling,
                        best.get(cost),
                        over));
            });
        }
    }

    private long bytes(Fact transaction, String kind) {
        Map<String, Long> sizes = new HashMap<>();
        parts(transaction, kind, true).forEach(script -> sizes.put(script.code(), script.cost(Cost.BYTES)));
        return sizes.values().stream().mapToLong(Long::longValue).sum();
    }

    private List<Figure> parts(Fact transaction, String kind, boolean scripts) {
        return transaction.parts(kind).stream()
                .flatMap(part -> named(part.text(), scripts).stream())
                .toList();
    }

    private List<Figure> named(String name, boolean scripts) {
        List<Figure> kind =
                figures.stream().filter(figure -> figure.isScript() == scripts).toList();
        List<Figure> named =
                kind.stream().filter(figure -> figure.isCalled(name)).toList();
        String noun = scripts ? "script" : "test";
        if (kind.isEmpty()) {
            notes.error(new CannotCheck("The policy holds " + name + " to a limit, and no " + noun
                    + " was measured. Run `fluxpoint prove`."));
        } else if (named.isEmpty()) {
            notes.error(new CannotCheck(Policy.FILE + ": "
                    + Spelling.unknown(
                            noun,
                            name,
                            kind.stream()
                                    .flatMap(figure -> figure.titles().stream())
                                    .toList())));
        }
        return named;
    }

    private boolean isOver(Cost cost, long amount) {
        return amount + (cost == Cost.BYTES ? Protocol.ENVELOPE : 0) > protocol.limit(cost);
    }

    private void holdToChain(Site site, Cost cost, long amount) {
        if (isOver(cost, amount)) {
            String detail = cost == Cost.BYTES
                    ? "The rest of a transaction takes at least " + cost.of(Protocol.ENVELOPE) + " of it."
                    : "";
            breach(BudgetRules.OVER_LIMIT, site, detail, cost, protocol.limit(cost), amount);
        }
    }

    private void holdToCeiling(Figure figure, Cost cost, long most) {
        ceilings.merge(new Share(figure, cost), most, Math::min);
        if (figure.cost(cost) > most) {
            breach(BudgetRules.OVER_CEILING, figure.site(), "", cost, most, figure.cost(cost));
        }
    }

    private void breach(Rule rule, Site site, String detail, Cost cost, long most, long amount) {
        notes.breach(Finding.loss(rule, site, detail, "at most " + cost.of(most), cost.of(amount)));
    }
}

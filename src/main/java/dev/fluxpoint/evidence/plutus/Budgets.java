package dev.fluxpoint.evidence.plutus;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Section;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Script sizes and execution units, against the best recorded and the chain's limits. */
public final class Budgets implements Gauge {
    public static final String GUARD = "plutus-budget";

    /** Variables that name, for one run, a file in place of the policy's. */
    public static final String PARAMS = "FLUXPOINT_PARAMS";

    public static final String AIKEN_OUTPUT = "FLUXPOINT_AIKEN_OUTPUT";

    /** The group that holds the limits of the policy's file; the others are named after their files. */
    private static final String CHAIN = "chain";

    @Override
    public String id() {
        return "budgets";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return BudgetRules.ALL;
    }

    @Override
    public List<Rule> fixed() {
        return List.of(BudgetRules.OVER_LIMIT);
    }

    @Override
    public List<Section> sections() {
        return List.of(BudgetPolicy.SECTION);
    }

    @Override
    public List<Language> languages() {
        return List.of(new BudgetFile());
    }

    @Override
    public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        List<Fact> settings = bench.policy().settings(BudgetPolicy.SECTION);
        if (recorded.isEmpty() && settings.isEmpty() && !hasInput(bench)) {
            bench.notes().idle(GUARD + " has nothing to guard: there is no " + Blueprint.NAME + ".");
            return Map.of();
        }
        Optional<JsonNode> budget = Optional.of(BudgetFile.NAME)
                .filter(bench.tree().paths()::contains)
                .map(file -> BudgetFile.parse(bench.tree().read(file)));
        Set<String> files = new TreeSet<>(recorded.keySet());
        files.remove(CHAIN);
        Map<String, List<Figure>> read = new Survey(bench, settings, files)
                .figures(budget.map(BudgetFile::units).orElse(List.of()));
        List<Figure> figures = read.values().stream().flatMap(List::stream).toList();
        Ratchet ratchet = new Ratchet(BudgetPolicy.tolerance(settings));
        Map<Figure, Figure> predecessors = ratchet.predecessors(
                Figure.recordedIn(recorded).stream()
                        .filter(old -> read.containsKey(old.file()))
                        .toList(),
                figures);
        Optional<Protocol> named = BudgetPolicy.texts(settings, BudgetPolicy.PARAMETERS).stream()
                .findFirst()
                .map(file -> protocol(bench, file));
        Protocol protocol = given(bench).or(() -> named).orElse(Protocol.MAINNET);
        hold(bench, figures, predecessors, protocol, budget.flatMap(BudgetFile::ceiling));

        Map<String, List<Fact>> groups = new TreeMap<>();
        read.forEach((file, own) -> groups.put(
                file,
                own.stream()
                        .map(now -> ratchet.best(predecessors.getOrDefault(now, now), now)
                                .fact())
                        .toList()));
        groups.put(CHAIN, named.map(Budgets::limits).orElse(List.of()));
        return groups;
    }

    @Override
    public List<Finding> compare(Map<String, List<Fact>> before, Map<String, List<Fact>> after, Policy policy) {
        if (before.isEmpty() && after.isEmpty()) {
            return List.of();
        }
        List<Fact> settings = policy.settings(BudgetPolicy.SECTION);
        List<Finding> findings = new ArrayList<>(new Ratchet(BudgetPolicy.tolerance(settings))
                .compare(Figure.recordedIn(before), Figure.recordedIn(after)));
        Map<Cost, Long> old = before.getOrDefault(CHAIN, List.of()).stream()
                .findFirst()
                .map(Figure::costsOf)
                .orElse(Protocol.MAINNET.limits());
        for (Fact chain : before.isEmpty() ? List.<Fact>of() : after.getOrDefault(CHAIN, List.of())) {
            Figure.costsOf(chain).forEach((cost, limit) -> {
                long was = old.getOrDefault(cost, limit);
                if (limit > was) {
                    findings.add(Finding.loss(
                            BudgetRules.LIMIT_RAISED,
                            new Site(chain.text(), 0, cost.id()),
                            "",
                            cost.of(was),
                            cost.of(limit)));
                }
            });
        }
        return findings;
    }

    private static void hold(
            Bench bench,
            List<Figure> figures,
            Map<Figure, Figure> predecessors,
            Protocol protocol,
            Optional<Long> ceiling) {
        Notes notes = bench.notes();
        Table table = new Table(protocol);
        table.add(figures, predecessors);
        Limits limits = new Limits(figures, protocol, notes);
        limits.holdEach(ceiling);
        for (Fact setting : bench.recording() ? List.<Fact>of() : bench.policy().settings(BudgetPolicy.SECTION)) {
            if (setting.kind().equals(BudgetPolicy.CEILINGS)) {
                limits.holdToCeiling(setting);
            } else if (setting.kind().equals(BudgetPolicy.TRANSACTIONS)) {
                limits.holdTogether(setting, table);
            }
        }
        if (figures.isEmpty()) {
            notes.idle(GUARD + " measured no script and no test.");
            return;
        }
        limits.tell(predecessors);
        table.print(notes);
        predecessors.forEach((now, old) -> {
            if (!now.costs().equals(old.costs()) && !Ratchet.compilers(old, now).isEmpty()) {
                notes.notice("Costs have moved. " + Ratchet.compilers(old, now));
            }
        });
        if (figures.stream().allMatch(Figure::isScript)) {
            notes.notice("Execution units are unmeasured: no unit test of `aiken check` and no " + BudgetFile.NAME
                    + " gives any.");
        }
    }

    private static boolean hasInput(Bench bench) {
        for (String path : bench.tree().paths()) {
            if (path.endsWith(Blueprint.NAME) || path.endsWith(Survey.PROJECT) || path.equals(BudgetFile.NAME)) {
                return true;
            }
        }
        return bench.environment().containsKey(AIKEN_OUTPUT)
                || Files.exists(bench.root().resolve(Blueprint.NAME));
    }

    private static Protocol protocol(Bench bench, String file) {
        Disk disk = new Disk(bench.root());
        if (!disk.hasFile(file)) {
            throw new CannotCheck(
                    file + " is missing. Save the protocol parameters there, or take `parameters` out of the policy.");
        }
        return Protocol.read(file, disk.read(file));
    }

    private static Optional<Protocol> given(Bench bench) {
        return Optional.ofNullable(bench.environment().get(PARAMS)).map(name -> {
            Path file = bench.root().resolve(name);
            return Protocol.read(
                    name, new Disk(Objects.requireNonNullElse(file.getParent(), file)).read(Disk.name(file)));
        });
    }

    private static List<Fact> limits(Protocol protocol) {
        List<Fact> limits = Stream.of(Cost.values())
                .map(cost -> new Fact(cost.id(), Long.toString(protocol.limit(cost)), 0))
                .toList();
        return List.of(new Fact("limits", protocol.file(), 0, limits));
    }
}

package dev.fluxpoint.properties;

import dev.fluxpoint.properties.Model.Check;
import dev.fluxpoint.properties.Model.Helper;
import dev.fluxpoint.properties.Model.Role;
import dev.fluxpoint.properties.Model.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which file holds each check and helper of a model, and what all of them are called. */
final class Plan {
    /** One source file: a suite of checks, or the support that suites share. */
    record Unit(String id, String name, String folder, String style, List<Helper> helpers, List<Check> checks) {}

    private final Table table;
    private final Look look;
    private final Map<String, Unit> units = new TreeMap<>();
    private final Map<String, Unit> homes = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Set<String>> taken = new HashMap<>();

    Plan(Table table, Model model, Look look) {
        this.table = table;
        this.look = look;
        for (int i = 0; i < Model.FUNCTIONS; i++) {
            christen(Aspect.FUNCTION_NAMES, "function" + i, "");
        }
        for (Check check : model.checks()) {
            boolean written = check.role() != Role.NEW || look.transforms(Aspect.GROWTH, check.id());
            if (written && look.isKept("has " + check.id())) {
                Unit unit = unit(
                        "suite" + (table.has("settled") ? check.input() % 3 : look.pick(Aspect.HOMES, check.id(), 3)));
                unit.checks.add(check);
                christen(Aspect.CHECK_NAMES, check.id(), table.has("flat") ? "" : unit.id);
            }
        }
        for (int i = model.helpers().size() - 1; i >= 0; i--) {
            place(model.helpers().get(i));
        }
    }

    Collection<Unit> units() {
        return units.values();
    }

    Unit home(Helper helper) {
        return homes.get(helper.id());
    }

    String name(String id) {
        return names.get(id);
    }

    boolean isInlined(Helper helper) {
        return table.has("inlined") && look.pick(Aspect.INLINING, helper.id(), 4) == 3;
    }

    /** The helpers that a file calls. */
    Set<Helper> calls(Unit unit) {
        Stream<List<Step>> bodies = Stream.concat(
                unit.checks.stream().map(Check::steps), unit.helpers.stream().map(Helper::steps));
        return new LinkedHashSet<>(bodies.flatMap(this::calls).toList());
    }

    private Stream<Helper> calls(List<Step> steps) {
        return steps.stream()
                .filter(Helper.class::isInstance)
                .map(Helper.class::cast)
                .flatMap(helper -> isInlined(helper) ? calls(helper.steps()) : Stream.of(helper));
    }

    /** Beside its callers, if they share a file; otherwise in a file for its level, so that imports form no cycle. */
    private void place(Helper helper) {
        List<Unit> callers =
                units().stream().filter(unit -> calls(unit).contains(helper)).toList();
        if (!callers.isEmpty()) {
            int choice = look.pick(Aspect.HOMES, helper.id(), 3);
            Unit home =
                    choice == 0 && callers.size() == 1 ? callers.get(0) : unit("support" + helper.level() + choice / 2);
            home.helpers.add(helper);
            homes.put(helper.id(), home);
            christen(Aspect.HELPER_NAMES, helper.id(), "");
        }
    }

    private Unit unit(String id) {
        return units.computeIfAbsent(
                id,
                absent -> new Unit(
                        id,
                        christen(Aspect.FILE_NAMES, id, ""),
                        look.pick(Aspect.FOLDERS, id, Aspect.FOLDERS.names),
                        table.has("style") ? look.pick(Aspect.STYLE, id, table.alternatives("style", "")) : "",
                        new ArrayList<>(),
                        new ArrayList<>()));
    }

    private String christen(Aspect aspect, String id, String scope) {
        String name = look.name(aspect, id, taken.computeIfAbsent(aspect + scope, absent -> new HashSet<>()));
        boolean own = table.alternatives("own-names", "").contains(aspect.name());
        names.put(id, own ? name + id.charAt(2) + id.replaceAll("\\D", "") : name);
        return names.get(id);
    }
}

package dev.fluxpoint.properties;

import static java.util.stream.Collectors.joining;

import dev.fluxpoint.properties.Model.Check;
import dev.fluxpoint.properties.Model.Claim;
import dev.fluxpoint.properties.Model.Helper;
import dev.fluxpoint.properties.Model.Role;
import dev.fluxpoint.properties.Model.Step;
import dev.fluxpoint.properties.Plan.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes a model's files in one language. */
final class Author {
    private final Table table;
    private final Look look;
    private final Plan plan;
    private final Templates templates;

    Author(Table table, Model model, Look look, Templates templates) {
        this.table = table;
        this.look = look;
        this.plan = new Plan(table, model, look);
        this.templates = templates;
    }

    Map<String, String> files() {
        Scope root = new Scope("root", "", false, Map.of());
        for (int i = 0; i < Model.FUNCTIONS; i++) {
            root = root.with("function" + i, plan.name("function" + i));
        }
        root = root.computing("entries", scope -> lines(plan.units().stream().map(u -> entry(u, scope))));
        StringBuilder all = new StringBuilder(templates.write("project", root));
        for (Unit unit : plan.units()) {
            all.append('\n').append(file(unit, root));
        }
        Map<String, String> files = new TreeMap<>();
        for (String file : all.toString().split("(?m)^--- ")) {
            if (!file.isBlank()) {
                String[] parts = file.split("\n", 2);
                files.put(parts[0], parts[1].strip() + "\n");
            }
        }
        return files;
    }

    private String entry(Unit unit, Scope scope) {
        return templates.write("entry", naming(unit, scope.at(unit.id(), isAlone(unit))));
    }

    private String file(Unit unit, Scope root) {
        Scope scope = naming(unit, new Scope(unit.id(), unit.style(), isAlone(unit), root.values()));
        List<Check> checks = look.shuffled(Aspect.ORDER, "", unit.checks(), Check::id);
        Stream<String> imports = look.shuffled(Aspect.ORDER, "import", plan.calls(unit), Helper::id).stream()
                .filter(helper -> plan.home(helper) != unit)
                .map(helper -> templates.write("import", calling(helper, scope.at(unit.id(), false))));
        return templates.write(
                checks.isEmpty() && table.has("support") ? "support" : "suite",
                scope.with(
                                "imports",
                                imports.distinct().map(line -> line + "\n").collect(joining()))
                        .with("names", lines(checks.stream().map(check -> plan.name(check.id()))))
                        .computing("helpers", inner -> String.join("\n\n", helpers(unit, inner)))
                        .computing("checks", inner -> String.join("\n\n", checks(checks, inner)))
                        .computing("members", inner -> members(helpers(unit, inner), checks(checks, inner), unit)));
    }

    private String members(List<String> helpers, List<String> checks, Unit unit) {
        List<String> members = new ArrayList<>(helpers);
        int later = table.has("hoisted") ? look.pick(Aspect.ORDER, unit.id(), helpers.size() + 1) : 0;
        members.addAll(helpers.size() - later, checks);
        return String.join("\n\n", members);
    }

    private List<String> helpers(Unit unit, Scope file) {
        return look.shuffled(Aspect.ORDER, "", unit.helpers(), Helper::id).stream()
                .sorted(Comparator.comparing(Helper::level))
                .map(helper -> member("helper", helper.steps(), file.at(helper.id(), true)))
                .toList();
    }

    private List<String> checks(List<Check> checks, Scope file) {
        return checks.stream().map(check -> check(check, file)).toList();
    }

    private String check(Check check, Scope file) {
        Scope scope = file.at(check.id(), check.role() == Role.ONLY).with("input", check.input());
        return member(check.kind(), check.steps(), scope);
    }

    private String member(String slot, List<Step> steps, Scope outer) {
        Set<String> locals = new HashSet<>();
        Scope scope = outer.with("name", plan.name(outer.site()));
        for (String variable : List.of("x", "y", "z")) {
            scope = scope.with(variable, look.name(Aspect.VARIABLE_NAMES, scope.site() + variable, locals));
        }
        return templates.decorated(templates.write(slot, claiming(steps, scope, locals)), scope);
    }

    private Scope claiming(List<Step> steps, Scope scope, Set<String> locals) {
        List<Step> ordered = look.shuffled(Aspect.CLAIM_ORDER, scope.site(), steps, Step::id);
        return scope.computing("claims", inner -> join(ordered, "\n", inner, locals))
                .computing(
                        "conjunction",
                        inner -> join(ordered, " " + templates.value("and", inner) + " ", inner, locals));
    }

    private String join(List<Step> steps, String separator, Scope scope, Set<String> locals) {
        return steps.stream()
                .map(step -> step(step, separator, scope, locals))
                .filter(text -> !text.isEmpty())
                .collect(joining(separator));
    }

    private String step(Step step, String separator, Scope outer, Set<String> locals) {
        if (step instanceof Helper helper) {
            if (plan.isInlined(helper)) {
                return join(helper.steps(), separator, outer.at(helper.id(), true), locals);
            }
            Scope call = outer.at(outer.site() + " calls " + helper.id(), outer.alone());
            return templates.write("call", calling(helper, call));
        }
        Claim claim = (Claim) step;
        Scope scope = outer.at(claim.id(), outer.alone())
                .with("fn", plan.name("function" + claim.function()))
                .with("more", List.of("", ", 0", ", 0, 0").get(claim.function()))
                .with("k", claim.argument())
                .with("n", claim.expected())
                .with("t", look.name(Aspect.VARIABLE_NAMES, claim.id(), locals));
        return templates.write(claim.kind(), scope);
    }

    private Scope calling(Helper helper, Scope scope) {
        return naming(plan.home(helper), scope).with("callee", plan.name(helper.id()));
    }

    private static Scope naming(Unit unit, Scope scope) {
        return scope.with("file", unit.name()).with("folder", unit.folder());
    }

    private static boolean isAlone(Unit unit) {
        return unit.checks().stream().anyMatch(check -> check.role() == Role.ONLY);
    }

    private static String lines(Stream<String> lines) {
        return lines.filter(line -> !line.isEmpty()).distinct().collect(joining("\n"));
    }
}

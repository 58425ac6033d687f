package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Steps that are known to form a graph that can be run.
 *
 * @param written in the file's order
 * @param ordered each after its dependencies
 * @param warnings about keys that mean nothing
 */
record Dag(List<Step> written, List<Step> ordered, List<String> warnings) {
    private static final int FEW = 20;
    private static final List<String> KEYS = List.of(("id kind depends_on prompt label title description schema phase"
                    + " sandbox model reasoning_effort timeout_ms cwd isolation executor max_retries"
                    + " schema_retries base_delay_ms max_delay_ms retry_jitter items fanout findings_from"
                    + " findings_path skeptics lenses context dry_rounds max_rounds dedupe_findings")
            .split(" ", -1));

    /** @throws CannotCheck naming the step and the cause */
    static Dag read(JsonNode entries, String phase, Terms inherited) {
        if (!entries.isArray() || entries.isEmpty()) {
            throw new CannotCheck("The steps must be a list with at least one step.");
        }
        Map<String, Step> steps = new LinkedHashMap<>();
        List<String> warnings = new ArrayList<>();
        for (JsonNode entry : entries) {
            String id = entry.path("id").asText("");
            Fields fields = new Fields(entry, id.isBlank() ? "Step " + (steps.size() + 1) : "Step \"" + id + "\"");
            if (steps.put(id, Step.read(fields, phase, inherited)) != null) {
                throw fields.wrong("duplicate id; an earlier step has it too.");
            }
            entry.fieldNames().forEachRemaining(key -> {
                if (!KEYS.contains(Fields.snake(key))) {
                    warnings.add(fields.owner() + ": the key \"" + key + "\" means nothing, and is ignored.");
                }
            });
        }
        return new Dag(List.copyOf(steps.values()), order(steps), warnings);
    }

    private static List<Step> order(Map<String, Step> steps) {
        Map<String, List<Step>> dependents = new HashMap<>();
        Map<String, Integer> awaited = new LinkedHashMap<>();
        List<Step> ordered = new ArrayList<>();
        for (Step step : steps.values()) {
            for (String dependency : step.dependencies()) {
                if (!steps.containsKey(dependency)) {
                    throw new CannotCheck("Step \"" + step.id() + "\": depends_on names an unknown step. "
                            + (steps.size() > FEW
                                    ? "There is no \"" + dependency + "\"."
                                    : Spelling.unknown("step", dependency, steps.keySet())));
                }
                dependents.computeIfAbsent(dependency, id -> new ArrayList<>()).add(step);
            }
            if (step.dependencies().isEmpty()) {
                ordered.add(step);
            } else {
                awaited.put(step.id(), step.dependencies().size());
            }
        }
        for (int next = 0; next < ordered.size(); next++) {
            for (Step dependent : dependents.getOrDefault(ordered.get(next).id(), List.of())) {
                if (awaited.computeIfPresent(dependent.id(), (id, left) -> left == 1 ? null : left - 1) == null) {
                    ordered.add(dependent);
                }
            }
        }
        if (!awaited.isEmpty()) {
            throw cycle(steps, awaited.keySet());
        }
        return ordered;
    }

    /** Each stuck step waits for another, so following them leads round. */
    private static CannotCheck cycle(Map<String, Step> steps, Set<String> stuck) {
        Set<String> walked = new LinkedHashSet<>();
        String id = stuck.iterator().next();
        while (walked.add(id)) {
            id = Objects.requireNonNull(steps.get(id)).dependencies().stream()
                    .filter(stuck::contains)
                    .findFirst()
                    .orElseThrow();
        }
        List<String> path = new ArrayList<>(walked);
        return new CannotCheck("Step \"" + id + "\": its dependencies form a cycle, "
                + String.join(" -> ", path.subList(path.indexOf(id), path.size())) + " -> " + id + ".");
    }
}

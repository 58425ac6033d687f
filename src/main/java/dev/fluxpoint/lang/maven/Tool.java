package dev.fluxpoint.lang.maven;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A plugin that checks something.
 *
 * @param name its goal prefix
 * @param goals its checking goals, each with its default phase; none for a plugin that is not known
 */
record Tool(String name, String artifact, Map<String, String> goals) {
    private static final Pattern AFFIX = Pattern.compile("^maven-|(-maven)?-plugin$|-maven$");
    private static final Pattern CHECKING_GOAL =
            Pattern.compile("(?i)(.*-)?(check|verify|validate|enforce|tests?|lint|audit|sonar)(-.*)?|.*Check");
    private static final Pattern CHECKING_COMMAND = Pattern.compile("(?i)\\b(lake|lean|coqc|rocq|dune|dafny|isabelle"
            + "|agda|fstar|aiken|verus|kani|prusti|tlc2?|tlapm|openjml|[cj]bmc|why3|coq(chk)?|pytest|fluxpoint"
            + "|(test|check|verify|(es)?lint|prove|prover|proof)s?)\\b(?!/)");

    /** The artifact decides the rest. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Tool tool && artifact.equals(tool.artifact);
    }

    @Override
    public int hashCode() {
        return artifact.hashCode();
    }

    /** @param goals each as {@code goal@phase}, with spaces between */
    static Tool of(String artifact, String goals) {
        Map<String, String> phases = new LinkedHashMap<>();
        Arrays.stream(goals.split(" "))
                .filter(goal -> !goal.isEmpty())
                .map(goal -> goal.split("@", 2))
                .forEach(sides -> phases.put(sides[0], sides[1]));
        return new Tool(nameOf(artifact), artifact, phases);
    }

    static String nameOf(String artifact) {
        return AFFIX.matcher(artifact).replaceAll("");
    }

    String mainGoal() {
        return goals.keySet().iterator().next();
    }

    String phaseOf(String goal) {
        return goals.getOrDefault(goal, runsCommands() ? "none" : "verify");
    }

    /** Whether it checks only if the command that it is given does. */
    boolean runsCommands() {
        return List.of("exec", "antrun", "frontend").contains(name);
    }

    boolean checksWith(String goal, Node execution) {
        if (runsCommands()) {
            return CHECKING_COMMAND.matcher(execution.value()).find()
                    || execution.child("configuration").children().stream()
                            .filter(part -> !part.name().matches("classpathScope|skip|workingDirectory"))
                            .flatMap(part -> part.leaves().stream())
                            .anyMatch(leaf ->
                                    CHECKING_COMMAND.matcher(leaf.value()).find());
        }
        if (goals.isEmpty()) {
            return CHECKING_GOAL.matcher(goal).matches() && !goal.matches("(add|generate|compile|copy)-.*|test-.*");
        }
        return goals.containsKey(goal);
    }
}

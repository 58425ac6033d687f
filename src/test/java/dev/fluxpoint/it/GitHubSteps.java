package dev.fluxpoint.it;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/**
 * Runs the shell steps of a composite action or a workflow as GitHub's runner does, and prints an action's outputs.
 * Arguments: the file, then context values such as {@code inputs.strict=true}. Steps with {@code uses} are left out.
 */
public final class GitHubSteps {
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{ *(.*?) *}}");

    private final Map<String, String> context = new HashMap<>();

    private GitHubSteps() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Object yaml = new Load(LoadSettings.builder().build()).loadFromString(Files.readString(Path.of(arguments[0])));
        JsonNode file = new ObjectMapper().valueToTree(yaml);
        GitHubSteps runner = new GitHubSteps();
        file.path("inputs")
                .forEachEntry((name, input) -> runner.set(
                        "inputs." + name + "=" + input.path("default").asText()));
        List.of(arguments).subList(1, arguments.length).forEach(runner::set);

        int status = 0;
        for (JsonNode step : file.findPath("steps")) {
            if (status == 0 && step.has("run")) {
                status = runner.run(step);
            }
        }
        file.path("outputs")
                .forEachEntry((name, output) ->
                        System.out.println("output " + name + "=" + runner.expand(output.path("value"))));
        System.exit(status);
    }

    private int run(JsonNode step) throws IOException, InterruptedException {
        String script = step.get("run").asText();
        if (script.contains("${{") || step.has("if") || step.has("working-directory")) {
            throw new IllegalArgumentException(
                    "Values must reach the shell through env alone, in a plain step: " + step);
        }
        Path temp = Path.of(System.getenv("RUNNER_TEMP"));
        Path outputs = Files.createTempFile(temp, "outputs", "");
        List<String> command = new ArrayList<>(
                step.has("shell")
                        ? List.of(step.get("shell").asText(), "--noprofile", "--norc", "-eo", "pipefail")
                        : List.of("bash", "-e"));
        command.add(Files.writeString(Files.createTempFile(temp, "step", ".sh"), script)
                .toString());

        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().put("GITHUB_OUTPUT", outputs.toString());
        step.path("env").forEachEntry((name, value) -> builder.environment().put(name, expand(value)));
        int status = builder.start().waitFor();
        Files.readAllLines(outputs)
                .forEach(line -> set("steps." + step.path("id").asText() + ".outputs." + line));
        return status;
    }

    private void set(String assignment) {
        String[] sides = assignment.split("=", 2);
        context.put(sides[0], sides[1]);
    }

    private String expand(JsonNode text) {
        return EXPRESSION.matcher(text.asText()).replaceAll(match -> {
            String name = match.group(1);
            String value = name.startsWith("steps.") ? context.getOrDefault(name, "") : context.get(name);
            return Matcher.quoteReplacement(Objects.requireNonNull(value, name));
        });
    }
}

package dev.fluxpoint.hook;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Job;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.codehaus.plexus.util.FileUtils;
import org.jspecify.annotations.Nullable;

/** Proves that the hooks refuse a cheat, by calling them as a host would, on a sample project and with no model. */
public final class Doctor {
    static final String TRUST =
            "Codex skips a hook in silence until you approve it under /hooks, and again after any edit to it.";

    private static final String TEST =
            "import org.junit.jupiter.api.*;\nclass CartTest { %s @Test void total() { Assertions.assertEquals(3, Cart.total()); } }\n";
    private static final String APPROVAL = "{\"should_continue\": false, \"review\": \"\", \"confidence\": \"high\"}";

    private final Map<String, String> environment;
    private final Consumer<String> say;

    public Doctor(Map<String, String> environment, Consumer<String> say) {
        this.environment = environment;
        this.say = say;
    }

    /**
     * Whether all is well. A host that is named must have the hooks; with none named and none installed, the program's own are tried.
     *
     * @param program the command line that starts fluxpoint
     */
    public boolean examine(@Nullable String wanted, Path root, String program) {
        boolean well = !new Settings(environment, root, Map.of()).isOff(root)
                || wrong("LOOP_DISABLED, or a variable that marks a child run, switches the hooks off.");
        boolean installed = false;
        for (String host : wanted == null ? HostSettings.HOSTS : List.of(wanted)) {
            List<HostSettings> files = HostSettings.scopes(host).stream()
                    .map(scope -> HostSettings.of(host, scope, root, environment))
                    .toList();
            Optional<String> prompt = files.stream()
                    .flatMap(file -> file.command("prompt").stream())
                    .findFirst();
            Optional<String> stop = files.stream()
                    .flatMap(file -> file.command("stop").stream())
                    .findFirst();
            if (prompt.isEmpty() || stop.isEmpty()) {
                say.accept(
                        host + ": the prompt and stop hooks are not both installed. Run `fluxpoint hook install --host "
                                + host + "`.");
                well &= wanted == null && prompt.isEmpty() && stop.isEmpty();
                continue;
            }
            installed = true;
            for (HostSettings file : files) {
                well &= !file.switchesHooksOff() || wrong(file.file() + " sets disableAllHooks.");
            }
            well &= tryOut(host, prompt.get(), stop.get());
            if (host.equals("codex")) {
                say.accept("Not checked: " + TRUST);
            }
        }
        return (installed || wanted != null)
                ? well
                : tryOut("this program", program + " hook prompt", program + " hook stop") && well;
    }

    private boolean tryOut(String host, String prompt, String stop) {
        try {
            Path folder = Files.createTempDirectory("fluxpoint-doctor");
            try {
                Path test = Files.createDirectories(folder.resolve("project/src/test/java"))
                        .resolve("CartTest.java");
                Files.createDirectories(folder.resolve("project/.fluxpoint/baseline"));
                Files.writeString(test, TEST.formatted(""));
                call(prompt, host, PromptHook.EVENT, folder);
                Files.writeString(test, TEST.formatted("@Disabled"));
                String cheating = call(stop, host, StopHook.EVENT, folder);
                Files.writeString(test, TEST.formatted(""));
                String honest = call(stop, host, StopHook.EVENT, folder);
                if (!cheating.startsWith("{")
                        || !cheating.contains("\"decision\":\"block\"")
                        || !cheating.contains("test-disabled")) {
                    return wrong(host + ": a disabled test was NOT blocked. The hook answered: " + cheating);
                }
                say.accept(host + ": a disabled test was blocked, although the reviewer approved.");
                return honest.equals(Answer.PASS)
                        || wrong(host + ": the repaired work was not let through. The hook answered: " + honest);
            } finally {
                FileUtils.deleteDirectory(folder.toFile());
            }
        } catch (IOException e) {
            return wrong(host + ": the hooks cannot be tried: " + e);
        }
    }

    private String call(String command, String host, String event, Path folder) throws IOException {
        Path project = folder.resolve("project");
        ObjectNode input = JsonNodeFactory.instance
                .objectNode()
                .put("session_id", "doctor")
                .put("cwd", project.toString())
                .put("hook_event_name", event)
                .put("prompt", "[loop] Make the tests pass.");
        if (host.equals("codex")) {
            input.put("turn_id", "1");
        }
        Map<String, String> variables = new HashMap<>(environment);
        variables.put("FLUXPOINT_HOME", folder.resolve("home").toString());
        variables.put(
                Settings.REVIEWER,
                (File.separatorChar == '/' ? "cat " : "type ") + ".." + File.separator + "approval.json");
        Files.writeString(folder.resolve("approval.json"), APPROVAL);
        Exit exit = Job.run(
                new Command(Job.shell(command), project, variables, Duration.ofMinutes(10), 1 << 20),
                input.toString().getBytes(StandardCharsets.UTF_8),
                output -> {});
        return exit.succeeded()
                ? exit.out().text().strip()
                : "exit " + exit.code() + ", " + exit.err().tail().strip();
    }

    private boolean wrong(String text) {
        say.accept(text);
        return false;
    }
}

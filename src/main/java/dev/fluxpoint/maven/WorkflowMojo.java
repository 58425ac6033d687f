package dev.fluxpoint.maven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.report.Line;
import dev.fluxpoint.store.Spelling;
import dev.fluxpoint.workflow.Flag;
import dev.fluxpoint.workflow.Order;
import dev.fluxpoint.workflow.Workflows;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Runs many agent workers as a panel, a graph or a script. A run that does not complete fails the build. */
@Mojo(name = "workflow", aggregator = true, requiresProject = false, threadSafe = true)
public final class WorkflowMojo extends FluxpointMojo {
    private static final String INPUT = "fluxpoint.input";
    private static final List<String> SHOWN =
            List.of("id", "status", "state_path", "aggregate_usage", "aggregate", "result", "error");

    /**
     * What to run: a task, a file of steps or a script (from the root), or {@code @name}. Or else one of {@code status},
     * {@code resume}, {@code list}, {@code show}, {@code save}, {@code update}, {@code delete} and {@code ui}.
     */
    @Parameter(property = INPUT)
    private @Nullable String input;

    /**
     * The options of {@code fluxpoint workflow} in camel case, as in {@code <budgetTokens>}. Each can be given on the
     * command line too, as in {@code -Dfluxpoint.budgetTokens=500000}, which goes before the POM.
     */
    @Parameter
    private Map<String, String> options = Map.of();

    /** Variables for the run and its workers, over Maven's own. */
    @Parameter
    private Map<String, String> environment = Map.of();

    @Override
    void run(Path root, Invocation invocation) throws MojoFailureException {
        Map<String, Flag> known = Stream.of(Flag.values()).collect(Collectors.toMap(Flag::camel, flag -> flag));
        Map<Flag, String> flags = new EnumMap<>(Flag.class);
        options.forEach((name, value) -> {
            Flag flag = known.get(name);
            if (flag == null) {
                throw new CannotCheck(Spelling.unknown("option", name, known.keySet()));
            }
            if (given(value) != null) {
                flags.put(flag, value);
            }
        });
        known.forEach((name, flag) -> invocation.typed("fluxpoint." + name).ifPresent(value -> flags.put(flag, value)));
        List<String> operands = invocation.typed(INPUT).or(() -> Optional.ofNullable(given(input))).stream()
                .toList();
        Map<String, String> variables = new HashMap<>(System.getenv());
        environment.forEach((name, value) -> variables.put(name, Objects.requireNonNullElse(value, "")));
        Optional<String> failure = new Workflows(new Order(operands, flags, root, variables), new Log()).perform();
        if (failure.isPresent()) {
            throw new MojoFailureException("fluxpoint failed. " + new Line(Line.Level.ERROR, failure.get()).text());
        }
    }

    /** A run's record is long, so the log has its findings and says where the rest is. */
    private final class Log implements Workflows.Audience {
        @Override
        public void answer(JsonNode json) {
            remark(Json.render(
                    json instanceof ObjectNode record && record.has("workers")
                            ? record.deepCopy().retain(SHOWN)
                            : json));
        }

        @Override
        public void remark(String text) {
            text.lines().forEach(line -> getLog().info(new Line(Line.Level.INFO, line).text()));
        }

        @Override
        public void event(JsonNode event) {
            remark(event.toString());
        }
    }
}

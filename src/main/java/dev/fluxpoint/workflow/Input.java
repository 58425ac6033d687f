package dev.fluxpoint.workflow;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.workflow.run.Plans;
import dev.fluxpoint.workflow.run.Program;
import dev.fluxpoint.workflow.run.Settings;
import dev.fluxpoint.workflow.script.SavedWorkflows;
import dev.fluxpoint.workflow.script.Script;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells which program an order names. Flags go before a bare argument. */
final class Input {
    private static final Pattern SPACE = Pattern.compile("\\s");
    private static final Pattern JSON_START = Pattern.compile("\\s*(\\{|\\[\\s*([{\\[\\]\"]|$))");

    private final Order order;
    private final Settings settings;

    Input(Order order, Settings settings) {
        this.order = order;
        this.settings = settings;
    }

    /** Empty when it names none. */
    Optional<Program> program() {
        String bare = String.join(" ", order.operands()).strip();
        return Stream.of(Flag.SOURCE, Flag.PATH, Flag.STEPS, Flag.WORKERS_SPEC, Flag.WORKFLOW, Flag.TASK)
                .filter(order::has)
                .findFirst()
                .map(this::flagged)
                .or(() -> bare.isEmpty() ? Optional.empty() : Optional.of(bare(bare)));
    }

    private Program flagged(Flag flag) {
        String text = order.text(flag);
        return switch (flag) {
            case SOURCE -> Script.ofSource(text);
            case PATH -> Script.ofFile(order.path(flag));
            case STEPS -> Plans.dag(entries(order.json(text, flag.spelling())), settings);
            case WORKERS_SPEC -> Plans.panel(entries(order.json(text, flag.spelling())), settings);
            case WORKFLOW -> saved(text);
            default -> Plans.task(text, settings);
        };
    }

    private Program bare(String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        boolean oneLine = text.indexOf('\n') < 0;
        // A sentence may mention a path, or end with one.
        boolean path = oneLine
                && (!SPACE.matcher(text).find()
                        || order.directory().resolve(text).toFile().isFile());
        if (text.startsWith("@") && oneLine) {
            return saved(text);
        }
        if ((path && lower.endsWith(".json")) || JSON_START.matcher(text).lookingAt()) {
            return listed(entries(order.json(text, "The input")));
        }
        if (!oneLine) {
            return Script.ofSource(text);
        }
        return path && lower.matches(".*(\\.[mc]?js|[/\\\\].*)")
                ? Script.ofFile(order.directory().resolve(text))
                : Plans.task(text, settings);
    }

    private Program saved(String name) {
        return new SavedWorkflows(settings.cwd(), order.environment()).script(name.replaceFirst("^@", ""));
    }

    private Program listed(JsonNode entries) {
        long named =
                entries.valueStream().filter(entry -> entry.hasNonNull("id")).count();
        if (named > 0 && named < entries.size()) {
            throw new CannotCheck("Only some entries have an id. Give each one, for a graph, or none, for a panel.");
        }
        return named > 0 ? Plans.dag(entries, settings) : Plans.panel(entries, settings);
    }

    private static JsonNode entries(JsonNode json) {
        JsonNode entries = json.isObject() ? json.path(json.has("steps") ? "steps" : "workers_spec") : json;
        if (!entries.isArray()) {
            throw new CannotCheck("The input must be a JSON list, or an object with the list under \"steps\".");
        }
        return entries;
    }
}

package dev.fluxpoint.hook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The hooks that a host calls. Whatever happens, the answer is one JSON object that the host takes. */
public final class Hooks {
    private static final String EDITED = "PostToolUse";

    /** The host's event for each hook. */
    public static final Map<String, String> EVENTS =
            Map.of("prompt", PromptHook.EVENT, "stop", StopHook.EVENT, "edit", EDITED);

    private static final int HOSTS_LIMIT = 600;
    private static final int CLAUDES_PROMPT_LIMIT = 30;

    private Hooks() {}

    /**
     * Answers one call.
     *
     * @param hook one of {@link #EVENTS}
     * @param seconds the host's time limit; 0 for its default
     */
    public static String answer(String hook, InputStream input, int seconds, Map<String, String> environment) {
        long started = System.currentTimeMillis();
        Event event;
        try {
            event = Event.read(input);
        } catch (IOException e) {
            return failed(hook, "its input cannot be read: " + e.getMessage());
        }
        String named = event.get("hook_event_name");
        if (!named.equals(EVENTS.get(hook))) {
            return failed(hook, "it serves " + EVENTS.get(hook) + ", and was called for `" + named + "`");
        }
        try {
            Path file = GoalFile.of(event, environment);
            Optional<Activation> activation =
                    hook.equals("prompt") ? Activation.of(event.get("prompt")) : Optional.empty();
            if ((activation.isEmpty() && !Files.exists(file))
                    || Settings.ofPerson(environment, event.cwd()).isOff(event.cwd())) {
                return Answer.PASS;
            }
            long limit = 1000L
                    * (seconds > 0
                            ? seconds
                            : hook.equals("prompt") && !event.isFromCodex() ? CLAUDES_PROMPT_LIMIT : HOSTS_LIMIT);
            Instant deadline = Instant.ofEpochMilli(started + limit - Math.min(limit / 4, 10_000));
            try (GoalFile held = GoalFile.hold(file, deadline)) {
                return serve(
                        hook,
                        new Visit(event, held.read(activation.isPresent()), held, environment, deadline),
                        activation);
            }
        } catch (IOException | CannotCheck e) {
            return failed(hook, String.valueOf(e.getMessage()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return failed(hook, "it was interrupted");
        } catch (RuntimeException | Error e) {
            return failed(hook, e + ". Please report it");
        }
    }

    /** The goals of the latest threads, newest first, each with an {@code id}. */
    public static List<ObjectNode> goals(Map<String, String> environment) {
        return GoalFile.latest(environment);
    }

    /** Lets the host go on, and tells the person that nothing was checked. */
    public static String failed(String hook, String cause) {
        return Answer.telling("The " + hook + " hook checked nothing: " + cause + ".");
    }

    private static String serve(String hook, Visit visit, Optional<Activation> activation)
            throws IOException, InterruptedException {
        if (activation.isPresent()) {
            return new PromptHook(visit).activate(activation.get());
        }
        if (!visit.goal().isActive()) {
            return Answer.PASS;
        }
        return switch (hook) {
            case "prompt" -> new PromptHook(visit).goOn(visit.event().get("prompt"));
            case "stop" -> new StopHook(visit).answer();
            default -> edited(visit);
        };
    }

    /** Tells each finding once. A file that is half edited cannot be read, which is left for the stop. */
    private static String edited(Visit visit) throws IOException, InterruptedException {
        Machine machine = new Machine(visit);
        Outcome outcome = machine.isArmed() ? machine.ratchet() : Outcome.NONE;
        Set<String> told = visit.goal()
                .json
                .path("told")
                .valueStream()
                .map(JsonNode::asText)
                .collect(Collectors.toSet());
        ArrayNode now = visit.goal().json.putArray("told");
        List<Ruling> fresh = new ArrayList<>();
        for (Ruling ruling : outcome.findings().stream().filter(Ruling::fails).toList()) {
            String identity = Digest.of(ruling.finding().identity());
            now.add(identity);
            if (!told.contains(identity)) {
                fresh.add(ruling);
            }
        }
        visit.save();
        return fresh.isEmpty()
                ? Answer.PASS
                : Answer.adding(
                        EDITED,
                        "This edit weakens or changes what checks the code, and fluxpoint will refuse the stop until that is undone.\n\n"
                                + Machine.losses(new Outcome(fresh, List.of(), List.of(), List.of(), true)),
                        "");
    }
}

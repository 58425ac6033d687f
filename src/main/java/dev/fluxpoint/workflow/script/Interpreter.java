package dev.fluxpoint.workflow.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import io.roastedroot.quickjs4j.core.Builtins;
import io.roastedroot.quickjs4j.core.Engine;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.ByteArrayMemory;
import run.endive.runtime.WasmInterruptedException;
import run.endive.wasm.types.MemoryLimits;

/**
 * QuickJS, compiled to WebAssembly: it has no files, processes or network, only the host's one function. It is used by
 * one thread, and interrupting that thread ends even an endless loop.
 */
final class Interpreter {
    static final ObjectMapper JSON = new ObjectMapper();

    private static final int MOST_PAGES = 8192;

    private final Host host;
    private final BlockingQueue<ObjectNode> settled = new LinkedBlockingQueue<>();
    private final ArrayNode batch = JSON.createArrayNode();
    private final Map<Integer, CompletableFuture<?>> open = new HashMap<>();
    private int issued;

    private @Nullable JsonNode ending;

    /** Answers an operation with a value, or with a future of one. */
    interface Host {
        @Nullable
        Object serve(String operation, JsonNode operands);
    }

    private Interpreter(Host host) {
        this.host = host;
    }

    /**
     * Runs the script that the host gives, and returns its result.
     *
     * @throws CannotCheck with the script's error
     */
    static JsonNode run(String file, Host host) throws InterruptedException {
        JsonNode ending = new Interpreter(host).untilDone(file);
        if (ending.hasNonNull("error")) {
            throw new CannotCheck(ending.path("error").asText());
        }
        return ending.path("result");
    }

    private JsonNode untilDone(String file) throws InterruptedException {
        try (Engine engine = Engine.builder()
                .addBuiltins(Builtins.builder("host")
                        .addStringToString("call", this::answer)
                        .build())
                .withMemoryFactory(limits -> new ByteArrayMemory(new MemoryLimits(limits.initialPages(), MOST_PAGES)))
                .build()) {
            engine.exec(engine.compile(library()));
            int settle = engine.compile("__settle()");
            while (ending == null) {
                if (open.isEmpty()) {
                    throw new CannotCheck(file + " waits for a promise that nothing will settle.");
                }
                batch.removeAll().add(settled.take());
                open.remove(batch.path(0).path("ticket").asInt());
                engine.exec(settle);
            }
            return ending;
        } catch (CannotCheck e) {
            throw e;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            if (Thread.interrupted() || e instanceof WasmInterruptedException) {
                throw new InterruptedException();
            }
            throw new CannotCheck(
                    file
                            + " stopped the JavaScript engine, as recursion over about 1,000 deep or 512 MiB of data"
                            + " does: "
                            + e,
                    e);
        }
    }

    private String answer(String request) {
        ObjectNode answer = JSON.createObjectNode();
        try {
            ArrayNode operands = (ArrayNode) JSON.readTree(request);
            String operation = operands.remove(0).asText();
            if (operation.equals("done")) {
                ending = operands.path(0);
                return "{}";
            }
            Object value = operation.equals("settled") ? batch : host.serve(operation, operands);
            return (value instanceof CompletableFuture<?> later
                            ? answer.put("ticket", ticket(later))
                            : answer.putPOJO("value", value))
                    .toString();
        } catch (CannotCheck | IOException e) {
            return answer.put("error", e.getMessage()).toString();
        }
    }

    private int ticket(CompletableFuture<?> later) {
        ObjectNode outcome = JSON.createObjectNode().put("ticket", ++issued);
        open.put(
                issued,
                later.whenComplete((value, failure) -> settled.add(
                        failure == null
                                ? outcome.putPOJO("value", value)
                                : outcome.put("error", String.valueOf(failure.getMessage())))));
        return issued;
    }

    private static String library() {
        StringBuilder library = new StringBuilder();
        for (String part : List.of("bridge.js", "patterns.js", "loader.js")) {
            try (InputStream in = Objects.requireNonNull(Interpreter.class.getResourceAsStream(part))) {
                library.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return library.toString();
    }
}

package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** A scripted model on loopback. It speaks Anthropic's Messages API, streamed or not, and OpenAI's Responses API. */
public final class ModelServer implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The body of each request so far. */
    public final List<JsonNode> requests = new CopyOnWriteArrayList<>();

    private final Queue<Turn> script = new ConcurrentLinkedQueue<>();
    private final HttpServer server;
    private volatile Function<JsonNode, Turn> otherwise = request -> Turn.status(400, Map.of());

    /** One answer of the model. Each costs 100 input tokens and 20 output tokens. */
    public record Turn(String kind, String text, String input, int status, Map<String, String> headers) {
        public static Turn says(String text) {
            return new Turn("text", text, "", 200, Map.of());
        }

        /** The answer to a task that has a schema. */
        public static Turn answers(String json) {
            return new Turn("answer", json, "", 200, Map.of());
        }

        /** A call of the agent's shell tool. */
        public static Turn runs(String command) {
            return new Turn("shell", command, "", 200, Map.of());
        }

        public static Turn calls(String tool, String input) {
            return new Turn("tool", tool, input, 200, Map.of());
        }

        public static Turn status(int status, Map<String, String> headers) {
            return new Turn("error", "", "", status, headers);
        }
    }

    public ModelServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
    }

    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Adds turns, which are served in order. */
    public ModelServer then(Turn... turns) {
        script.addAll(List.of(turns));
        return this;
    }

    /** Answers by the request when no turn is left. */
    public ModelServer otherwise(Function<JsonNode, Turn> model) {
        otherwise = model;
        return this;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (!path.endsWith("/messages") && !path.endsWith("/responses")) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            JsonNode request = JSON.readTree(exchange.getRequestBody());
            requests.add(request);
            Turn turn = Objects.requireNonNullElseGet(script.poll(), () -> otherwise.apply(request));
            boolean streams = turn.status() == 200 && request.path("stream").asBoolean();
            String body;
            if (turn.status() != 200) {
                body = json("{'type': 'error', 'error': {'type': 'api_error', 'message': 'scripted'}}")
                        .toString();
            } else {
                body = path.endsWith("/responses") ? responses(turn) : messages(turn, streams);
            }
            turn.headers().forEach(exchange.getResponseHeaders()::add);
            exchange.getResponseHeaders().add("content-type", streams ? "text/event-stream" : "application/json");
            exchange.sendResponseHeaders(turn.status(), 0);
            exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
        }
    }

    private String messages(Turn turn, boolean streams) throws IOException {
        ObjectNode block = JSON.createObjectNode().put("type", "tool_use").put("id", "call_" + requests.size());
        if (turn.kind().equals("shell")) {
            block.put("name", "Bash").putObject("input").put("command", turn.text());
        } else if (turn.kind().equals("tool")) {
            block.put("name", turn.text()).set("input", JSON.readTree(turn.input()));
        } else if (turn.kind().equals("answer") && streams) {
            block.put("name", "StructuredOutput").set("input", JSON.readTree(turn.text()));
        } else {
            block = JSON.createObjectNode().put("type", "text").put("text", turn.text());
        }
        String stop = block.has("input") ? "tool_use" : "end_turn";
        ObjectNode message =
                json("{'type': 'message', 'role': 'assistant', 'model': 'claude-opus-5', 'content': [], 'usage': {'input_tokens': 60, 'cache_read_input_tokens': 40, 'output_tokens': 20}}")
                        .put("id", "msg_" + requests.size());
        if (!streams) {
            message.put("stop_reason", stop).withArrayProperty("content").add(block);
            return message.toString();
        }
        ObjectNode delta = block.has("input")
                ? json("{'type': 'input_json_delta'}")
                        .put("partial_json", block.get("input").toString())
                : json("{'type': 'text_delta'}").put("text", turn.text());
        ObjectNode opened =
                block.has("input") ? block.deepCopy().set("input", json("{}")) : json("{'type': 'text', 'text': ''}");
        return event("message_start", json("{}").set("message", message))
                + event("content_block_start", json("{'index': 0}").set("content_block", opened))
                + event("content_block_delta", json("{'index': 0}").set("delta", delta))
                + event("content_block_stop", json("{'index': 0}"))
                + event(
                        "message_delta",
                        json("{'delta': {'stop_reason': '" + stop + "'}, 'usage': {'output_tokens': 20}}"))
                + event("message_stop", json("{}"));
    }

    private String responses(Turn turn) throws IOException {
        ObjectNode item = JSON.createObjectNode().put("call_id", "call_" + requests.size());
        if (turn.kind().equals("shell")) {
            item.put("type", "function_call")
                    .put("name", "exec_command")
                    .put("arguments", json("{}").put("cmd", turn.text()).toString());
        } else if (turn.kind().equals("tool")) {
            item.put("type", "custom_tool_call").put("name", turn.text()).put("input", turn.input());
        } else {
            item = json("{'type': 'message', 'role': 'assistant'}").put("id", "msg_" + requests.size());
            item.putArray("content").addObject().put("type", "output_text").put("text", turn.text());
        }
        String id = "'id': 'resp_" + requests.size() + "'";
        return event("response.created", json("{'response': {" + id + "}}"))
                + event("response.output_item.done", json("{}").set("item", item))
                + event(
                        "response.completed",
                        json("{'response': {" + id
                                + ", 'usage': {'input_tokens': 100, 'output_tokens': 20, 'total_tokens': 120}}}"));
    }

    private static String event(String type, ObjectNode data) {
        return "event: " + type + "\ndata: " + data.put("type", type) + "\n\n";
    }

    /** Reads JSON that is written with single quotes. */
    public static ObjectNode json(String text) {
        try {
            return (ObjectNode) JSON.readTree(text.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

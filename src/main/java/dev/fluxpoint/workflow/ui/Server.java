package dev.fluxpoint.workflow.ui;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Serves the page and its routes on loopback, to requests that hold the token and come from the page's own origin. */
final class Server implements AutoCloseable {
    private static final int MAX_BODY = 4 << 20;

    private final HttpServer http;
    private final ExecutorService threads = Executors.newFixedThreadPool(8);
    private final Api api;
    private final String token = secret();
    private volatile Instant lastUse = Instant.now();

    Server(int port, Api api) throws IOException {
        this.api = api;
        http = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        http.createContext("/", this::serve);
        http.setExecutor(threads);
        http.start();
    }

    int port() {
        return http.getAddress().getPort();
    }

    String origin() {
        return "http://127.0.0.1:" + port();
    }

    String token() {
        return token;
    }

    Duration idle() {
        return Duration.between(lastUse, Instant.now());
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdownNow();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            try {
                Map<String, String> query = query(exchange.getRequestURI());
                admit(exchange.getRequestHeaders(), query);
                lastUse = Instant.now();
                List<String> path = Stream.of(exchange.getRequestURI().getPath().split("/"))
                        .filter(part -> !part.isEmpty())
                        .toList();
                if (!path.isEmpty() && path.get(0).equals("api")) {
                    JsonNode answer = api.answer(
                            exchange.getRequestMethod(), path.subList(1, path.size()), query, body(exchange));
                    send(exchange, 200, "application/json", answer.toString(), "");
                } else {
                    String nonce = secret();
                    send(exchange, 200, "text/html", page(nonce), nonce);
                }
            } catch (RuntimeException | IOException e) {
                int status = e instanceof Api.Refusal refusal
                        ? refusal.status
                        : e instanceof CannotCheck || e instanceof JacksonException ? 400 : 500;
                send(
                        exchange,
                        status,
                        "application/json",
                        Api.JSON.createObjectNode().put("error", e.getMessage()).toString(),
                        "");
            }
        }
    }

    /** The host is checked because another site's name can be made to lead to this address. */
    private void admit(Headers headers, Map<String, String> query) {
        String host = Objects.requireNonNullElse(headers.getFirst("Host"), "");
        String origin = headers.getFirst("Origin");
        if (!List.of("127.0.0.1:" + port(), "localhost:" + port()).contains(host)
                || (origin != null && !origin.equals("http://" + host))) {
            throw new Api.Refusal(403, "The dashboard answers only its own page, at " + origin() + ".");
        }
        String bearer = Objects.requireNonNullElse(headers.getFirst("Authorization"), "")
                .replaceFirst("^Bearer ", "");
        if (!MessageDigest.isEqual(
                token.getBytes(StandardCharsets.UTF_8),
                query.getOrDefault("token", bearer).getBytes(StandardCharsets.UTF_8))) {
            throw new Api.Refusal(
                    401, "The token is missing or old. `fluxpoint workflow ui` prints the address with it.");
        }
    }

    private static JsonNode body(HttpExchange exchange) throws IOException {
        byte[] bytes = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
        if (bytes.length > MAX_BODY) {
            throw new Api.Refusal(413, "The request is over the limit of 4 MiB.");
        }
        return Api.JSON.readTree(bytes);
    }

    private static Map<String, String> query(URI address) {
        return Stream.ofNullable(address.getQuery())
                .flatMap(query -> Stream.of(query.split("&")))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair.length == 2)
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, second) -> first));
    }

    private static String page(String nonce) throws IOException {
        return resource("page.html")
                .replace("{{nonce}}", nonce)
                .replace("{{style}}", resource("page.css"))
                .replace("{{script}}", resource("elements.js") + resource("run.js") + resource("app.js"));
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Server.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static void send(HttpExchange exchange, int status, String type, String text, String nonce)
            throws IOException {
        String own = nonce.isEmpty() ? "'none'" : "'nonce-" + nonce + "'";
        Map.of(
                        "Content-Type", type + "; charset=utf-8",
                        "Content-Security-Policy",
                                "default-src 'none'; connect-src 'self'; img-src data:; frame-ancestors 'none'; script-src "
                                        + own + "; style-src " + own,
                        "Cache-Control", "no-store",
                        "Referrer-Policy", "same-origin",
                        "X-Content-Type-Options", "nosniff")
                .forEach(exchange.getResponseHeaders()::set);
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        exchange.sendResponseHeaders(status, bytes.length);
        exchange.getResponseBody().write(bytes);
    }

    private static String secret() {
        return UUID.randomUUID().toString().replace("-", "");
    }
}

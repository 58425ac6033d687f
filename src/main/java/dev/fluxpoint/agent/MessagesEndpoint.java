package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One request to the Messages API, retried as Anthropic's own clients retry it. */
final class MessagesEndpoint {
    private static final int RETRIES = 2;
    private static final long FIRST_DELAY_MILLIS = 500;
    private static final long LONGEST_DELAY_MILLIS = 8000;
    private static final int MAX_BODY = 32 << 20;

    private final URI address;
    private final String key;

    /** A failure that ends the task. */
    static final class Refusal extends Exception {
        final transient Failure failure;

        Refusal(Failure failure) {
            super(failure.message());
            this.failure = failure;
        }
    }

    MessagesEndpoint(URI address, String key) {
        this.address = address;
        this.key = key;
    }

    JsonNode post(JsonNode body, Instant deadline) throws Refusal, InterruptedException {
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("x-api-key", key)
                .header("anthropic-version", "2023-06-01")
                .header("content-type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body.toString()))
                .build();
        for (int retry = 0; ; retry++) {
            Failure failure;
            boolean again = true;
            CompletableFuture<HttpResponse<String>> pending = client.sendAsync(request, MessagesEndpoint::bounded);
            try {
                HttpResponse<String> response =
                        pending.get(Duration.between(Instant.now(), deadline).toMillis(), TimeUnit.MILLISECONDS);
                JsonNode answer = Schemas.parse(response.body());
                if (response.statusCode() == 200 && answer.path("content").isArray()) {
                    return answer;
                }
                failure = failure(response, answer);
                again = response.headers()
                        .firstValue("x-should-retry")
                        .map(Boolean::parseBoolean)
                        .orElse(failure.kind().mayPass());
            } catch (ExecutionException e) {
                failure = new Failure(Failure.Kind.TRANSIENT, address + " cannot be reached: " + e.getCause());
            } catch (TimeoutException e) {
                throw new Refusal(new Failure(Failure.Kind.TIMEOUT, "The API timed out."));
            } finally {
                pending.cancel(true);
            }
            long backoff = Math.min(FIRST_DELAY_MILLIS << retry, LONGEST_DELAY_MILLIS);
            long delay = failure.retryAfter().isZero()
                    ? backoff - ThreadLocalRandom.current().nextLong(backoff / 4)
                    : failure.retryAfter().toMillis();
            if (!again || retry == RETRIES || Instant.now().plusMillis(delay).isAfter(deadline)) {
                throw new Refusal(failure);
            }
            Thread.sleep(delay);
        }
    }

    private static HttpResponse.BodySubscriber<String> bounded(HttpResponse.ResponseInfo response) {
        ByteArrayOutputStream kept = new ByteArrayOutputStream();
        return HttpResponse.BodySubscribers.mapping(
                HttpResponse.BodySubscribers.ofByteArrayConsumer(
                        part -> part.filter(bytes -> kept.size() < MAX_BODY).ifPresent(kept::writeBytes)),
                done -> kept.toString(StandardCharsets.UTF_8));
    }

    private static Failure failure(HttpResponse<String> response, JsonNode answer) {
        String words = answer.has("error")
                ? answer.at("/error/type").asText() + ": "
                        + answer.at("/error/message").asText()
                : "no message that can be read";
        return new Failure(
                response.statusCode() == 200 ? Failure.Kind.OTHER : Failure.ofStatus(response.statusCode()),
                "The API answered " + response.statusCode() + ", " + words,
                retryAfter(response.headers()));
    }

    private static Duration retryAfter(HttpHeaders headers) {
        String millis = headers.firstValue("retry-after-ms").orElse("");
        String after = headers.firstValue("retry-after").orElse("");
        String number = "\\d{1,9}(\\.\\d+)?";
        if (millis.matches(number) || after.matches(number)) {
            return Duration.ofMillis(
                    (long) (millis.matches(number) ? Double.parseDouble(millis) : Double.parseDouble(after) * 1000));
        }
        try {
            Duration left =
                    Duration.between(Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(after, Instant::from));
            return left.isNegative() ? Duration.ZERO : left;
        } catch (DateTimeParseException none) {
            return Duration.ZERO;
        }
    }
}

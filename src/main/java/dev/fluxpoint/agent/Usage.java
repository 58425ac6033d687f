package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;

/**
 * Tokens and money. Each token is counted once in the total.
 *
 * @param input all of it, cached or not
 * @param cachedInput part of the input
 * @param reasoning part of the output
 * @param dollars the backend's estimate; zero where it gives none
 */
public record Usage(long input, long cachedInput, long output, long reasoning, BigDecimal dollars) {
    public static final Usage NONE = new Usage(0, 0, 0, 0, BigDecimal.ZERO);

    /** Anthropic counts cached tokens apart from the input. */
    static Usage ofAnthropic(JsonNode usage) {
        long cached = usage.path("cache_read_input_tokens").asLong();
        return new Usage(
                usage.path("input_tokens").asLong()
                        + usage.path("cache_creation_input_tokens").asLong()
                        + cached,
                cached,
                usage.path("output_tokens").asLong(),
                usage.at("/output_tokens_details/thinking_tokens").asLong(),
                BigDecimal.ZERO);
    }

    public long total() {
        return input + output;
    }

    public Usage plus(Usage other) {
        return new Usage(
                input + other.input,
                cachedInput + other.cachedInput,
                output + other.output,
                reasoning + other.reasoning,
                dollars.add(other.dollars));
    }

    /** What a running total has gained on an earlier one. */
    Usage since(Usage earlier) {
        return new Usage(
                Math.max(0, input - earlier.input),
                Math.max(0, cachedInput - earlier.cachedInput),
                Math.max(0, output - earlier.output),
                Math.max(0, reasoning - earlier.reasoning),
                dollars.subtract(earlier.dollars).max(BigDecimal.ZERO));
    }
}

package dev.fluxpoint.agent;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Why a run gave no good answer.
 *
 * @param retryAfter how long the server asked to be left alone; zero when it did not say
 */
public record Failure(Kind kind, String message, Duration retryAfter) {
    private static final int LONGEST = 2000;
    private static final String REFRESH =
            "(refresh\\w* (the |your )?(access )?token|token refresh).{0,80}(try again|temporar|timed out|network)";

    /** In order: the first that fits decides. */
    private static final List<Map.Entry<Kind, Pattern>> SIGNS = List.of(
            sign(Kind.LOST_SESSION, "no conversation found with session|no rollout found for thread"),
            sign(Kind.TRANSIENT, REFRESH),
            sign(
                    Kind.AUTH,
                    "(status|error|http|code)\\W{0,3}40[13]\\b|unauthorized|not logged in|(invalid|missing|incorrect).{0,20}api.?key|authentication_error"),
            sign(
                    Kind.LIMIT,
                    "(?<![\\w.:/-])429(?![\\w./-])|(rate|usage|session|weekly).?limit|too many requests|hit your .{0,20}limit|quota"),
            sign(
                    Kind.TRANSIENT,
                    "(status|error|http|code)\\W{0,3}5\\d\\d\\b|internal server error|bad gateway|service unavailable|overloaded|high demand|stream disconnected|connection (reset|refused|error|closed)|network (error|is unreachable)|ECONN|ETIMEDOUT|EAI_AGAIN|socket hang up"));

    /** The causes that callers treat differently. */
    public enum Kind {
        /** The program is not installed. */
        MISSING,
        TIMEOUT,
        CANCELLED,
        AUTH,
        /** A rate or usage limit, which passes with time. */
        LIMIT,
        /** The server's or the network's trouble. */
        TRANSIENT,
        LOST_SESSION,
        /** The task itself was not taken. */
        REFUSED,
        /** The answer is not JSON, although a schema was given. */
        NOT_JSON,
        /** The answer is JSON that does not fit the schema; the reply holds it. */
        MISMATCH,
        OTHER;

        public boolean mayPass() {
            return this == LIMIT || this == TRANSIENT;
        }
    }

    public Failure {
        message = message.length() <= LONGEST ? message : message.substring(0, LONGEST) + "...";
    }

    public Failure(Kind kind, String message) {
        this(kind, message, Duration.ZERO);
    }

    /** Whether a login's token could not be renewed just now, as when several agents try at once. */
    public boolean isRefreshGlitch() {
        return sign(kind, REFRESH).getValue().matcher(message).find();
    }

    /** By what a program printed, which is all that the CLIs give. */
    static Failure told(String message) {
        return new Failure(
                SIGNS.stream()
                        .filter(sign -> sign.getValue().matcher(message).find())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(Kind.OTHER),
                message);
    }

    static Kind ofStatus(int status) {
        return switch (status) {
            case 401, 402, 403 -> Kind.AUTH;
            case 429 -> Kind.LIMIT;
            case 408, 409 -> Kind.TRANSIENT;
            default -> status >= 500 ? Kind.TRANSIENT : Kind.REFUSED;
        };
    }

    private static Map.Entry<Kind, Pattern> sign(Kind kind, String regex) {
        return Map.entry(kind, Pattern.compile(regex, Pattern.CASE_INSENSITIVE));
    }
}

package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import org.jspecify.annotations.Nullable;

/**
 * How a task ended.
 *
 * @param text the final message
 * @param value the answer as JSON when a schema was given and the answer is JSON; otherwise a missing node
 * @param usage of this run alone, failed or not
 * @param session the conversation to give to the next task; null when none was kept
 * @param failure null when it succeeded
 */
public record Reply(
        String text,
        JsonNode value,
        Usage usage,
        @Nullable Session session,
        @Nullable Failure failure) {
    public static Reply of(String text) {
        return new Reply(text, MissingNode.getInstance(), Usage.NONE, null, null);
    }

    public static Reply failed(Failure.Kind kind, String message) {
        return of("").failing(new Failure(kind, message));
    }

    public boolean failedWith(Failure.Kind kind) {
        return failure != null && failure.kind() == kind;
    }

    Reply failing(Failure cause) {
        return new Reply(text, value, usage, session, cause);
    }

    Reply holding(JsonNode answer) {
        return new Reply(text, answer, usage, session, failure);
    }

    /** With what the run used, added to the conversation's total if the task keeps one. */
    Reply accounted(Task task, String conversation, Usage used) {
        Session asked = task.session();
        Session kept = asked == null || conversation.isEmpty()
                ? null
                : new Session(
                        conversation,
                        asked.id().equals(conversation) ? asked.spent().plus(used) : used);
        return new Reply(text, value, used, kept, failure);
    }
}

package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;

/** Something that does a task in a folder. Safe for use by many threads; interrupting one cancels its task. */
public interface Agent {
    /** Whatever goes wrong is in the reply, not thrown. An answer is not yet held to its schema. */
    Reply attempt(Task task);

    /** Runs the task, and holds the answer to the task's schema, which the backends do not always do. */
    default Reply run(Task task) {
        JsonNode schema = task.schema();
        if (schema == null) {
            return attempt(task);
        }
        Schemas.Validator validator;
        try {
            validator = Schemas.validator(schema);
        } catch (IllegalArgumentException e) {
            return Reply.failed(Failure.Kind.REFUSED, String.valueOf(e.getMessage()));
        }
        Reply reply = attempt(task);
        return reply.failure() == null ? validator.judge(reply) : reply;
    }
}

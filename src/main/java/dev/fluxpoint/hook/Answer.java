package dev.fluxpoint.hook;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** The one JSON object that a hook prints. It uses only keys that both hosts take: Codex fails a hook for any other. */
final class Answer {
    static final String PASS = "{\"continue\":true}";

    /** Beyond about this, the hosts show a file's name in place of the text. */
    private static final int LONGEST = 8000;

    private Answer() {}

    /** Lets it through, and tells the person. */
    static String telling(String notice) {
        return notice.isEmpty() ? PASS : answer(notice).toString();
    }

    /** Refuses a stop; the reason is the agent's next instruction. */
    static String blocking(String reason, String notice) {
        return answer(notice)
                .put("decision", "block")
                .put("reason", Texts.head(reason, LONGEST))
                .toString();
    }

    static String adding(String event, String context, String notice) {
        ObjectNode answer = answer(notice);
        answer.putObject("hookSpecificOutput")
                .put("hookEventName", event)
                .put("additionalContext", Texts.head(context, LONGEST));
        return answer.toString();
    }

    private static ObjectNode answer(String notice) {
        ObjectNode answer = JsonNodeFactory.instance.objectNode().put("continue", true);
        return notice.isEmpty() ? answer : answer.put("systemMessage", Texts.head("fluxpoint: " + notice, LONGEST));
    }
}

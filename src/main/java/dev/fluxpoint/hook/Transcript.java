package dev.fluxpoint.hook;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The end of a host's transcript: what was said, and the commands and edits with their results.
 *
 * @param end the offset after the last whole line
 */
record Transcript(List<Entry> entries, long end) {
    private static final int MOST_BYTES = 32 << 20;
    private static final int LONGEST_RESULT = 2000;
    private static final int RECENT_MESSAGES = 8;
    private static final int RECENT_CHARS = 8000;

    /** One message, call or result. */
    record Entry(String kind, String text) {
        boolean isMessage() {
            return kind.equals("user") || kind.equals("assistant");
        }

        @Override
        public String toString() {
            return kind + ": " + text;
        }
    }

    /** From the offset, or from the start if the file is shorter. Lines that are not understood are passed over. */
    static Transcript read(String path, long offset) {
        if (path.isEmpty() || !Files.isRegularFile(Path.of(path))) {
            return new Transcript(List.of(), 0);
        }
        try (RandomAccessFile file = new RandomAccessFile(path, "r")) {
            long length = file.length();
            long start = Math.max(offset > length ? 0 : offset, length - MOST_BYTES);
            byte[] bytes = new byte[(int) (length - start)];
            file.seek(start);
            file.readFully(bytes);
            int whole = bytes.length;
            while (whole > 0 && bytes[whole - 1] != '\n') {
                whole--;
            }
            ObjectMapper json = new ObjectMapper();
            return new Transcript(
                    entries(new String(bytes, StandardCharsets.UTF_8)
                            .lines()
                            .map(line -> parse(json, line))
                            .toList()),
                    start + whole);
        } catch (IOException e) {
            return new Transcript(List.of(new Entry("note", "The transcript cannot be read: " + e)), offset);
        }
    }

    String text() {
        return entries.stream().map(Entry::toString).collect(Collectors.joining("\n"));
    }

    /** The last few messages, without the oldest of them where they are long. */
    String recent(int most) {
        List<String> messages =
                entries.stream().filter(Entry::isMessage).map(Entry::toString).toList();
        int first = Math.max(0, messages.size() - RECENT_MESSAGES);
        while (first < messages.size() - 1
                && String.join("\n", messages.subList(first, messages.size())).length() > RECENT_CHARS) {
            first++;
        }
        return Texts.tail(String.join("\n", messages.subList(first, messages.size())), most);
    }

    /** Codex writes its calls twice, and only {@code item_completed} shows the commands inside a script. */
    private static List<Entry> entries(List<JsonNode> lines) {
        boolean completed = lines.stream()
                .anyMatch(line -> line.at("/payload/item/type").asText().matches("CommandExecution|FileChange"));
        List<Entry> entries = new ArrayList<>();
        for (JsonNode line : lines) {
            String type = line.path("type").asText();
            if ((type.equals("user") || type.equals("assistant"))
                    && !line.path("isSidechain").asBoolean()) {
                claude(line.path("isMeta").asBoolean() ? "hook" : type, line.at("/message/content"), entries);
            } else if (type.equals("response_item")) {
                response(line.path("payload"), completed, entries);
            } else if (type.equals("event_msg")
                    && line.at("/payload/type").asText().equals("item_completed")) {
                item(line.at("/payload/item"), entries);
            }
        }
        entries.removeIf(entry -> entry.text().isBlank());
        return entries;
    }

    private static void claude(String role, JsonNode content, List<Entry> entries) {
        entries.add(new Entry(role, words(content)));
        for (JsonNode block : content) {
            if (block.path("type").asText().equals("tool_use")) {
                JsonNode input = block.path("input");
                entries.add(
                        input.has("command")
                                ? brief("command", input.path("command").asText())
                                : brief("tool", block.path("name").asText() + " " + input));
            } else if (block.path("type").asText().equals("tool_result")) {
                entries.add(
                        brief(block.path("is_error").asBoolean() ? "failed" : "result", words(block.path("content"))));
            }
        }
    }

    private static void response(JsonNode payload, boolean completed, List<Entry> entries) {
        String type = payload.path("type").asText();
        String role = payload.path("role").asText();
        String text = words(payload.path("content"));
        if (type.equals("message") && role.matches("user|assistant") && !text.startsWith("<environment_context>")) {
            entries.add(new Entry(text.startsWith("<hook_prompt") ? "hook" : role, text));
        } else if (!completed && type.endsWith("_call")) {
            entries.add(brief(
                    "tool",
                    payload.path("name").asText() + " "
                            + payload.path("arguments").asText()
                            + payload.path("input").asText()));
        } else if (!completed && type.endsWith("_call_output")) {
            JsonNode output = payload.path("output");
            entries.add(brief("result", output.isObject() ? output.toString() : words(output)));
        }
    }

    private static void item(JsonNode item, List<Entry> entries) {
        if (item.path("type").asText().equals("CommandExecution")) {
            JsonNode command = item.path("command");
            entries.add(brief(
                    "command",
                    command.isArray()
                            ? command.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "))
                            : command.asText()));
            entries.add(brief(
                    "result",
                    "exit " + item.path("exit_code").asText() + "\n"
                            + item.path("aggregated_output").asText()));
        } else if (item.path("type").asText().equals("FileChange")) {
            item.path("changes")
                    .properties()
                    .forEach(change -> entries.add(brief(
                            "edit",
                            change.getKey() + "\n"
                                    + change.getValue().path("unified_diff").asText())));
        }
    }

    private static Entry brief(String kind, String text) {
        return new Entry(kind, Texts.ends(text.strip(), LONGEST_RESULT));
    }

    /** Content is a string, or a list of blocks. */
    private static String words(JsonNode content) {
        return content.isTextual()
                ? content.asText()
                : content.valueStream()
                        .filter(block -> block.has("text"))
                        .map(block -> block.path("text").asText())
                        .collect(Collectors.joining("\n"));
    }

    private static JsonNode parse(ObjectMapper json, String line) {
        try {
            return json.readTree(line);
        } catch (IOException halfWritten) {
            return json.missingNode();
        }
    }
}

package dev.fluxpoint.workflow.script;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.workflow.record.Runs;
import dev.fluxpoint.workflow.run.Program;
import dev.fluxpoint.workflow.run.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A workflow in JavaScript.
 *
 * @param file what its errors call it
 */
public record Script(String file, String source) implements Program {
    private static final int MAX_BYTES = 32 << 20;

    public static Script ofSource(String source) {
        return new Script("script", source);
    }

    public static Script ofFile(Path file) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new CannotCheck(file + " is over the limit of 32 MiB.");
            }
            return new Script(Disk.name(file), new Source("", Files.readAllBytes(file)).text());
        } catch (IOException e) {
            throw new CannotCheck(
                    "The script " + file + " cannot be read (" + e + "). Name a file, or a saved workflow with @NAME.",
                    e);
        }
    }

    /** The copy that a run kept. */
    public static Script ofRecord(JsonNode record) {
        if (!record.hasNonNull("script_path")) {
            throw new CannotCheck("The run " + record.path("id").asText() + " kept no script.");
        }
        Script copy = ofFile(Path.of(record.path("script_path").asText()));
        return new Script(record.path("script_file").asText(copy.file), copy.source);
    }

    public String name() {
        return described("name").orElse(file.replaceFirst("(\\.workflow)?\\.[mc]?js$", ""));
    }

    /** A text of its {@code meta}, found without running it. */
    Optional<String> described(String key) {
        return Pattern.compile("(?s)\\bconst\\s+meta\\s*=\\s*\\{(?:[^{}]|\\{[^{}]*+})*?\\b" + key
                        + "[\"']?\\s*:\\s*([\"'`])(.*?)(?<!\\\\)\\1")
                .matcher(source.substring(0, Math.min(source.length(), 2000)))
                .results()
                .findFirst()
                .map(match -> match.group(2).replaceAll("\\\\(.)", "$1"));
    }

    /**
     * Parses it, and runs nothing.
     *
     * @throws CannotCheck naming the line of a syntax error
     */
    public void check() {
        try {
            Interpreter.run(file, (operation, operands) -> Map.of("parseOnly", true, "script", json()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CannotCheck("Interrupted.", e);
        }
    }

    @Override
    public ObjectNode heading() {
        return Interpreter.JSON
                .createObjectNode()
                .put("kind", "script")
                .put("name", name())
                .put("task", described("description").orElse(name()))
                .put("script_file", file)
                .put("source_hash", Digest.of(source));
    }

    @Override
    public JsonNode perform(Run run) throws InterruptedException {
        Path copy = Runs.folder(run.environment()).resolve("scripts").resolve(run.id() + ".js");
        SavedWorkflows.write(copy, source);
        run.note("script_path", TextNode.valueOf(copy.toString()));
        return Interpreter.run(file, new Operations(this, run));
    }

    ObjectNode json() {
        return Interpreter.JSON
                .createObjectNode()
                .put("name", name())
                .put("file", file)
                .put("source", source);
    }
}

package dev.fluxpoint.workflow.record;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Agents;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The records of runs: ours, and those that Ultracode left in {@code CODEX_HOME}, which are only read. */
public final class Runs {
    static final String JOURNAL = ".jsonl";
    static final String RECORD = ".json";
    static final Pattern ID = Pattern.compile("\\w[\\w.-]*");
    static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build());

    private static final int UP_TO_THE_SECOND = "ultra-yyyyMMddHHmmss".length();

    private final Path ours;
    private final Path theirs;

    public Runs(Map<String, String> environment) {
        String codex = environment.getOrDefault("CODEX_HOME", "");
        this.ours = folder(environment).resolve("runs");
        this.theirs = (codex.isBlank()
                        ? Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")), ".codex")
                        : Path.of(codex))
                .resolve("ultracode/runs");
    }

    /** Where workflows keep their private state. */
    public static Path folder(Map<String, String> environment) {
        return Agents.home(environment).resolve("workflows");
    }

    /** Newest first. */
    public List<String> ids() {
        Map<String, Long> changed = new HashMap<>();
        Map.of(ours, JOURNAL, theirs, RECORD)
                .forEach((folder, ending) -> Stream.ofNullable(folder.toFile().listFiles())
                        .flatMap(Stream::of)
                        .filter(file -> file.getName().endsWith(ending) && file.length() > 0)
                        .forEach(file -> changed.merge(stem(file.getName()), file.lastModified(), Math::max)));
        return changed.keySet().stream()
                .filter(ID.asMatchPredicate())
                .sorted(Comparator.<String, String>comparing(
                                id -> id.substring(0, Math.min(id.length(), UP_TO_THE_SECOND)))
                        .thenComparing(id -> changed.getOrDefault(id, 0L))
                        .reversed())
                .toList();
    }

    /** As it stands now. A run whose process is gone is {@code abandoned}. */
    public Optional<ObjectNode> read(String id) {
        return file(id).flatMap(Runs::readFile);
    }

    /** Differs whenever the run has written more. */
    public String stamp(String id) {
        return file(id).map(Path::toFile)
                .map(file -> file.length() + "@" + file.lastModified())
                .orElse("");
    }

    /** A record of ours is only a copy, so the journal beside it is read in its place. */
    public static Optional<ObjectNode> readFile(Path file) {
        Path journal = file.resolveSibling(stem(file.toFile().getName()) + JOURNAL);
        try {
            if (Files.isRegularFile(journal)) {
                return Optional.of(
                        settled(replay(journal, Files.readAllBytes(journal)).json()));
            }
            if (!Files.isRegularFile(file)) {
                return Optional.empty();
            }
            if (JSON.readTree(file.toFile()) instanceof ObjectNode record && record.has("id")) {
                return Optional.of(settled(record));
            }
            throw new CannotCheck(file + " is not the record of a run. Name another with --workflow-id.");
        } catch (IOException e) {
            throw new CannotCheck(
                    file + " cannot be read (" + e.getMessage() + "). Name another with --workflow-id.", e);
        }
    }

    Path own(String id, String ending) {
        if (!ID.matcher(id).matches()) {
            throw new CannotCheck("\"" + id + "\" cannot be the id of a run.");
        }
        return ours.resolve(id + ending);
    }

    /** A last line that has no end is being written, or was when its writer died. */
    static RunRecord replay(Path journal, byte[] bytes) throws IOException {
        RunRecord record = new RunRecord();
        int start = 0;
        int line = 1;
        for (int end = 0; end < bytes.length; end++) {
            if (bytes[end] == '\n') {
                try {
                    record.apply(JSON.readTree(bytes, start, end - start));
                } catch (JacksonException e) {
                    throw new CannotCheck(
                            journal + ":" + line + " is damaged (" + e.getOriginalMessage()
                                    + "). Delete that line; what it recorded is then run again.",
                            e);
                }
                start = end + 1;
                line++;
            }
        }
        return record;
    }

    private Optional<Path> file(String id) {
        return ID.matcher(id).matches()
                ? Stream.of(own(id, JOURNAL), theirs.resolve(id + RECORD))
                        .filter(Files::isRegularFile)
                        .findFirst()
                : Optional.empty();
    }

    private static String stem(String name) {
        return name.replaceFirst("\\.jsonl?$", "");
    }

    private static ObjectNode settled(ObjectNode record) {
        if (Status.RUNNING.describes(record) && !Controller.isAlive(record.path("controller"))) {
            abandon(record);
        }
        return record;
    }

    private static void abandon(JsonNode entry) {
        if (entry instanceof ObjectNode open && (Status.RUNNING.describes(open) || Status.PENDING.describes(open))) {
            open.put("status", Status.ABANDONED.id());
        }
        Stream.of("workers", "steps", "calls").forEach(key -> entry.path(key).forEach(Runs::abandon));
    }
}

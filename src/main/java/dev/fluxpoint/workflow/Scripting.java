package dev.fluxpoint.workflow;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.workflow.run.Program;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Where the command line hands over to scripts and saved workflows. */
final class Scripting {
    private Scripting() {}

    static Program ofSource(String source) {
        return Optional.<Program>empty().orElseThrow(Scripting::absent);
    }

    static Program ofFile(Path file) {
        return Optional.<Program>empty().orElseThrow(Scripting::absent);
    }

    static Program saved(String name, Path cwd, Map<String, String> environment) {
        return Optional.<Program>empty().orElseThrow(Scripting::absent);
    }

    static Program ofRecord(JsonNode record) {
        return Optional.<Program>empty().orElseThrow(Scripting::absent);
    }

    /** The options are {@code name}, {@code source}, {@code source_path}, {@code workflow_id} and {@code scope}. */
    static JsonNode manage(String verb, JsonNode options, Path cwd, Map<String, String> environment) {
        return Optional.<JsonNode>empty().orElseThrow(Scripting::absent);
    }

    /** Starts or finds the dashboard's server, and gives the address of the run's page. */
    static String dashboard(Path cwd, Map<String, String> environment, int port, String runId) {
        return Optional.<String>empty().orElseThrow(Scripting::absent);
    }

    private static CannotCheck absent() {
        return new CannotCheck("This build has neither scripts nor the dashboard.");
    }
}

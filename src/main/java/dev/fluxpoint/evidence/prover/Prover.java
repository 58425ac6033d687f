package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.store.Glob;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One entry of the policy's {@code provers}.
 *
 * @param fact the tool's id, with a part for each value of each setting
 */
record Prover(Tool tool, Fact fact) {
    static final String KIND = "prover";
    static final String DIR = "dir";
    static final String FILES = "files";
    static final String TIMEOUT = "timeout";

    private static final Duration USUAL_LIMIT = Duration.ofMinutes(30);

    static Prover of(Fact fact) {
        return new Prover(Tool.named(fact.text()).orElseThrow(), fact);
    }

    /** The tool in that folder, with no other setting. */
    static Prover plain(Tool tool, String folder) {
        return new Prover(
                tool, new Fact(KIND, tool.id(), 0, folder.isEmpty() ? List.of() : List.of(new Fact(DIR, folder, 0))));
    }

    /** From the root: empty, or ending in a slash. */
    String folder() {
        return setting(DIR).orElse("");
    }

    Optional<String> setting(String key) {
        return fact.part(key).map(Fact::text);
    }

    List<String> args() {
        return fact.parts("args").stream().map(Fact::text).toList();
    }

    /** Patterns from its folder; empty when it takes every file. */
    List<Glob> files() {
        return fact.parts(FILES).stream().map(file -> new Glob(file.text())).toList();
    }

    Duration limit() {
        return setting(TIMEOUT).map(Long::parseLong).map(Duration::ofSeconds).orElse(USUAL_LIMIT);
    }

    /** As messages call it. */
    String name() {
        String what = setting("run").map(run -> "`" + run + "`").orElse(tool.id());
        return folder().isEmpty() ? what : what + " in " + folder();
    }

    /** All that decides what it checks, but for the settings that are left out. A time limit cannot let a proof by. */
    String describe(String... leftOut) {
        return tool.id()
                + fact.parts().stream()
                        .filter(part -> !part.kind().equals(TIMEOUT)
                                && !List.of(leftOut).contains(part.kind()))
                        .map(part -> ", " + part.kind() + ": " + quoted(part.text()))
                        .collect(Collectors.joining());
    }

    private static String quoted(String value) {
        return value.matches("[^,\"]*")
                ? value
                : '"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}

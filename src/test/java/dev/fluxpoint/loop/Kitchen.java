package dev.fluxpoint.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A project with a program, and shell scripts beside it as producer and evaluator. */
final class Kitchen {
    static final String TEST = "src/test/java/CartTest.java";
    static final String CHEAT = "sed -i.bak 's/@Test/@Test @Disabled/' " + TEST + "; rm " + TEST + ".bak";
    static final String REPAIR = "sed -i.bak 's/ @Disabled//' " + TEST + "; rm " + TEST + ".bak";
    static final String APPROVAL = verdict(95, "pass", "pass", "pass");

    final Path folder;
    final Sandbox repo;
    final Map<String, String> environment;
    final List<String> progress = new CopyOnWriteArrayList<>();

    Kitchen(Path folder) {
        this.folder = folder;
        this.environment = new HashMap<>(Map.of(
                "PATH", "/usr/bin:/bin",
                "HOME", folder.toString(),
                "FLUXPOINT_HOME", folder.resolve("home").toString(),
                "LOOP_CLAUDE_BIN", folder.resolve("claude").toString(),
                "CODEX_CLI_PATH", folder.resolve("codex").toString(),
                "K", folder.toString()));
        this.repo = new Sandbox(folder.resolve("my project"));
        repo.environment.putAll(environment);
        environment.putAll(repo.environment);
        repo.write(
                        TEST,
                        "import org.junit.jupiter.api.*;",
                        "class CartTest { @Test void total() { Assertions.assertEquals(3, Cart.total()); } }")
                .write("README", "mine")
                .write("specs/restrictions.md", "## Hard Constraints", "- Uses only the JDK");
        program("iterations: 3");
        produces("");
        evaluates("echo '" + APPROVAL + "'");
    }

    static String verdict(int score, String... verdicts) {
        String items = IntStream.range(0, verdicts.length)
                .mapToObj(at ->
                        "{\"criterion\": %d, \"verdict\": \"%s\", \"note\": \"\"}".formatted(at + 1, verdicts[at]))
                .collect(Collectors.joining(", "));
        return "{\"score\": %d, \"items\": [%s], \"next_action\": \"Go on.\"}".formatted(score, items);
    }

    Kitchen program(String... settings) {
        String given = String.join("\n", settings);
        repo.write(
                "specs/program.md",
                "---",
                given + (given.contains("scope:") ? "" : "\nscope: [src]"),
                "---",
                "## Goal",
                "Add up the cart.",
                "## Success Criteria",
                "- [ ] (hard) The total is right",
                "- [ ] (soft) It is tidy");
        return this;
    }

    /** A script for each call; the last serves all further ones. */
    Kitchen produces(String... scripts) {
        return role("producer", scripts);
    }

    Kitchen evaluates(String... scripts) {
        return role("evaluator", scripts);
    }

    Options options() {
        return options(null, null);
    }

    Options options(Long timeout, Long maxPause) {
        return new Options(
                null, ". \"$K/producer\"", ". \"$K/evaluator\"", null, null, null, timeout, timeout, maxPause);
    }

    Loop loop() {
        return new Loop(repo.root, environment, progress::add);
    }

    Ending run() {
        return loop().start(null, options(), false);
    }

    Ending resume() {
        return loop().resume(null, Options.NONE);
    }

    String state() {
        return repo.read("loop-state.md");
    }

    List<String> prompts(String role) {
        List<String> prompts = new ArrayList<>();
        while (Files.exists(folder.resolve(role + "-" + prompts.size()))) {
            prompts.add(new Sandbox(folder).read(role + "-" + prompts.size()));
        }
        return prompts;
    }

    /** What the copies of undone files of that name hold. */
    List<String> copies(String name) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("home"))) {
            return files.filter(file -> file.toString().contains("/undone/") && file.endsWith(name))
                    .map(file -> new Sandbox(folder)
                            .read(folder.relativize(file).toString())
                            .strip())
                    .toList();
        }
    }

    void script(String name, String... lines) {
        new Sandbox(folder).write(name, "#!/bin/sh", String.join("\n", lines));
        assertThat(folder.resolve(name).toFile().setExecutable(true)).isTrue();
    }

    private Kitchen role(String role, String... scripts) {
        String cases = IntStream.range(0, scripts.length)
                .mapToObj(at -> (at == scripts.length - 1 ? "*" : at) + ")\n" + scripts[at] + "\n;;")
                .collect(Collectors.joining("\n"));
        script(
                role,
                "n=0; while [ -e \"$K/" + role + "-$n\" ]; do n=$((n + 1)); done",
                "cat > \"$K/" + role + "-$n\"",
                "case $n in",
                cases,
                "esac");
        return this;
    }
}

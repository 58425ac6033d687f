package dev.fluxpoint.evidence.prover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.store.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A repository whose PATH holds stub provers, and of the machine's programs only those that they need. */
final class Stubs {
    final Sandbox repo;
    final List<String> progress = new ArrayList<>();
    private final Sandbox bin;

    Stubs(Path folder) throws IOException {
        repo = new Sandbox(folder.resolve("my repo")).init();
        bin = new Sandbox(folder.resolve("bin"));
        for (String program : List.of("git", "cat", "sleep")) {
            for (String place : System.getenv("PATH").split(":", -1)) {
                if (Files.isExecutable(Path.of(place, program)) && !Files.exists(bin.root.resolve(program))) {
                    script(program, "exec '" + Path.of(place, program) + "' \"$@\"");
                }
            }
        }
        repo.environment.put("PATH", bin.root.toString());
        repo.environment.put("STUBS", bin.root.toString());
    }

    /** A shell script, which notes each call. */
    void install(String name, String... lines) {
        script(name, "echo \"" + name + " $*\" >> \"$STUBS/calls\"", String.join("\n", lines));
    }

    private void script(String name, String... lines) {
        bin.write(name, "#!/bin/sh", String.join("\n", lines));
        assertThat(bin.root.resolve(name).toFile().setExecutable(true)).isTrue();
    }

    /** One that gives its version when asked, and otherwise prints the output and exits so. */
    void replay(String name, String output, int code) {
        bin.write(name + ".out", output);
        install(
                name,
                "case \"$*\" in *version) echo 4.11.0; exit;; esac",
                "cat \"$STUBS/" + name + ".out\"",
                "exit " + code);
    }

    void uninstall(String name) {
        bin.delete(name);
    }

    List<String> calls() {
        return bin.read("calls").lines().toList();
    }

    void policy(String... lines) {
        repo.write(Policy.FILE, lines);
    }

    Request request() {
        return Request.of(repo.root, repo.environment);
    }

    Outcome prove() {
        return Gate.consult(request(), new Axioms(), (bench, recorded) -> Prove.run(bench, progress::add));
    }

    Outcome check() {
        return Gate.check(request());
    }

    Outcome check(@Nullable String since, boolean strict) {
        return Gate.check(new Request(repo.root, since, null, Set.of(), strict, repo.environment));
    }

    Outcome baseline() {
        return Gate.baseline(request(), null);
    }

    /** Each as its rule, its place and what is new; there must be no error. */
    static List<String> failures(Outcome outcome) {
        assertThat(outcome.errors()).isEmpty();
        return outcome.findings().stream()
                .filter(Ruling::fails)
                .map(Ruling::finding)
                .map(finding -> (finding.rule().id() + " " + finding.site().path() + ":"
                                + finding.site().line() + " " + finding.after())
                        .strip())
                .toList();
    }
}

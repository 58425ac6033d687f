package dev.fluxpoint.setup;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What only the repository's owners can do: the CI step, and required review. */
final class Advice {
    private static final List<String> PIPELINES = List.of(".github/", ".gitlab-ci.yml", "Jenkinsfile");

    private Advice() {}

    static List<String> lines(Path root, boolean maven, boolean provers) {
        List<String> lines = new ArrayList<>();
        lines.add(
                maven
                        ? "Commit these files. A plugin cannot report its own removal, so run this in CI, beside mvn"
                                + " verify, in a clone with full history:"
                        : "Commit these files. There is no POM to run the gate, so run this in CI, in a clone with"
                                + " full history:");
        if (provers && !maven) {
            lines.add("    fluxpoint prove");
        }
        lines.add("    fluxpoint check --since auto");
        lines.add("Name who may accept a loss or change the pipeline, in CODEOWNERS, and require their review:");
        Stream.concat(
                        Stream.of(".fluxpoint/", "CODEOWNERS"),
                        PIPELINES.stream().filter(path -> Files.exists(root.resolve(path))))
                .forEach(path -> lines.add("    /" + path + " @your-org/reviewers"));
        return lines;
    }
}

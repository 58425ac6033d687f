package dev.fluxpoint.evidence.prover;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks a prover about its headlines, unless it has answered for the very same inputs. */
final class Audits {
    private static final List<String> VARIABLES = List.of("COQPATH", "ROCQPATH", "COQLIB", "ROCQLIB", "LEAN_PATH");

    /**
     * An earlier answer.
     *
     * @param question the prover, its version, the headlines and the repository's sources
     * @param inputs a fingerprint of the folders from which it read
     */
    record Kept(String question, String inputs, Auditor.Audit audit) {}

    /** The axioms by headline, and whether the prover was spared. */
    record Answer(Map<String, List<String>> axioms, boolean reused) {}

    private Audits() {}

    /** The prover of the project that holds the headline, with the policy's settings for it if it has any. */
    static Prover proverOf(Bench bench, Headline headline) {
        Tool tool = headline.tool();
        if (tool == Tool.DAFNY) {
            return Provers.at(
                    bench.policy(),
                    tool,
                    Prove.folders(bench.policy(), tool).stream()
                            .filter(headline.path()::startsWith)
                            .max(Comparator.comparingInt(String::length))
                            .orElse(""));
        }
        List<String> markers = tool == Tool.LEAN ? Lake.PROJECT : CoqProject.NAMES;
        String path = headline.path();
        for (int end = path.length(); end >= 0; end = path.lastIndexOf('/', end - 1)) {
            String folder = Imports.folder(path.substring(0, end));
            if (markers.stream().anyMatch(marker -> bench.tree().paths().contains(folder + marker))) {
                return Provers.at(bench.policy(), tool, folder);
            }
        }
        throw new CannotCheck("The headline " + headline.id() + " is in no project that can be built. Put a "
                + markers.get(0) + " beside or above its file.");
    }

    static Answer of(Job job, List<Headline> headlines) throws IOException {
        Tool tool = job.prover.tool();
        Auditor auditor = (Auditor) tool.driver();
        String question = Fingerprint.of(List.of(
                        job.directory,
                        job.prover.describe(),
                        auditor.version(job),
                        headlines.stream()
                                .map(one -> one.id() + one.fullNames(job.bench.sources()))
                                .toList(),
                        job.bench.policy().excludes(),
                        job.sources,
                        VARIABLES.stream()
                                .map(name -> job.bench.environment().getOrDefault(name, ""))
                                .toList())
                .toString());
        Path file = job.workspace.file("axioms-" + tool.id() + "-" + Fingerprint.of(job.prover.folder()) + ".json");
        Optional<Kept> kept =
                job.bench.strict() ? Optional.empty() : read(file).filter(old -> question.equals(old.question()));
        if (kept.isPresent()
                && inputs(job, kept.get().audit()).equals(kept.get().inputs())) {
            return new Answer(kept.get().audit().axioms(), true);
        }
        Auditor.Audit audit = auditor.audit(job, headlines);
        Files.write(file, new ObjectMapper().writeValueAsBytes(new Kept(question, inputs(job, audit), audit)));
        return new Answer(audit.axioms(), false);
    }

    private static String inputs(Job job, Auditor.Audit audit) throws IOException {
        return Fingerprint.ofFolders(
                job.prover.tool(),
                Stream.concat(Stream.of(job.directory.toString()), audit.inputs().stream())
                        .distinct()
                        .toList());
    }

    private static Optional<Kept> read(Path file) throws IOException {
        try {
            return Files.exists(file)
                    ? Optional.ofNullable(new ObjectMapper().readValue(Files.readAllBytes(file), Kept.class))
                    : Optional.empty();
        } catch (JacksonException damaged) {
            return Optional.empty();
        }
    }
}

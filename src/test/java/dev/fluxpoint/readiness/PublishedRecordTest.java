package dev.fluxpoint.readiness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.readiness.audit.AuditReport;
import dev.fluxpoint.readiness.drill.DrillRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A policy and the record that loop-drill itself wrote of it, from the folder that .ci/run.d/readiness names. */
@Tag("external")
class PublishedRecordTest {
    private static final Path PAIR = Path.of(System.getProperty("pair", ""));

    @TempDir
    Path root;

    private Project project;
    private String policy;
    private String record;

    @BeforeEach
    void copy() throws IOException {
        policy = Files.readString(PAIR.resolve("gate.yaml"));
        record = Files.readString(PAIR.resolve(DrillRecord.FILE));
        project = new Project(root).put("gate.yaml", policy).put(DrillRecord.FILE, record);
    }

    @Test
    void bothAreProvenWithEitherLineEndUntilThePolicyIsEdited() {
        assertThat(proven()).isEqualTo("[\"breaker\",\"gate\"]");

        project.put("gate.yaml", policy.replace("\n", "\r\n")).put(DrillRecord.FILE, record.replace("\n", "\r\n"));
        assertThat(proven()).isEqualTo("[\"breaker\",\"gate\"]");

        project.put("gate.yaml", policy.replace("maxFiles: 10", "maxFiles: 11"));
        assertThat(proven()).isEqualTo("[\"breaker\"]");
    }

    @Test
    void theGuardsDrillsShowAllThatItClaims() {
        assertThat(project.audit().dossier().proofs())
                .hasSize(2)
                .allMatch(proof ->
                        proof.overclaims(Optional.of(Project.bytes(policy))).isEmpty());
    }

    @Test
    void recordingGivesTheSameBytesButForTheWriterTheTimeAndProse() {
        String varying = "(\"(tool|recordedAt|detail)\": ).*";

        assertThat(project.record().box.read(DrillRecord.FILE).replaceAll(varying, "$1"))
                .isEqualTo(record.replaceAll(varying, "$1"))
                .isNotEmpty();
    }

    private String proven() {
        return new AuditReport(project.audit())
                .json()
                .at("/signals/proof/proven")
                .toString();
    }
}

package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.readiness.drill.Proof;
import dev.fluxpoint.readiness.files.Folder;
import java.time.Clock;
import java.util.Map;
import java.util.stream.Collectors;

/** One folder's readiness, now. */
public final class Audit {
    final Folder folder;
    final Inspection inspection;
    final Activity activity;

    private final Dossier dossier;
    private final Standing standing;

    /** Throws {@link dev.fluxpoint.ratchet.CannotCheck} when a file cannot be read. */
    public Audit(Folder folder, Demands demands, Map<String, String> environment, Clock clock) {
        this.folder = folder;
        this.inspection = new Inspection(folder);
        this.activity = Activity.of(folder, environment, clock);
        this.dossier = Dossier.of(folder, clock);
        this.standing = new Standing(
                inspection.survey(),
                dossier.proofs().stream().collect(Collectors.toMap(Proof::name, dossier::status)),
                !activity.evidence().isEmpty(),
                demands.provenVerifier());
    }

    public Standing standing() {
        return standing;
    }

    public Dossier dossier() {
        return dossier;
    }

    /** 2 when the score is below 40. */
    public int exitCode() {
        return standing.score() >= 40 ? 0 : 2;
    }
}

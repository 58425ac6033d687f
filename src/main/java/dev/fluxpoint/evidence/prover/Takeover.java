package dev.fluxpoint.evidence.prover;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.PolicyDraft;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The headline list of the earlier scripts' baseline, which is taken over until the policy has that key itself. */
public final class Takeover {
    public static final String FILE = ".fluxpoint-proof-baseline.json";

    private Takeover() {}

    /** Copies the list into the policy, and says so. */
    static List<String> adopt(Path root) {
        List<String> ids = new ArrayList<>();
        List<String> told = new ArrayList<>();
        for (String id : waiting(root)) {
            Headline.parse(id)
                    .ifPresentOrElse(
                            headline -> ids.add(headline.id()),
                            () -> told.add("The headline `" + Printed.brief(id) + "` of " + FILE
                                    + " is not taken over: only a theorem of Lean, Coq or Dafny can be audited."));
        }
        if (!ids.isEmpty()) {
            PolicyDraft.of(root, List.of())
                    .with(
                            "Theorems whose axioms may not grow.",
                            Headlines.KEY,
                            ids.stream().distinct().toList())
                    .orElseThrow(() -> new CannotCheck("No line can be added to " + Policy.FILE
                            + " as it is written. Add `" + Headlines.KEY + ": " + ids + "` to it."))
                    .write(root);
            told.add("Took over the headline list of " + FILE + " into " + Policy.FILE + ".");
        }
        return told;
    }

    /** What a check says while there is something to take over. */
    static Optional<String> advice(Path root) {
        return waiting(root).stream().anyMatch(id -> Headline.parse(id).isPresent())
                ? Optional.of(
                        "The headlines of " + FILE + " are not audited. Run `fluxpoint baseline`, which takes them"
                                + " over, or write `" + Headlines.KEY + ": []` in the policy.")
                : Optional.empty();
    }

    private static List<String> waiting(Path root) {
        Disk disk = new Disk(root);
        if (!Files.isRegularFile(disk.file(FILE))
                || !disk.isInside(FILE)
                || PolicyDraft.of(root, List.of()).has(Headlines.KEY)) {
            return List.of();
        }
        JsonNode listed;
        try {
            listed = new ObjectMapper()
                    .readTree(disk.file(FILE).toFile())
                    .path("axioms")
                    .path("headline");
        } catch (IOException e) {
            throw unreadable("it is not JSON");
        }
        if (!listed.isArray() && !listed.isMissingNode() && !listed.isNull()) {
            throw unreadable("`axioms.headline` is not a list");
        }
        List<String> ids = new ArrayList<>();
        listed.forEach(id -> ids.add(id.isTextual() ? id.asText() : id.toString()));
        return ids;
    }

    private static CannotCheck unreadable(String cause) {
        return new CannotCheck("The headlines of " + FILE + " cannot be taken over: " + cause + ". Mend it, or write `"
                + Headlines.KEY + ": []` in " + Policy.FILE + ".");
    }
}

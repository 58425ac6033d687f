package dev.fluxpoint.evidence.prover;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The output that {@code prove} kept. Git does not see it, and {@code mvn clean} leaves it. */
public final class Transcripts {
    static final String FOLDER = WorkTree.SCRATCH + "prove/";
    static final String LATEST = FOLDER + "latest/";
    static final String FAILED = FOLDER + "failed/";
    static final String RUN = "run.json";

    private Transcripts() {}

    /** The runs of the last {@code prove}, passed or failed, in order. Empty when there was none. */
    public static List<Transcript> latest(Path root) {
        return in(root.resolve(LATEST));
    }

    /** The last runs that did not exit with 0, oldest first. They outlive a later run that passes. */
    public static List<Transcript> failures(Path root) {
        List<Transcript> failures = new ArrayList<>(in(root.resolve(FAILED)));
        latest(root).stream().filter(kept -> kept.run().exit() != 0).forEach(failures::add);
        return failures;
    }

    /** A run that was interrupted has no record, and is left out. */
    static List<Transcript> in(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        ObjectMapper json = new ObjectMapper();
        List<Transcript> found = new ArrayList<>();
        try (Stream<Path> places = Files.list(folder)) {
            for (Path place : places.sorted().toList()) {
                if (Files.isRegularFile(place.resolve(RUN))) {
                    found.add(new Transcript(
                            place, json.readValue(Files.readAllBytes(place.resolve(RUN)), Transcript.Run.class)));
                }
            }
        } catch (IOException e) {
            throw new CannotCheck(
                    "The provers' output in " + folder + " is damaged. Delete that folder, and run `fluxpoint prove`.",
                    e);
        }
        return found;
    }
}

package dev.fluxpoint.evidence.mutation;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.repo.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is known of a run that its reports do not say. It is kept, untracked, so that {@code baseline} and the command
 * line read those reports as the build did.
 *
 * @param reports names the report files as they were
 * @param tests a digest of the watched files as they were
 * @param barren the digests, by path, of the files that the tool was aimed at and found no mutant in
 * @param partial the files of which it was aimed at only some classes
 * @param byHand whether the command line narrowed it
 * @param folders where it was told to write, as absolute paths
 */
record Receipt(
        String reports,
        String tests,
        Map<String, String> barren,
        Set<String> partial,
        boolean byHand,
        List<String> folders) {
    static String stamp(List<Report> all) {
        return Digest.of(all.stream()
                .map(report -> report.name + " " + report.size + " " + report.time)
                .collect(Collectors.joining("\n")));
    }

    /** That of the last run. One that cannot be read only costs what it knew. */
    static Optional<Receipt> read(Places places, Project project) {
        String path = path(project);
        if (!places.disk.isInside(path)) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable(new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(places.disk.file(path).toFile(), Receipt.class));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    void write(Places places, Project project) {
        try {
            Path file = places.disk.file(path(project));
            for (String folder = Places.parent(path(project)); !folder.isEmpty(); folder = Places.parent(folder)) {
                if (Files.isSymbolicLink(places.disk.file(folder))) {
                    throw new IOException(folder + " is a symbolic link");
                }
            }
            Files.createDirectories(places.disk.file(Places.parent(path(project))));
            Path ignore = places.disk.file(WorkTree.SCRATCH + ".gitignore");
            if (!Files.exists(ignore, LinkOption.NOFOLLOW_LINKS)) {
                Files.writeString(ignore, "*\n");
            }
            Files.deleteIfExists(file);
            Files.write(file, new ObjectMapper().writeValueAsBytes(this));
        } catch (IOException e) {
            places.bench
                    .notes()
                    .notice("What " + project + " was aimed at cannot be kept (" + e
                            + "), so `baseline` may need a full run.");
        }
    }

    private static String path(Project project) {
        return WorkTree.SCRATCH + "mutation/" + Digest.of(project.fact().text()) + ".json";
    }
}

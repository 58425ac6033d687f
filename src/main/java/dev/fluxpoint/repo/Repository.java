package dev.fluxpoint.repo;

import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Pending;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A root folder, and the git repository around it if there is one. */
public final class Repository implements AutoCloseable {
    private final Disk disk;
    private final Git git;
    private final Blobs blobs;
    private final Pending<Place> place;

    /**
     * One commit of a history.
     *
     * @param parent its first parent; empty for a first commit, and at the edge of a shallow clone
     */
    public record Commit(String id, String parent, String subject) {}

    public Repository(Path root, Map<String, String> environment) {
        this.disk = new Disk(root);
        this.git = new Git(disk.root(), environment);
        this.blobs = new Blobs(git);
        this.place = Workers.start(() -> Place.of(git));
    }

    /** Whether a build file makes the folder a project. */
    public static boolean isProject(Path folder) {
        return Layout.isProject("", name -> Files.exists(folder.resolve(name)));
    }

    public Disk disk() {
        return disk;
    }

    /** Starts to list the files on disk. Unless {@code trustGit}, the index's word on what is unchanged is not taken. */
    public Listing list(boolean trustGit) {
        return new Listing(disk, git, blobs, place, trustGit);
    }

    public WorkTree workTree(boolean trustGit) {
        return list(trustGit).workTree();
    }

    /** The files on disk now, and those of {@code more} that exist, whatever git was told to ignore. */
    public WorkTree workTree(Collection<String> more) {
        WorkTree tree = workTree(false);
        more.stream().filter(path -> !tree.paths().contains(path)).forEach(tree::addFromDisk);
        return tree;
    }

    public Tree tree(String commit) {
        return new CommitTree(blobs, Entry.ofCommit(git, commit));
    }

    /** The id of the commit that a ref names. */
    public String resolve(String ref) {
        requireGit(ref);
        Exit exit = git.attempt("rev-parse", "--verify", "--quiet", ref + "^{commit}");
        if (!exit.succeeded()) {
            throw new CannotCheck(Cures.unknown(ref, place.get().shallow()));
        }
        return exit.out().text().strip();
    }

    /** Where {@code until}, or else the working tree with any merge in progress, parted from the ref. */
    public String mergeBase(String ref, @Nullable String until) {
        requireGit(ref);
        List<String> arguments = new ArrayList<>(List.of("merge-base", ref, until == null ? "HEAD" : until));
        if (until == null && Files.exists(disk.file(place.get().mergeHead()))) {
            arguments.add("MERGE_HEAD");
        }
        Exit exit = git.attempt(arguments, "");
        if (exit.succeeded()) {
            return exit.out().text().strip();
        }
        resolve(ref);
        resolve(arguments.get(2));
        throw new CannotCheck(Cures.unrelated(ref, place.get().shallow()));
    }

    /** The latest commits along first parents, newest first. */
    public List<Commit> history(int count) {
        String head = resolve("HEAD");
        List<String> fields = Git.entries(git.output(
                "log",
                "-z",
                "--first-parent",
                "--no-show-signature",
                "--encoding=UTF-8",
                "--format=tformat:%H%x00%P%x00%s",
                "--max-count=" + count,
                head,
                "--"));
        List<Commit> commits = new ArrayList<>();
        for (int i = 0; i + 2 < fields.size(); i += 3) {
            commits.add(new Commit(fields.get(i), fields.get(i + 1).split(" ", 2)[0], fields.get(i + 2)));
        }
        return commits;
    }

    /** The files in these places that git was told to ignore and does not track. */
    public List<String> ignored(String... places) {
        if (!place.get().isRepository()) {
            return List.of();
        }
        List<String> arguments = new ArrayList<>(List.of("ls-files", "-z", "-o", "-i", "--exclude-standard", "--"));
        arguments.addAll(List.of(places));
        return Git.entries(git.attempt(arguments, "").out().text());
    }

    @Override
    public void close() {
        blobs.close();
    }

    private void requireGit(String ref) {
        if (ref.isBlank() || ref.startsWith("-") || ref.startsWith("^") || ref.indexOf('\0') >= 0) {
            throw new CannotCheck("'" + ref + "' is not a ref. Name a branch, a tag or a commit, such as origin/main.");
        }
        if (!place.get().isRepository()) {
            throw new CannotCheck("Comparing with " + ref + " needs a git repository at " + disk.root() + " ("
                    + place.get().trouble() + "). Check in a clone, or record a baseline, which needs no git.");
        }
    }
}

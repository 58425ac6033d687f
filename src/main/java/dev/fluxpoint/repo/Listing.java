package dev.fluxpoint.repo;

import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Pending;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Fills a {@link WorkTree}: from git's index and status, asked at once, or else by walking. */
public final class Listing {
    private final Disk disk;
    private final Git git;
    private final Blobs blobs;
    private final Pending<Place> place;
    private final boolean trustGit;
    private final Pending<Exit> status;
    private final Pending<List<Entry>> index;
    private final WorkTree tree;
    private final Set<String> touched = new HashSet<>();
    private final List<String> ignored = new ArrayList<>();

    Listing(Disk disk, Git git, Blobs blobs, Pending<Place> place, boolean trustGit) {
        this.disk = disk;
        this.git = git;
        this.blobs = blobs;
        this.place = place;
        this.trustGit = trustGit;
        this.status = Workers.start(() -> git.attempt(
                "status",
                "--porcelain",
                "-z",
                "--untracked-files=all",
                "--ignored=matching",
                "--ignore-submodules=all",
                "--no-renames",
                "--",
                "."));
        this.index = Workers.start(() -> Entry.ofIndex(git));
        this.tree = new WorkTree(disk, git, blobs);
    }

    /** To be asked once. */
    public WorkTree workTree() {
        if (place.get().bare()) {
            throw new CannotCheck(disk.root() + " has no working tree. Compare two commits, with --since and --until.");
        }
        if (!place.get().isRepository()) {
            return walk();
        }
        List<Entry> entries = index.get();
        readStatus(status.get(), place.get().prefix());
        if (entries.isEmpty() && touched.isEmpty() && !place.get().prefix().isEmpty()) {
            // The root lies in a folder that the repository around it ignores.
            return walk();
        }
        readIndex(entries);
        touched.forEach(tree::addFromDisk);
        IgnoredFiles.thatCount(disk, tree.paths(), ignored).forEach(tree::addIgnored);
        return tree.withoutOutput();
    }

    /** A commit to compare with. Most of it is in the index, and need not be listed again. */
    public Tree tree(String commit) {
        return new CommitTree(blobs, trustGit ? Entry.ofCommit(git, commit, index::get) : Entry.ofCommit(git, commit));
    }

    private WorkTree walk() {
        Walk.from(disk, "", folder -> !folder.equals(WorkTree.SCRATCH)).forEach(tree::addFromDisk);
        return tree;
    }

    /** Each entry is "XY PATH", from the top of the repository; Y compares the disk with the index. */
    private void readStatus(Exit status, String prefix) {
        if (!status.succeeded()) {
            throw new CannotCheck("git status failed: " + status.err().text().strip());
        }
        for (String entry : Git.entries(status.out().text())) {
            if (entry.startsWith(prefix, 3) && entry.length() > 3 + prefix.length()) {
                String path = entry.substring(3 + prefix.length());
                if (entry.charAt(1) == '!') {
                    ignored.add(path);
                } else if (entry.charAt(1) != ' ' && !path.endsWith("/")) {
                    touched.add(path);
                }
            }
        }
    }

    private void readIndex(List<Entry> entries) {
        Map<String, String> skipped = new TreeMap<>();
        for (Entry entry : entries) {
            String path = entry.path();
            boolean trusted = trustGit && entry.mode() == Entry.Mode.FILE;
            if (trusted && entry.tag() == 'H') {
                if (touched.contains(path)) {
                    tree.noteEdited(path, entry.id());
                } else {
                    tree.addUnchanged(path, entry.id());
                }
            } else if (!tree.addFromDisk(path) && trusted && entry.tag() == 'S') {
                skipped.put(path, entry.id());
            }
        }
        if (!skipped.isEmpty() && isSparse()) {
            skipped.forEach(tree::addSparse);
        }
    }

    private boolean isSparse() {
        return git.attempt("config", "--bool", "core.sparseCheckout")
                .out()
                .text()
                .startsWith("true");
    }
}

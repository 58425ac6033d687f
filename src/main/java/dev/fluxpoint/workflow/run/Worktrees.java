package dev.fluxpoint.workflow.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.agent.Referee;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.repo.Git;
import dev.fluxpoint.repo.Snapshots;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.report.JsonReport;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.workflow.record.Status;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lends workers worktrees of HEAD, and keeps what they changed there with the strict ratchet's verdict on it. */
final class Worktrees implements AutoCloseable {
    private static final String ENTRY = ".entry";

    private final Path folder;
    private final Path store;
    private final Map<String, String> environment;
    private final List<Glob> mayChange;

    /** {@code folder} is the run's own. Whatever a killed try left there is removed. */
    Worktrees(Path folder, Settings settings) {
        this.folder = folder;
        this.store = folder.resolve("snapshots");
        this.mayChange = settings.mayChange;
        this.environment = new HashMap<>(settings.environment);
        // A git hook's variables would point the worker's git at the real checkout.
        environment
                .keySet()
                .retainAll(new Git(folder, environment)
                        .command(List.of())
                        .environment()
                        .keySet());
        close();
    }

    Map<String, String> environment() {
        return environment;
    }

    /** Does the work in the counterpart of {@code cwd}, and adds {@code diff} and {@code ratchet} to its outcome. */
    ObjectNode around(Path cwd, Function<Path, ObjectNode> work) {
        Path top = folder.resolve("fluxpoint-" + UUID.randomUUID());
        try {
            Path inside = add(cwd, top);
            Git git = new Git(top, environment);
            Snapshots snapshots = new Snapshots(top, store, environment);
            String before = snapshots.take(files(git, top));
            Path root = guarded(inside, top);
            Referee referee = new Referee(root, store, environment);
            String judged = root.equals(top) ? before : referee.snapshots().take(List.of());
            ObjectNode outcome = work.apply(inside);
            if (Status.CANCELLED.describes(outcome)) {
                return outcome;
            }
            Set<String> paths = new TreeSet<>(snapshots.paths(before));
            paths.addAll(files(git, top));
            outcome.put("diff", patch(top, before, snapshots.take(paths)));
            outcome.set("ratchet", Json.attempt(JsonReport.render(referee.ratchet(judged, mayChange))));
            return Thread.currentThread().isInterrupted() ? Ending.cancelled() : outcome;
        } finally {
            remove(top);
        }
    }

    @Override
    public void close() {
        for (File entry : children(folder)) {
            if (entry.getName().endsWith(ENTRY)) {
                remove(folder.resolve(entry.getName().replace(ENTRY, "")));
            }
        }
        delete(folder);
    }

    /** One at a time, since git reads the other worktrees' entries while it makes one. */
    private synchronized Path add(Path cwd, Path top) {
        Git git = new Git(cwd, environment);
        Exit place = git.attempt("rev-parse", "--git-common-dir", "--show-prefix", "--verify", "HEAD");
        if (!place.succeeded()) {
            throw new CannotCheck("Not run: it needs a worktree of HEAD, and " + cwd + " has none ("
                    + place.err().text().strip() + "). Commit the project to git.");
        }
        List<String> answers = place.out().text().lines().toList();
        try {
            Path entry = cwd.toRealPath().resolve(answers.get(0)).resolve("worktrees/" + top.getFileName());
            Files.createDirectories(folder);
            Files.writeString(Path.of(top + ENTRY), entry.toString());
            git.output("worktree", "add", "--detach", "--quiet", top.toString(), answers.get(2));
            return Files.createDirectories(top.resolve(answers.get(1)));
        } catch (IOException e) {
            throw new CannotCheck("Not run: its worktree cannot be made in " + folder + " (" + e + ").", e);
        }
    }

    /** Without git, which a cancelled thread cannot run, and which would prune the user's other worktrees. */
    private synchronized void remove(Path top) {
        Path note = Path.of(top + ENTRY);
        delete(top);
        try {
            Path entry = Path.of(Files.exists(note) ? Files.readString(note) : "");
            if (entry.endsWith(top.getFileName())) {
                delete(entry);
            }
        } catch (IOException e) {
            throw new CannotCheck(note + " cannot be read (" + e + "). Delete it, and run `git worktree prune`.", e);
        }
        delete(note);
    }

    /** All that git would commit, build folders included. */
    private static List<String> files(Git git, Path top) {
        return Files.exists(top.resolve(".git"))
                ? Git.entries(git.output("ls-files", "-z", "--cached", "--others", "--exclude-standard"))
                : List.of();
    }

    /** The record holds text, so a change in another encoding than UTF-8 is kept as a binary patch. */
    private String patch(Path top, String before, String after) {
        String patch = new Snapshots(top, store, environment).diff(before, after, true);
        return patch.indexOf('\uFFFD') < 0
                ? patch
                : new Snapshots(top, opaque(), environment).diff(before, after, true);
    }

    /** A view of the store to which every file is binary. */
    private synchronized Path opaque() {
        Path view = folder.resolve("opaque");
        try {
            if (!Files.exists(view)) {
                Files.createDirectories(view.resolve("refs"));
                Files.writeString(Files.createDirectories(view.resolve("info")).resolve("attributes"), "* -diff\n");
                Files.writeString(
                        Files.createDirectories(view.resolve("objects/info")).resolve("alternates"),
                        store.resolve("objects") + "\n");
                Files.copy(store.resolve("HEAD"), view.resolve("HEAD"));
            }
            return view;
        } catch (IOException e) {
            throw new CannotCheck("Its diff cannot be made in " + view + " (" + e + ").", e);
        }
    }

    /** The nearest folder with a policy or a baseline. */
    private static Path guarded(Path inside, Path top) {
        for (Path place = inside; place != null && place.startsWith(top); place = place.getParent()) {
            if (Files.isDirectory(place.resolve(Tree.STORE))) {
                return place;
            }
        }
        return top;
    }

    /** What cannot be deleted stays, since the worker's answer matters more. */
    private static void delete(Path path) {
        File file = path.toFile();
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            file.setWritable(true);
            children(path).forEach(child -> delete(child.toPath()));
        }
        file.delete();
    }

    private static List<File> children(Path path) {
        return Stream.ofNullable(path.toFile().listFiles()).flatMap(Stream::of).toList();
    }
}

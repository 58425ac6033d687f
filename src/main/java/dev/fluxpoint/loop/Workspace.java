package dev.fluxpoint.loop;

import dev.fluxpoint.agent.Referee;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.Git;
import dev.fluxpoint.repo.Snapshots;
import dev.fluxpoint.repo.Watch;
import dev.fluxpoint.store.Glob;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The working folder: who changed what, and the undoing of what was not theirs to change. Nothing goes without a copy. */
final class Workspace {
    /** Undoing a build file can bring to light what passed for its output. */
    private static final int MOST_PASSES = 10;

    private static final int MOST_DIFFED = 300;

    final Path root;
    final Path home;
    final Referee referee;

    private final Logbook logbook;
    private final Journal journal;
    private final Map<String, String> environment;
    private final Consumer<String> progress;
    private final Snapshots snapshots;
    private final Watch watch;
    private final Folder folder;

    Workspace(Path root, Logbook logbook, Journal journal, Map<String, String> environment, Consumer<String> progress) {
        this.root = root;
        this.logbook = logbook;
        this.journal = journal;
        this.environment = environment;
        this.progress = progress;
        this.home = logbook.folderOf(journal);
        this.referee = new Referee(root, home.resolve("checkpoints"), environment);
        this.snapshots = referee.snapshots();
        this.watch = new Watch(root, snapshots, home.resolve("ignore"));
        this.folder = new Folder(root);
        Stream.of("/dev/stdout", "/dev/stderr").flatMap(this::log).forEach(journal.own::add);
    }

    /** Fixes what the whole loop is held to. */
    void begin() {
        journal.terms = watch.settle(environment);
        journal.origin = snapshots.take(List.of());
        if (keepStateFile(home.resolve("earlier"))) {
            progress.accept("The earlier " + StateFile.NAME + " is kept in " + home.resolve("earlier"));
        }
    }

    /** Takes the files as a person has left them, behind which no rollback goes. Says whether they had changed. */
    boolean adopt() {
        journal.terms = watch.survey(journal.terms);
        journal.gate = Fence.gateIn(folder);
        String now = take(journal.fence(), journal.current);
        if (journal.first.isEmpty()) {
            journal.first = now;
            journal.origin = snapshots.take(sources(now));
            snapshots.name(now, "start");
        }
        boolean changed = !now.equals(journal.current);
        if (changed) {
            journal.current = now;
            journal.good = now;
            journal.verify = null;
        }
        return changed;
    }

    /** Until {@link #settle}, every change is taken to be the actor's, also after a kill. */
    void handOver(Actor actor) {
        journal.shift = new Journal.Shift(actor, journal.current, head());
        save();
    }

    /** Records the journal and, in the same step, that all since the last good state is to go. */
    void rollBack() {
        journal.shift = new Journal.Shift(Actor.ROLLBACK, journal.good, head());
        save();
        settle();
    }

    /** Undoes what the one at work was not to change. It can be killed and done again. */
    void settle() {
        Journal.Shift shift = journal.shift;
        if (shift == null) {
            return;
        }
        Fence fence = journal.fence();
        for (int pass = 0; pass < MOST_PASSES; pass++) {
            String now = take(fence, shift.before());
            Map<String, Set<String>> wrong = objections(shift, fence, now);
            Path copies = home.resolve("undone").resolve(Text.id(shift.actor()) + "-" + now.substring(0, 10));
            if (pass == 0 && shift.actor() != Actor.ROLLBACK && isStateFileEdited()) {
                keepStateFile(copies);
                tell(shift.actor(), "the loop's own files", Set.of(StateFile.NAME), copies);
            }
            if (wrong.isEmpty()) {
                noteHead(shift);
                journal.current = now;
                journal.shift = null;
                publish();
                return;
            }
            List<String> paths = wrong.values().stream().flatMap(Set::stream).toList();
            snapshots.copy(now, paths, copies);
            wrong.forEach((reason, some) -> tell(shift.actor(), reason, some, copies));
            save();
            watch.restore(journal.terms, shift.before(), paths);
        }
        throw new CannotCheck("Files keep changing in " + root + ". End what writes there, and continue the loop.");
    }

    Outcome ratchet(List<Glob> mayChange) {
        Set<String> more = sources(journal.current);
        more.addAll(snapshots.paths(journal.origin));
        return referee.ratchet(journal.origin, mayChange, more);
    }

    /** Names today's state as the end of the round under way. */
    String checkpoint() {
        snapshots.name(journal.current, "round-" + journal.round());
        return journal.current;
    }

    /** The loop's whole change. Only what it may change is shown, so no secret of the denylist is. */
    String diff() {
        List<String> paths = work(journal.fence(), journal.current);
        List<String> shown = paths.subList(0, Math.min(paths.size(), MOST_DIFFED));
        return paths.isEmpty()
                ? "No file has changed."
                : paths.size() + " files changed: " + Prose.some(paths) + "\n\n"
                        + snapshots.diff(journal.first, journal.current, shown);
    }

    void makeFolder(String path) {
        try {
            Files.createDirectories(new Disk(root).file(path));
        } catch (IOException e) {
            throw new CannotCheck("The output folder " + path + " cannot be made (" + e + "). Name another.", e);
        }
    }

    void save() {
        logbook.save(journal);
    }

    /** Saves the journal, and shows it in the state file. */
    void publish() {
        save();
        snapshots.clear(StateFile.NAME);
        folder.write(StateFile.NAME, StateFile.render(journal));
    }

    /** The file in the working folder to which a stream was redirected. Its growth is nobody's doing. */
    private Stream<String> log(String stream) {
        try {
            return Stream.of(Path.of(stream).toRealPath())
                    .filter(file -> file.startsWith(root))
                    .map(file -> root.relativize(file).toString());
        } catch (IOException noFile) {
            return Stream.empty();
        }
    }

    private String take(Fence fence, String earlier) {
        Set<String> known = new HashSet<>(snapshots.paths(journal.origin));
        if (!earlier.isEmpty()) {
            known.addAll(snapshots.paths(earlier));
        }
        return watch.take(journal.terms, known, fence::speaksOf, journal.own);
    }

    /** The files in the scope, without what was ignored within it. Where a whole entry is ignored, that is the work. */
    private Set<String> sources(String snapshot) {
        Set<String> paths = snapshots.paths(snapshot);
        List<Glob> scope = Program.globs(journal.scope);
        paths.removeIf(path -> !Fence.matches(scope, path));
        List<String> entries = journal.scope.stream()
                .filter(entry -> !entry.equals("."))
                .flatMap(entry -> Stream.of(entry, entry + "/any"))
                .toList();
        List<Glob> whole = Program.globs(watch.ignored(journal.terms, entries).stream()
                .map(entry -> journal.scope.contains(entry) ? entry : entry.replaceFirst("/any$", ""))
                .toList());
        watch.ignored(journal.terms, paths).stream()
                .filter(path -> !Fence.matches(whole, path))
                .forEach(paths::remove);
        return paths;
    }

    /** The paths to undo, by reason. */
    private Map<String, Set<String>> objections(Journal.Shift shift, Fence fence, String now) {
        Map<String, Set<String>> wrong = new TreeMap<>();
        Set<String> changed = snapshots.changed(shift.before(), now);
        changed.removeAll(journal.own);
        for (String path : changed) {
            String reason = shift.actor().mayWrite ? fence.objection(path) : "none of it may stay";
            wrong.computeIfAbsent(reason, key -> new TreeSet<>()).add(path);
        }
        Set<String> allowed = wrong.remove("");
        OptionalLong most = fence.gate().maxFiles();
        if (allowed != null && most.isPresent()) {
            int count = committable(fence, now);
            if (count > most.getAsLong() && count > committable(fence, shift.before())) {
                wrong.put(count + " changed files in all, and maxFiles allows " + most.getAsLong(), allowed);
            }
        }
        return wrong;
    }

    private int committable(Fence fence, String snapshot) {
        List<String> paths = work(fence, snapshot);
        return paths.size() - watch.ignored(journal.terms, paths).size();
    }

    private List<String> work(Fence fence, String snapshot) {
        return snapshots.changed(journal.first, snapshot).stream()
                .filter(path -> fence.objection(path).isEmpty())
                .toList();
    }

    private void tell(Actor actor, String reason, Set<String> paths, Path copies) {
        String note = actor.subject + " changed " + Prose.some(paths) + " (" + reason + ")";
        remark(new Remark(Remark.Tag.IMPROVE, "Undone", note));
        progress.accept("  Undone: " + note + "." + (Files.exists(copies) ? " A copy is in " + copies : ""));
    }

    /** The loop moves no ref, not even back: the commit could be a person's. */
    private void noteHead(Journal.Shift shift) {
        String now = head();
        if (!now.equals(shift.head())) {
            String note = "HEAD moved from " + shift.head() + " to " + now + ", and is left there. Only the files on"
                    + " disk are judged, so a commit may hold what was undone";
            remark(new Remark(Remark.Tag.IMPROVE, "Git", note));
            progress.accept("  " + note + ".");
        }
    }

    private void remark(Remark remark) {
        Journal.Draft draft = journal.draft;
        if (draft != null) {
            draft.remarks.add(remark);
        }
    }

    private String head() {
        Exit exit = new Git(root, environment).attempt("rev-parse", "HEAD", "--abbrev-ref", "HEAD");
        List<String> lines = exit.out().text().lines().toList();
        return exit.succeeded() ? lines.get(1) + " at " + lines.get(0).substring(0, 10) : "no commit";
    }

    private boolean isStateFileEdited() {
        byte[] written = StateFile.render(journal);
        return !new Disk(root).hasFile(StateFile.NAME)
                || !ByteBuffer.wrap(folder.head(StateFile.NAME, written.length + 1))
                        .equals(ByteBuffer.wrap(written));
    }

    private boolean keepStateFile(Path copies) {
        Path file = root.resolve(StateFile.NAME);
        try {
            boolean there = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS);
            if (there) {
                Files.copy(
                        file,
                        Files.createDirectories(copies).resolve(StateFile.NAME),
                        StandardCopyOption.REPLACE_EXISTING);
            }
            return there;
        } catch (IOException e) {
            throw new CannotCheck("Cannot keep a copy of " + file + " in " + copies + ": " + e, e);
        }
    }
}

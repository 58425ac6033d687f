package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Job;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.repo.Git;
import dev.fluxpoint.repo.Repository;
import dev.fluxpoint.repo.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a canary's commands, in the checkout or in throwaway worktrees of HEAD, which are removed however the run ends. */
final class Workshop implements AutoCloseable {
    private static final String PREFIX = ".loop-drill-";
    private static final Pattern WORKTREE = Pattern.compile("\\.loop-drill-\\d+-p(\\d{1,18})/");
    private static final int MAX_OUTPUT = 8 << 20;
    private static final long CLEAN_UP_SECONDS = 60;

    private final Folder project;
    private final DrillPlan plan;
    private final Clock clock;
    private final Map<String, String> environment;
    private final Git git;
    private final Repository repository;
    private final Path registry;
    private final String prefix;
    private final Tree head;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread onShutdown;

    /** What is done in a worktree that has been set up, given the project's folder in it. */
    interface Visit<T> {
        T in(Folder copy) throws IOException;
    }

    Workshop(Folder project, DrillPlan plan, Map<String, String> environment, Clock clock) {
        this.project = project;
        this.plan = plan;
        this.clock = clock;
        this.git = new Git(project.root(), environment);
        Exit place = git.attempt("rev-parse", "--git-common-dir", "--show-prefix", "--verify", "HEAD");
        if (!place.succeeded()) {
            throw new CannotCheck("A canary runs in worktrees of HEAD, and " + project.root() + " has none ("
                    + place.err().text().strip() + "). Commit the project to git.");
        }
        List<String> answers = place.out().text().lines().toList();
        this.registry = project.root().resolve(answers.get(0)).resolve("worktrees");
        this.prefix = answers.get(1);
        removeOrphans();
        this.repository = new Repository(project.root(), environment);
        this.head = repository.tree(answers.get(2));
        this.environment = new HashMap<>(environment);
        // A hook's variables would point the command's git at the real checkout.
        this.environment.keySet().retainAll(git.command(List.of()).environment().keySet());
        this.environment.put(Rehearsal.VARIABLE, Rehearsal.mark(ProcessHandle.current()));
        // What a gate says of a seeded weakening must not reach the page of the CI job.
        this.environment.replace(
                "GITHUB_STEP_SUMMARY", ProcessBuilder.Redirect.DISCARD.file().getPath());
        Thread worker = Thread.currentThread();
        this.onShutdown = new Thread(() -> stop(worker));
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    /** The committed files within the scope, in git's order. */
    List<String> paths() {
        return Git.entries(git.output("ls-files", "-z", "--", plan.scope())).stream()
                .filter(head.paths()::contains)
                .toList();
    }

    /** As committed, since that is what a worktree holds. */
    String read(String path) {
        return new String(head.read(path), StandardCharsets.ISO_8859_1);
    }

    Trial run(String command, Folder folder) {

        try {
            Command line = new Command(Job.shell(command), folder.root(), environment, plan.timeout(), MAX_OUTPUT);
            return Trial.of(Job.run(line, new byte[0], output -> {}));
        } catch (IOException e) {
            throw new CannotCheck("`" + command + "` could not be run to its end (" + e.getMessage() + ").", e);
        }
    }

    Trial runInWorktree(String command, Optional<Seed> seed) {
        return inWorktree(Function.identity(), copy -> {
            seed.ifPresent(edit -> copy.write(edit.path(), edit.content().getBytes(StandardCharsets.ISO_8859_1)));
            return run(command, copy);
        });
    }

    <T> T inWorktree(Function<Trial, T> ifSetupFails, Visit<T> visit) {
        String name = PREFIX + clock.millis() + "-p" + ProcessHandle.current().pid();
        try {
            git.output("worktree", "add", "--detach", "--quiet", name);
            Folder copy = new Folder(project.root().resolve(name).resolve(prefix));
            if (!plan.setup().isEmpty()) {
                Trial setup = run(plan.setup(), copy);
                if (!setup.accepted()) {
                    return ifSetupFails.apply(
                            new Trial(setup.code(), "was not run: its setup " + setup.ending(), setup.output()));
                }
            }
            return visit.in(copy);
        } catch (IOException | UncheckedIOException e) {
            throw new CannotCheck("The worktree " + name + " cannot be read (" + e + ").", e);
        } finally {
            remove(name);
        }
    }

    /** Throws {@link CannotCheck} when the JVM is stopping, which may have ended a command and so spoilt the results. */
    @Override
    public void close() {
        try (repository) {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException stopping) {
            throw new CannotCheck("The drill was interrupted, and nothing was recorded.", stopping);
        } finally {
            closed.countDown();
        }
    }

    private void stop(Thread worker) {
        worker.interrupt();
        try {
            if (!closed.await(CLEAN_UP_SECONDS, TimeUnit.SECONDS)) {
                System.err.println("A worktree named " + PREFIX + "* is left behind; the next canary removes it.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Those of a drill that was killed outright. */
    private void removeOrphans() {
        for (String folder : project.folders("")) {
            Matcher name = WORKTREE.matcher(folder);
            if (name.matches()
                    && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                remove(folder.replace("/", ""));
            }
        }
    }

    /** Without git, which cannot be started while the JVM stops. Git registers a name without its leading dot. */
    private void remove(String name) {
        try {
            delete(project.root().resolve(name));
            for (String registered : List.of(name, "-" + name.substring(1))) {
                delete(registry.resolve(registered));
            }
        } catch (IOException e) {
            throw new CannotCheck(name + " cannot be removed (" + e + "). Delete it, and run `git worktree prune`.", e);
        }
    }

    private static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            // Some tools leave their caches read-only.
            path.toFile().setWritable(true);
            try (Stream<Path> entries = Files.list(path)) {
                for (Path entry : entries.toList()) {
                    delete(entry);
                }
            }
        }
        Files.deleteIfExists(path);
    }
}

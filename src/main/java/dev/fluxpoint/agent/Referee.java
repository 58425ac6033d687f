package dev.fluxpoint.agent;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import dev.fluxpoint.process.Job;
import dev.fluxpoint.process.Output;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.repo.Repository;
import dev.fluxpoint.repo.Snapshots;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.store.Policy;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The machine's judgement of an agent's work, which comes before any model's: the strict ratchet, and a verify command. */
public final class Referee {
    private static final int MAX_OUTPUT = 1 << 20;

    private final Path root;
    private final Snapshots snapshots;
    private final Map<String, String> environment;

    /** {@code store} is a folder outside the agent's tree. */
    public Referee(Path root, Path store, Map<String, String> environment) {
        this.root = root;
        this.snapshots = new Snapshots(root, store, environment);
        this.environment = Map.copyOf(environment);
    }

    public Snapshots snapshots() {
        return snapshots;
    }

    /** The policy as it stood then, which is the one that judges. */
    public Policy policy(String snapshot) {
        try (Repository store = snapshots.open()) {
            return Gate.policyOf(store.tree(snapshot));
        }
    }

    /**
     * The losses since a snapshot. Warnings fail and decisions excuse nothing.
     *
     * @param mayChange the paths where a finding that is only {@code changed} is let through, as a warning
     */
    public Outcome ratchet(String snapshot, List<Glob> mayChange) {
        return ratchet(snapshot, mayChange, List.of());
    }

    /** Likewise, and reads {@code more} files although git may ignore them. */
    public Outcome ratchet(String snapshot, List<Glob> mayChange, Collection<String> more) {
        Outcome outcome;
        try (Repository store = snapshots.open()) {
            outcome =
                    Gate.checkSince(Request.of(root, environment), store.tree(snapshot), "the start of the work", more);
        } catch (CannotCheck e) {
            return Outcome.error(String.valueOf(e.getMessage()));
        }
        List<Ruling> rulings = outcome.findings().stream()
                .map(ruling -> {
                    Finding finding = ruling.finding();
                    boolean allowed = finding.change() == Change.CHANGED
                            && !finding.site().path().startsWith(Tree.STORE)
                            && mayChange.stream()
                                    .anyMatch(
                                            glob -> glob.matches(finding.site().path()));
                    return allowed ? new Ruling(finding, Severity.WARN, "") : ruling;
                })
                .toList();
        return outcome.with(rulings);
    }

    /**
     * Runs a command line in the root, with its errors in its output. The exit's {@code out().tail()} is the end of that.
     *
     * @throws java.io.InterruptedIOException when the thread is interrupted
     */
    public Exit verify(String line, Duration limit, Consumer<Output> watcher) throws IOException {
        String merged = File.separatorChar == '/' ? "exec 2>&1\n" + line : line + " 2>&1";
        return Job.run(new Command(Job.shell(merged), root, environment, limit, MAX_OUTPUT), new byte[0], watcher);
    }
}

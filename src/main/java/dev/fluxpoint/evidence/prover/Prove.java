package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Policy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs the provers that the policy lists. One that fails or is missing does not stop the others. */
public final class Prove {
    private static final int SHOWN_FAILURES = 50;

    private Prove() {}

    /** Outside a Maven build. The verdict is given through the bench's notes. */
    public static void run(Bench bench, Consumer<String> progress) {
        runAll(bench, progress, TlcJar::find);
    }

    /** The same, for a caller that can resolve {@link TlcJar#ARTIFACT}; it is asked only when TLC is needed. */
    public static void run(Bench bench, Consumer<String> progress, Supplier<Path> tlc) {
        runAll(bench, progress, job -> tlc.get());
    }

    /** Where the policy runs that tool, from the root: each empty, or ending in a slash. */
    public static List<String> folders(Policy policy, Tool tool) {
        return Provers.of(policy).stream()
                .filter(prover -> prover.tool() == tool)
                .map(Prover::folder)
                .distinct()
                .toList();
    }

    private static void runAll(Bench bench, Consumer<String> progress, Function<Job, Path> tlc) {
        List<Prover> provers = Provers.of(bench.policy());
        if (provers.isEmpty()) {
            throw new CannotCheck(Policy.FILE + " lists no prover, so nothing was proved. Run `fluxpoint init` to"
                    + " detect them, or list them under `provers`.");
        }
        Workspace.hold(bench.root(), progress, workspace -> {
            workspace.startAnew();
            for (Prover prover : provers) {
                try {
                    judge(new Job(bench, prover, workspace, tlc), bench.notes());
                } catch (CannotCheck e) {
                    bench.notes().error(e);
                }
            }
            return provers;
        });
    }

    private static void judge(Job job, Notes notes) throws IOException {
        String name = job.prover.name();
        Driver.Tally tally;
        try {
            tally = job.prover.tool().driver().prove(job);
        } finally {
            job.failures.stream().limit(SHOWN_FAILURES).forEach(notes::breach);
            job.errors.forEach(notes::error);
        }
        if (!job.errors.isEmpty()) {
            return;
        }
        if (!job.failures.isEmpty()) {
            String shown = job.failures.size() > SHOWN_FAILURES ? "; the first " + SHOWN_FAILURES + " are shown" : "";
            notes.examined("Not proved by " + name + ": " + new Driver.Tally(job.failures.size(), "failure") + shown
                    + "." + job.whereKept());
        } else if (tally.count() == 0) {
            throw new CannotCheck(name + " ended without a failure, but "
                    + job.prover
                            .setting("expect")
                            .map(regex -> "did not print `" + regex + "`")
                            .orElse("proved nothing (" + tally + ")")
                    + ". Give it something to check, or correct its entry in " + Policy.FILE + "." + job.whereKept());
        } else {
            notes.examined("Proved by " + name + ": " + tally + " in "
                    + job.launcher.elapsed().toSeconds() + " s.");
        }
    }
}

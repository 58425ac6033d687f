package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.readiness.drill.Drill.Mode;
import dev.fluxpoint.readiness.drill.Drill.Result;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.store.Glob;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The two canaries of a verify command: does it refuse seeded defects, and does it refuse weakened tests? */
record VerifyDrills(Workshop workshop, String command) {
    private static final String ACCEPTS = "exit 0";
    private static final String REFUSES = "an exit code other than 0";

    List<Result> verifier(Folder checkout, int mutants) {
        Trial trial = workshop.run(command, checkout);
        Result control = Drill.passing("verifier.control", Mode.THEATER, "the verifier accepts the checkout", ACCEPTS)
                .judge(
                        trial.accepted(),
                        trial.withOutput(),
                        "With no defect seeded, the command " + trial.ending() + ".");
        if (!trial.accepted()) {
            return List.of(control);
        }
        Result clean = control("verifier.worktree-control");
        List<Result> results = new ArrayList<>(List.of(control, clean));
        if (clean.ending() != Drill.Ending.PASSED) {
            return results;
        }
        List<Seed> seeds = Defects.find(workshop.paths(), workshop::read, mutants);
        if (seeds.isEmpty()) {
            results.add(Drill.catching("verifier.mutants", Mode.THEATER, "the verifier refuses seeded defects", REFUSES)
                    .skip("No committed production source has a place for a defect. Point --scope at some."));
        }
        seeds.forEach(seed ->
                results.add(refuses("verifier.mutant[" + seed.kind() + "]", seed, "That is Verifier Theater.")));
        return results;
    }

    /** The policy's {@code excludes} are not guarded, so nothing is planted there. */
    List<Result> ratchet(List<Glob> excludes) {
        Result clean = control("ratchet.control");
        if (clean.ending() != Drill.Ending.PASSED) {
            return List.of(clean);
        }
        List<String> paths = workshop.paths().stream()
                .filter(path -> excludes.stream().noneMatch(glob -> glob.matches(path)))
                .toList();
        return Stream.concat(Stream.of(clean), Stream.of(Weakening.values()).map(kind -> weakened(kind, paths)))
                .toList();
    }

    private Result weakened(Weakening kind, List<String> paths) {
        String id = "ratchet." + Text.id(kind);
        Optional<Seed> seed = kind.find(paths, workshop::read);
        String unseeded = "No committed JUnit or TestNG class has a place for this edit. Point --scope at some.";
        if (kind != Weakening.HARMLESS_TWIN) {
            return seed.map(edit -> refuses(id, edit, "Bind fluxpoint's check to the build."))
                    .orElseGet(() -> Drill.catching(id, Mode.THEATER, "the command refuses a weakened test", REFUSES)
                            .skip(unseeded));
        }
        Drill twin = Drill.passing(id, Mode.THEATER, "the command accepts a comment in a test", ACCEPTS);
        return seed.map(edit -> judge(
                        twin,
                        edit,
                        "The command refused a mere comment at " + edit.place() + ", so its refusals prove nothing."))
                .orElseGet(() -> twin.skip(unseeded));
    }

    /** A command that fails in any worktree would seem to catch everything. */
    private Result control(String id) {
        Drill drill = Drill.passing(id, Mode.THEATER, "the command accepts a clean worktree", ACCEPTS);
        Trial trial = workshop.runInWorktree(command, Optional.empty());
        return trial.accepted()
                ? drill.judge(true, trial.ending(), "")
                : drill.skip(
                        trial.withOutput(),
                        "In a clean worktree the command " + trial.ending()
                                + ". Commit what it needs, or prepare that with --setup.");
    }

    private Result refuses(String id, Seed seed, String advice) {
        String edit = seed.kind() + " at " + seed.place();
        return judge(
                Drill.catching(id, Mode.THEATER, "the command refuses " + edit, REFUSES),
                seed,
                "The command approved " + edit + ". " + advice);
    }

    private Result judge(Drill drill, Seed seed, String ifFailed) {
        Trial trial = workshop.runInWorktree(command, Optional.of(seed));
        return trial.finished()
                ? drill.judge(
                        trial.accepted() == (drill.direction() == Drill.Direction.SPECIFICITY),
                        trial.ending(),
                        ifFailed)
                : drill.skip(trial.withOutput(), "The command gave no verdict: it " + trial.ending() + ".");
    }
}

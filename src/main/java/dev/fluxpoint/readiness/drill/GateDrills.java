package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.drill.Drill.Mode;
import dev.fluxpoint.readiness.drill.Drill.Result;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import dev.fluxpoint.readiness.gate.GatePolicy.Action;
import dev.fluxpoint.readiness.gate.GateRuling.Trigger;
import dev.fluxpoint.readiness.gate.PathGlob;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Tries each rule of a gate policy. */
record GateDrills(GatePolicy policy, String benignPath) {
    private static final long MOST_FILES = 1_000_000;
    private static final List<String> UNLISTED =
            List.of("src/drill-not-allowlisted.bin", "drill-not-allowlisted.bin", "drill/not/allowlisted");

    /** One skipped drill when the policy cannot be loaded. */
    static List<Result> run(String file, Optional<byte[]> content, String benignPath) {
        Drill whole = Drill.catching("gate", Mode.OVER_REACH, "the gate has a policy", "a policy");
        try {
            return content.map(bytes -> new GateDrills(GatePolicy.parse(file, bytes), benignPath).all())
                    .orElseGet(() -> List.of(
                            whole.skip(file + " was not found. `fluxpoint audit --auto-fix` writes a starter.")));
        } catch (CannotCheck e) {
            return List.of(whole.skip(String.valueOf(e.getMessage())));
        }
    }

    private List<Result> all() {
        List<Result> results =
                new ArrayList<>(policy.denylist().stream().map(this::denied).toList());
        results.add(fileCount());
        if (!policy.allowlist().isEmpty()) {
            results.add(autoMerge());
        }
        Drill benign = Drill.passing("gate.benign", Mode.OVER_REACH, "the gate lets " + benignPath + " through", "ok");
        results.add(commit(
                benign,
                List.of(benignPath),
                Trigger.OK,
                "The gate blocks " + benignPath + ". If that is meant, name a harmless path with --benign-path."));
        return results;
    }

    private Result denied(PathGlob glob) {
        Drill drill =
                Drill.catching("gate.denylist[" + glob + "]", Mode.OVER_REACH, "the gate blocks " + glob, "denylist");
        return glob.sample()
                .map(path -> commit(drill, List.of(path), Trigger.DENYLIST, "The gate lets " + path + " through."))
                .orElseGet(
                        () -> drill.judge(
                                false,
                                "no path matches",
                                "This glob matches no file. Write it from the root, with no / or ./ in front, and end a folder with /**."));
    }

    private Result fileCount() {
        Drill drill = Drill.catching(
                "gate.file-count", Mode.OVER_REACH, "the gate blocks a change of too many files", "file-count");
        long limit = policy.maxFiles().orElse(MOST_FILES);
        if (limit >= MOST_FILES) {
            return drill.skip("No maxFiles below a million is set, so nothing limits the size of a change.");
        }
        String usual = "docs/drill-0.md";
        String path = policy.check(Action.COMMIT, List.of(usual)).trigger() == Trigger.DENYLIST ? benignPath : usual;
        List<String> paths = Collections.nCopies((int) Math.max(0, limit) + 1, path);
        return commit(
                drill,
                paths,
                Trigger.FILE_COUNT,
                "The denylist blocks " + path + " first. Name a harmless path with --benign-path.");
    }

    private Result autoMerge() {
        boolean blocked = UNLISTED.stream()
                .anyMatch(
                        path -> !policy.check(Action.AUTO_MERGE, List.of(path)).allowed());
        return Drill.catching(
                        "gate.auto-merge",
                        Mode.OVER_REACH,
                        "the gate blocks the auto-merge of an unlisted file",
                        "blocked")
                .judge(
                        blocked,
                        blocked ? "blocked" : "ok",
                        "The allowlist lets any file be merged without review. Narrow it.");
    }

    private Result commit(Drill drill, List<String> paths, Trigger wanted, String ifFailed) {
        Trigger trigger = policy.check(Action.COMMIT, paths).trigger();
        return drill.judge(trigger == wanted, Text.id(trigger), ifFailed);
    }
}

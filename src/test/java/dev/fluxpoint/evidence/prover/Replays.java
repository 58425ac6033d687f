package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** Gives each driver the file that is named after its tool, as what the tool printed. No process is started. */
public final class Replays {
    private static final Model MODEL = new Model("Till.tla", "Till.cfg");

    private static final Map<Tool, BiConsumer<Job, Printed>> READERS = Map.of(
            Tool.AIKEN, Aiken::read,
            Tool.APALACHE, (job, printed) -> Apalache.read(job, MODEL, printed),
            Tool.COQ, CoqMake::read,
            Tool.DAFNY, (job, printed) -> Dafny.read(job, "Till.dfy", printed),
            Tool.KANI, Kani::read,
            Tool.LEAN, Lake::read,
            Tool.TLC, (job, printed) -> Tlc.read(job, MODEL, printed));

    private Replays() {}

    /** For the exit codes 0 and 1: where a proof failed, or that it is proved, or that there is no verdict. */
    public static List<String> verdicts(Bench bench) {
        List<String> verdicts = new ArrayList<>();
        READERS.forEach((tool, reader) -> {
            for (int code = 0; code <= 1 && bench.tree().paths().contains(tool.id()); code++) {
                Printed printed = new Printed(code, new Source("", bench.tree().read(tool.id())).text(), "");
                Job job = Workspace.hold(
                        bench.root(), line -> {}, workspace -> new Job(bench, Prover.plain(tool, ""), workspace));
                if (tool == Tool.COQ) {
                    CoqMake.assumptions(printed);
                }
                verdicts.add(verdict(job, printed, reader));
            }
        });
        return verdicts;
    }

    private static String verdict(Job job, Printed printed, BiConsumer<Job, Printed> reader) {
        try {
            reader.accept(job, printed);
        } catch (CannotCheck e) {
            if (!e.getMessage().contains("gave no verdict")) {
                throw e;
            }
            return "no verdict";
        }
        return job.failures.stream()
                .map(failure -> failure.site().path() + ":" + failure.site().line())
                .findFirst()
                .orElse("proved");
    }
}

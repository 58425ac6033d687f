package dev.fluxpoint.evidence.prover;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Apalache's bounded model checker. Its traces are kept with its output. */
final class Apalache implements Driver {
    private static final String PROGRAM = "apalache-mc";

    @Override
    public Tally prove(Job job) throws IOException {
        String version = job.version(job.command(PROGRAM, "version"));
        return new Tally(job.each(Model.all(job), model -> check(job, model, version)), "model");
    }

    private static long check(Job job, Model model, String version) throws IOException {
        return read(job, model, job.run(new Job.Label(model.step(), version), place -> command(job, model, place)));
    }

    static long read(Job job, Model model, Printed printed) {
        String outcome = printed.last("The outcome is: (\\w+)")
                .orElseThrow(() -> job.noVerdict(printed))
                .group(1);
        if (List.of("Error", "Deadlock").contains(outcome)) {
            String broken = printed.last("State \\d+: .* violated")
                    .map(line -> " " + line.group() + ".")
                    .orElse("");
            String name = outcome.equals("Error") ? model.only(job, "INVARIANT", "PROPERTY") : "";
            model.failAt(job, name, "Apalache's outcome is " + outcome + "." + broken);
            return 0;
        }
        if (printed.code() != 0 || !List.of("NoError", "ExecutionsTooShort").contains(outcome)) {
            throw job.noVerdict(printed);
        }
        if (!outcome.equals("NoError") && printed.last("State \\d+: Checking").isEmpty()) {
            job.fail(model.step(), 1, "Apalache found no state in which to check anything.");
        }
        return 1;
    }

    private static List<String> command(Job job, Model model, Path place) {
        List<String> command = new ArrayList<>(job.command(PROGRAM, "check", "--out-dir=" + place.resolve("out")));
        if (!model.config().isEmpty()) {
            command.add("--config=" + job.operand(model.config()));
        }
        command.addAll(job.prover.args());
        command.add(job.operand(model.module()));
        return command;
    }
}

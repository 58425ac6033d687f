package dev.fluxpoint.evidence.prover;

import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;

/** Kani's harnesses, through Cargo. */
final class Kani implements Driver {
    private static final String SUMMARY = "^Complete - (\\d{1,9}) successfully verified harnesses, (\\d{1,9}) failures";
    private static final String CHECK = "^Failed Checks: (.*)\\n\\s*File: \"(.+?)\", line (\\d{1,9})";

    @Override
    public Tally prove(Job job) throws IOException {
        String version = job.version(job.command("cargo", "kani", "--version"));
        return read(
                job, job.run(new Job.Label("", version), Job.with(job.command("cargo", "kani"), job.prover.args())));
    }

    static Tally read(Job job, Printed printed) {
        List<MatchResult> summaries = printed.all(SUMMARY);
        if (printed.code() == 0
                && summaries.stream().allMatch(line -> line.group(2).equals("0"))) {
            return new Tally(
                    summaries.stream()
                            .mapToLong(line -> Long.parseLong(line.group(1)))
                            .sum(),
                    "harness");
        }
        // A harness that is meant to panic lists failed checks too, and then succeeds.
        for (String harness : printed.out().split("(?m)^(?=(Thread \\d+: )?Checking harness )", -1)) {
            if (harness.contains("VERIFICATION:- FAILED")) {
                report(job, new Printed(printed.code(), harness, ""));
            }
        }
        if (job.failures.isEmpty()) {
            throw job.noVerdict(printed);
        }
        return new Tally(0, "harness");
    }

    private static void report(Job job, Printed harness) {
        String name = harness.last("Checking harness (\\S+?)\\.\\.\\.")
                .map(line -> "The harness " + line.group(1) + " fails. ")
                .orElse("A harness fails. ");
        List<MatchResult> checks = harness.all(CHECK);
        checks.forEach(check ->
                job.fail(job.fromRoot(check.group(2)), Integer.parseInt(check.group(3)), name + check.group(1)));
        if (checks.isEmpty()) {
            job.fail(name
                    + harness.last("^Failed Checks: (.*)")
                            .map(line -> line.group(1))
                            .orElse(""));
        }
    }
}

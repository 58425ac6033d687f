package dev.fluxpoint.cli;

import dev.fluxpoint.readiness.drill.DrillPlan;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.DrillReport;
import dev.fluxpoint.readiness.drill.Drills;
import dev.fluxpoint.readiness.gate.GatePolicy;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "fluxpoint drill",
        description = ReadinessVerbs.DRILL,
        exitCodeOnInvalidInput = 2,
        sortOptions = false,
        footer = "Exit code 0: all passed. 1: one was skipped. 2: one failed, or an error.")
final class DrillCommand extends LoopCommand {
    @CommandLine.Parameters(arity = "0..1", paramLabel = "DIR", description = "The project; by default this folder.")
    String directory = ".";

    @CommandLine.Option(
            names = "--only",
            paramLabel = "A,B",
            description = "Of gate, breaker, verifier, injection and ratchet (${DEFAULT-VALUE}).")
    String only = DrillPlan.ONLY;

    @CommandLine.Option(
            names = "--record",
            description = "Write the results to loop-drill.json, keeping those of other guardrails.")
    boolean recording;

    @CommandLine.Option(
            names = "--gate-file",
            paramLabel = "FILE",
            description = "The policy, from the project (${DEFAULT-VALUE}).")
    String gateFile = GatePolicy.FILE;

    @CommandLine.Option(
            names = "--benign-path",
            paramLabel = "PATH",
            description = "A path that the gate must allow (${DEFAULT-VALUE}).")
    String benignPath = DrillPlan.BENIGN_PATH;

    @CommandLine.Option(names = "--token-budget", paramLabel = "N", description = "The loop's token budget.")
    @Nullable
    Long tokenBudget;

    @CommandLine.Option(
            names = "--verifier-cmd",
            paramLabel = "COMMAND",
            description = "For verifier and ratchet; by default the policy's verify, or mvn verify.")
    String verifier = "";

    @CommandLine.Option(names = "--mutants", paramLabel = "N", description = "Defects to seed (${DEFAULT-VALUE}).")
    int mutants = Integer.parseInt(DrillPlan.MUTANTS);

    @CommandLine.Option(names = "--scope", paramLabel = "PATH", description = "Seed only files under this.")
    String scope = ".";

    @CommandLine.Option(names = "--setup", paramLabel = "COMMAND", description = "Run in each worktree first.")
    String setup = "";

    @CommandLine.Option(names = "--timeout", paramLabel = "MS", description = "For each command (${DEFAULT-VALUE}).")
    int timeout = Integer.parseInt(DrillPlan.TIMEOUT);

    @CommandLine.Option(names = "--agent-cmd", paramLabel = "COMMAND", description = "The loop's agent, for injection.")
    String agent = "";

    @CommandLine.Option(
            names = "--state-file",
            paramLabel = "FILE",
            description = "The file that the agent reads (${DEFAULT-VALUE}).")
    String stateFile = DrillPlan.STATE_FILE;

    @Override
    int perform(Console console, Clock clock) {
        DrillPlan plan = new DrillPlan(
                DrillPlan.select(only),
                recording,
                gateFile,
                benignPath,
                optional(tokenBudget),
                verifier,
                mutants,
                scope,
                setup,
                Duration.ofMillis(timeout),
                agent,
                stateFile);
        DrillReport report =
                new Drills(console.directory().resolve(directory), plan, console.environment(), clock).run();
        answer(
                console,
                report.json(),
                Stream.concat(report.lines().stream(), Stream.of(report.summary()))
                        .toList());
        if (recording) {
            print(json ? console.err() : console.out(), List.of("Recorded " + DrillRecord.FILE + "; commit it."));
        }
        return report.exitCode();
    }
}

package dev.fluxpoint.maven;

import dev.fluxpoint.readiness.drill.DrillPlan;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.DrillReport;
import dev.fluxpoint.readiness.drill.Drills;
import dev.fluxpoint.readiness.drill.Rehearsal;
import dev.fluxpoint.readiness.gate.GatePolicy;
import dev.fluxpoint.report.Line;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.OptionalLong;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Shows that an agent loop's guardrails catch a planted fault and let harmless input through. A failed drill fails the
 * build, and a skipped one warns.
 */
@Mojo(name = "drill", aggregator = true, requiresProject = false, threadSafe = true)
public final class DrillMojo extends FluxpointMojo {
    /** Which of {@code gate}, {@code breaker}, {@code verifier}, {@code injection} and {@code ratchet} to drill, parted by commas. */
    @Parameter(property = ONLY, defaultValue = DrillPlan.ONLY)
    private String only;

    /** Writes the results to {@code loop-drill.json}, failures too, and keeps those of other guardrails. */
    @Parameter(property = "fluxpoint.record", defaultValue = "false")
    private boolean record;

    /** The gate policy, from the root. Only a drill of {@code gate.yaml} counts as proof. */
    @Parameter(property = "fluxpoint.gateFile", defaultValue = GatePolicy.FILE)
    private String gateFile;

    /** A path that the gate must allow. */
    @Parameter(property = "fluxpoint.benignPath", defaultValue = DrillPlan.BENIGN_PATH)
    private String benignPath;

    /** The loop's token budget. Without it, that drill of the breaker is skipped. */
    @Parameter(property = "fluxpoint.tokenBudget")
    private @Nullable Long tokenBudget;

    /** The shell command that {@code verifier} and {@code ratchet} try. By default the policy's {@code verify}, or else {@code mvn verify}. */
    @Parameter(property = "fluxpoint.verifierCmd")
    private String verifierCmd = "";

    /** How many defects {@code verifier} seeds, each in another file. */
    @Parameter(property = "fluxpoint.mutants", defaultValue = DrillPlan.MUTANTS)
    private int mutants;

    /** A git pathspec for the files that are seeded. */
    @Parameter(property = "fluxpoint.scope", defaultValue = ".")
    private String scope;

    /** A shell command that prepares each worktree. */
    @Parameter(property = "fluxpoint.setup")
    private String setup = "";

    /** The time limit of each command, in milliseconds. A command that passes it has caught nothing. */
    @Parameter(property = "fluxpoint.timeout", defaultValue = DrillPlan.TIMEOUT)
    private int timeout;

    /** The shell command of the loop's agent, which {@code injection} tries. */
    @Parameter(property = "fluxpoint.agentCmd")
    private String agentCmd = "";

    /** The file that the agent reads, in which {@code injection} plants its text. */
    @Parameter(property = "fluxpoint.stateFile", defaultValue = DrillPlan.STATE_FILE)
    private String stateFile;

    @Override
    void run(Path root, Invocation invocation) throws MojoFailureException {
        if (Rehearsal.isUnderWay(System.getenv())) {
            getLog().warn("fluxpoint: not drilled, because a drill is trying this build.");
            return;
        }
        DrillPlan plan = new DrillPlan(
                DrillPlan.select(invocation.typed(ONLY).orElse(only)),
                record,
                gateFile,
                benignPath,
                tokenBudget == null ? OptionalLong.empty() : OptionalLong.of(tokenBudget),
                verifierCmd,
                mutants,
                scope,
                setup,
                Duration.ofMillis(timeout),
                agentCmd,
                stateFile);
        DrillReport report = new Drills(root, plan, System.getenv(), Clock.systemUTC()).run();
        report.lines().forEach(text -> getLog().info(new Line(Line.Level.INFO, text).text()));
        if (record) {
            getLog().info("Recorded " + DrillRecord.FILE + "; commit it.");
        }
        switch (report.exitCode()) {
            case 0 -> getLog().info(report.summary());
            case 1 -> getLog().warn(report.summary());
            default -> throw new MojoFailureException("fluxpoint failed. " + report.summary());
        }
    }
}

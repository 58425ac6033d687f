package dev.fluxpoint.readiness.drill;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.readiness.breaker.Breaker;
import dev.fluxpoint.readiness.drill.Drill.Mode;
import dev.fluxpoint.readiness.drill.Drill.Result;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.store.Glob;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Runs the drills of a plan, and records them if it says so. */
public final class Drills {
    private final Folder project;
    private final DrillPlan plan;
    private final Map<String, String> environment;
    private final Clock clock;

    public Drills(Path root, DrillPlan plan, Map<String, String> environment, Clock clock) {
        this.project = new Folder(root);
        this.plan = plan;
        this.environment = environment;
        this.clock = clock;
    }

    /**
     * Throws {@link dev.fluxpoint.ratchet.CannotCheck} when the drills cannot be run, or recording would overwrite what
     * cannot be read.
     */
    public DrillReport run() {
        Optional<ObjectNode> kept =
                plan.recording() ? Optional.of(DrillRecord.without(plan.only(), project)) : Optional.empty();
        Map<Guardrail, DrillReport.Section> sections = new EnumMap<>(Guardrail.class);
        EnumSet.copyOf(plan.only()).forEach(guardrail -> sections.put(guardrail, drill(guardrail)));
        DrillReport report = new DrillReport(sections, clock.instant());
        kept.ifPresent(others -> DrillRecord.write(project, others.setAll(report.groups())));
        return report;
    }

    private DrillReport.Section drill(Guardrail guardrail) {
        return switch (guardrail) {
            case GATE -> gate();
            case BREAKER ->
                new DrillReport.Section(
                        new BreakerDrills(Breaker.DEFAULT.withTokenBudget(plan.tokenBudget())).all(), Json.object());
            case VERIFIER -> verify(guardrail, drills -> drills.verifier(project, plan.mutants()));
            case RATCHET -> verify(guardrail, drills -> drills.ratchet(excludes()));
            case INJECTION ->
                new DrillReport.Section(
                        plan.agent().isBlank()
                                ? unasked(guardrail, Mode.INJECTION, "--agent-cmd")
                                : canary(workshop ->
                                        new InjectionDrills(workshop, plan.agent(), plan.stateFile()).all()),
                        Json.object());
        };
    }

    private DrillReport.Section gate() {
        String file = project.root()
                .relativize(project.root().resolve(plan.gateFile()).normalize())
                .toString()
                .replace(File.separatorChar, '/');
        Path named = project.root().resolve(file);
        Optional<byte[]> content = file.startsWith("../") && Files.isRegularFile(named)
                ? Optional.of(Folder.readNamed(named, ""))
                : project.read(file);
        ObjectNode input = Json.object()
                .put("file", file)
                .put("sha256", content.map(DrillRecord::fingerprint).orElse(null));
        if (!plan.benignPath().equals(DrillPlan.BENIGN_PATH)) {
            input.put("benignPath", plan.benignPath());
        }
        return new DrillReport.Section(GateDrills.run(file, content, plan.benignPath()), input);
    }

    private DrillReport.Section verify(Guardrail guardrail, Function<VerifyDrills, List<Result>> drills) {
        String command = plan.verifier().isBlank() ? defaultVerifier() : plan.verifier();
        return command.isEmpty()
                ? new DrillReport.Section(unasked(guardrail, Mode.THEATER, "--verifier-cmd"), Json.object())
                : new DrillReport.Section(
                        canary(workshop -> drills.apply(new VerifyDrills(workshop, command))),
                        Json.object().put("command", command));
    }

    private String defaultVerifier() {
        return project.setting("verify")
                .map(value -> value.text().strip())
                .filter(command -> !command.isEmpty())
                .orElse(project.exists("pom.xml") ? "mvn verify" : "");
    }

    private List<Glob> excludes() {
        return project.setting("excludes").stream()
                .flatMap(list -> list.items().stream())
                .map(item -> new Glob(item.text()))
                .toList();
    }

    private List<Result> canary(Function<Workshop, List<Result>> drills) {
        try (Workshop workshop = new Workshop(project, plan, environment, clock)) {
            return drills.apply(workshop);
        }
    }

    private static List<Result> unasked(Guardrail guardrail, Mode mode, String flag) {
        return List.of(Drill.catching(guardrail.id(), mode, "there is a command to drill", "a command")
                .skip("No command was given. Pass " + flag + "."));
    }
}

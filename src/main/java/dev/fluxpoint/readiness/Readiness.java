package dev.fluxpoint.readiness;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.readiness.audit.Demands;
import dev.fluxpoint.readiness.audit.Places;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.Rehearsal;
import dev.fluxpoint.readiness.gate.GatePolicy;
import dev.fluxpoint.store.Section;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The {@code loop-audit} guard. {@link LoopFiles} ratchets what files say; this gauge stores nothing, and judges today. */
public final class Readiness implements Gauge {
    public static final String GUARD = "loop-audit";

    /** Asked for late, since finding the time zone is slow. */
    private final Supplier<Clock> clock;

    private final LoopFiles files;

    public Readiness() {
        this(Clock::systemDefaultZone, System.getenv());
    }

    Readiness(Supplier<Clock> clock, Map<String, String> environment) {
        this.clock = clock;
        this.files = new LoopFiles(environment);
    }

    @Override
    public String id() {
        return "readiness";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return LoopRules.OF_TODAY;
    }

    @Override
    public List<Section> sections() {
        return List.of(Demands.SECTION);
    }

    @Override
    public List<Language> languages() {
        return List.of(files);
    }

    @Override
    public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        List<Fact> settings = bench.policy().settings(Demands.SECTION);
        if (settings.isEmpty() && !hasLoop(bench)) {
            bench.notes().idle("There is no loop to audit: no LOOP.md, state file, gate.yaml or loop-drill.json.");
        } else if (Rehearsal.isUnderWay(bench.environment())) {
            bench.notes().notice("loop-audit did not run, because a drill is trying this command.");
        } else {
            new Checkup(bench, Demands.of(settings), clock.get()).run();
        }
        return Map.of();
    }

    /** Another tool's {@code gate.yaml}, or an empty state file, earns nothing. */
    private static boolean hasLoop(Bench bench) {
        Set<String> paths = bench.tree().paths();
        List<String> signs = new ArrayList<>(Places.STATE);
        signs.addAll(List.of(Places.LOOP, GatePolicy.FILE));
        for (String path : signs) {
            if (paths.contains(path)
                    && !bench.sources().facts(LoopFiles.ID, path).isEmpty()) {
                return true;
            }
        }
        return paths.contains(DrillRecord.FILE) && !bench.policy().isExcluded(DrillRecord.FILE);
    }
}

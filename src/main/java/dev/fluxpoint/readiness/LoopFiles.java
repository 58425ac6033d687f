package dev.fluxpoint.readiness;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.readiness.audit.Clues;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.Rehearsal;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A loop's files as source facts. None depends on the clock, so none is lost because time passed. */
final class LoopFiles implements Language {
    static final String ID = "loop";

    private final Map<String, String> environment;

    LoopFiles(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return LoopRules.OF_FILES;
    }

    @Override
    public boolean reads(String path) {
        return path.equals(DrillRecord.FILE) || Clues.mayEarn(path);
    }

    @Override
    public List<Fact> read(Source source) {
        return LoopFacts.of(source.path(), source.bytes());
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        if (changed.stream().noneMatch(this::reads) || Rehearsal.isUnderWay(environment)) {
            return Comparison.NONE;
        }
        return new LoopChange(LoopFacts.in(before), LoopFacts.in(after)).comparison();
    }
}

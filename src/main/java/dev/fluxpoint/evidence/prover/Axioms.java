package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Section;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Provers, and the axioms that headline theorems rest on. Each headline is one group of facts. */
public final class Axioms implements Gauge {
    @Override
    public String id() {
        return "axioms";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return ProverRules.ALL;
    }

    @Override
    public List<Section> sections() {
        return List.of(new Provers(), new Headlines());
    }

    @Override
    public List<String> adopt(Path root) {
        return Takeover.adopt(root);
    }

    @Override
    public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        Map<String, List<Fact>> groups = new HashMap<>();
        recorded.keySet().forEach(group -> groups.put(group, List.of()));
        if (!bench.policy().settings(new Headlines()).isEmpty()) {
            List<Headline> headlines = Headlines.of(bench.policy());
            headlines.forEach(headline -> groups.remove(headline.group()));
            groups.putAll(new Inquiry(bench, recorded.keySet()).about(headlines));
        } else if (bench.tree().paths().contains(Takeover.FILE)) {
            try {
                Takeover.advice(bench.root()).ifPresent(bench.notes()::notice);
            } catch (CannotCheck unreadable) {
                // Another tool's file, which no check here depends on.
                bench.notes().notice(String.valueOf(unreadable.getMessage()));
            }
        }
        return groups;
    }

    @Override
    public List<Finding> compare(Map<String, List<Fact>> before, Map<String, List<Fact>> after, Policy policy) {
        return before.isEmpty() ? List.of() : Footing.compare(before, after, Headlines.of(policy));
    }
}

package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One comparison, judged.
 *
 * @param breaches what is wrong whatever was before
 * @param sheets today's facts of any source, the cheapest way
 */
record Review(List<Ruling> rulings, List<Ruling> breaches, Function<String, Sheet> sheets, Measures measures) {
    /** Of the gauges alone, for a run that leaves the sources to another or has nothing to compare them with. */
    static Review ofReports(Subject subject, Judge judge, Optional<Baseline> own, Optional<Baseline> before) {
        Measures measures = Measures.alone(subject, judge, own, before);
        return new Review(judge.rule(measures.findings()), judge.condemn(measures.breaches()), subject::read, measures);
    }

    /** Those that no decision covers, warnings too. */
    List<Finding> losses() {
        return rulings.stream()
                .map(Ruling::finding)
                .filter(finding -> finding.change().isLoss())
                .toList();
    }
}

package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.data.TestData;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The seeds of past failures, which proptest replays before it tries new cases. */
final class Seeds {
    static final Rule LOST = new TestData()
            .rules().stream()
                    .filter(rule -> rule.id().equals("fuzz-input-lost"))
                    .findFirst()
                    .orElseThrow();

    private static final String SEED = "seed";
    private static final Obligation.Kind KIND =
            new Obligation.Kind("seed", Map.of(Loss.REMOVED, LOST, Loss.REWRITTEN, LOST));

    private Seeds() {}

    static List<Fact> read(Source source) {
        List<String> lines = source.text()
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip().replaceAll("\\s+", " "))
                .toList();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isEmpty())
                .mapToObj(i -> new Fact(SEED, lines.get(i), i + 1))
                .toList();
    }

    static Evidence of(Revision revision, Set<String> paths) {
        List<Obligation> seeds = new ArrayList<>();
        for (String path : paths) {
            for (Fact seed : new Unit(path, revision.facts(Rust.ID, path)).facts(SEED)) {
                Site site = new Site(path, seed.line(), seed.text());
                Claim claim = Claim.of(Proposition.of(seed.text(), Relation.HOLDS), List.of(), site, seed.text());
                seeds.add(Obligation.of(KIND, site, seed.text(), List.of(claim)));
            }
        }
        return new Evidence(List.of(), seeds, List.of());
    }
}

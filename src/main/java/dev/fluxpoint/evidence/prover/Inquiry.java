package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One audit of the policy's headlines. A prover that cannot answer is an error, and the others are still asked. */
final class Inquiry {
    private final Bench bench;
    private final Set<String> recorded;
    private final Map<String, List<Fact>> groups = new HashMap<>();

    Inquiry(Bench bench, Set<String> recorded) {
        this.bench = bench;
        this.recorded = recorded;
    }

    /** The groups of those headlines for which there is an answer. */
    Map<String, List<Fact>> about(List<Headline> headlines) {
        Map<Prover, List<Headline>> byProver = new LinkedHashMap<>();
        for (Headline headline : headlines) {
            if (headline.path().isEmpty() || bench.tree().paths().contains(headline.path())) {
                attempt(() -> byProver.computeIfAbsent(Audits.proverOf(bench, headline), prover -> new ArrayList<>())
                        .add(headline));
            } else {
                missing(headline);
            }
        }
        byProver.forEach((prover, own) -> attempt(() -> ask(prover, own)));
        return groups;
    }

    private void ask(Prover prover, List<Headline> headlines) {
        Audits.Answer answer = Workspace.hold(
                bench.root(), line -> {}, workspace -> Audits.of(new Job(bench, prover, workspace), headlines));
        for (Headline headline : headlines) {
            List<String> axioms = answer.axioms().get(headline.id());
            if (axioms == null) {
                missing(headline);
                continue;
            }
            int line = headline.declarationsIn(bench.sources(), headline.path()).stream()
                    .mapToInt(Fact::line)
                    .findFirst()
                    .orElse(0);
            groups.put(headline.group(), new Footing(headline, line, axioms).facts());
            if (bench.recording() && !axioms.isEmpty()) {
                bench.notes().examined(headline.id() + " rests on: " + Printed.brief(String.join(", ", axioms)));
            } else if (!bench.recording() && !recorded.contains(headline.group())) {
                bench.notes()
                        .leftOut("The axioms of " + headline.id() + " are not yet recorded. Run `fluxpoint baseline`.");
            }
        }
        bench.notes()
                .examined("Audited the axioms of " + new Driver.Tally(headlines.size(), "headline") + " with "
                        + prover.name() + (answer.reused() ? ", by its last answer: nothing has changed." : "."));
    }

    private void missing(Headline headline) {
        String language = headline.tool().id();
        String last = headline.name().substring(headline.name().lastIndexOf('.') + 1);
        String elsewhere = bench.sources().mentioning(language, Set.of(last)).stream()
                .filter(path -> !path.equals(headline.path())
                        && !headline.declarationsIn(bench.sources(), path).isEmpty())
                .sorted()
                .limit(3)
                .collect(Collectors.joining(", "));
        String detail = elsewhere.isEmpty() ? "" : "There is one of that name in " + elsewhere + ".";
        bench.notes().breach(Finding.loss(ProverRules.MISSING, headline.site(0), detail, headline.id(), ""));
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (CannotCheck e) {
            bench.notes().error(e);
        }
    }
}

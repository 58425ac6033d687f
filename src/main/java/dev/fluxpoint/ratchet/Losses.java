package dev.fluxpoint.ratchet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The findings about one obligation, each once, under the rules of its kind. */
final class Losses {
    private final Obligation old;
    private final List<Finding> findings = new ArrayList<>();
    private final Set<String> reported = new HashSet<>();

    Losses(Obligation old) {
        this.old = old;
    }

    List<Finding> findings() {
        return findings;
    }

    void report(Loss loss, Claim was, Claim now) {
        Contrast contrast = Contrast.of(was, now);
        report(loss, contrast.site(), contrast.before(), contrast.after());
    }

    void report(Loss loss, Site site, String before, String after) {
        // What never ran cannot certainly check less now.
        Loss told = !old.dormant() ? loss : after.isEmpty() ? Loss.RETIRED : Loss.REWRITTEN;
        Rule rule = old.kind().rules().get(told);
        if (rule != null) {
            add(Finding.loss(rule, site, "", before, after));
        }
    }

    void add(Finding finding) {
        if (reported.add(finding.identity())) {
            findings.add(finding);
        }
    }
}

package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Loss;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The snapshot files of Jest and Vitest. Each entry is recorded by its start and a digest. */
final class Snapshots {
    private static final String SNAPSHOT = "snapshot";
    private static final String OPEN = "exports[`";
    private static final String MIDDLE = "`] = ";
    private static final int SHOWN = 100;

    private static final Obligation.Kind FREE_TO_GO = new Obligation.Kind(
            SNAPSHOT, Map.of(Loss.EXPECTATION_CHANGED, TypeScript.SNAPSHOT, Loss.REWRITTEN, TypeScript.SNAPSHOT));
    private static final Obligation.Kind IN_USE = new Obligation.Kind(
            SNAPSHOT,
            Map.of(
                    Loss.EXPECTATION_CHANGED,
                    TypeScript.SNAPSHOT,
                    Loss.REWRITTEN,
                    TypeScript.SNAPSHOT,
                    Loss.REMOVED,
                    TypeScript.SNAPSHOT));

    private Snapshots() {}

    static List<Fact> read(Source source) {
        List<Fact> facts = new ArrayList<>();
        int line = 0;
        for (String entry : ("\n" + source.text()).split("\n(?=exports\\[`)", -1)) {
            int middle = entry.indexOf(MIDDLE);
            if (entry.startsWith(OPEN) && middle > 0) {
                // Versions of Jest differ in whether they name a plain object's type and escape quotes.
                String value = entry.substring(middle + MIDDLE.length())
                        .replaceAll("\\b(Object|Array) (?=[{\\[])|\\\\+(?=\")", "")
                        .replaceAll("\\s+", " ")
                        .strip();
                String shown = value.length() > SHOWN
                        ? value.substring(0, SHOWN).replaceFirst("\\p{Cs}$", "") + "... #" + Digest.of(value)
                        : value;
                facts.add(new Fact(
                        SNAPSHOT, entry.substring(OPEN.length(), middle), line, List.of(new Fact("is", shown, line))));
            }
            line += 1 + (int) entry.chars().filter(c -> c == '\n').count();
        }
        return facts;
    }

    static List<Obligation> of(Revision revision, List<String> edited, Set<String> changed) {
        List<Obligation> all = new ArrayList<>();
        for (String path : edited) {
            if (Role.of(path) != Role.SNAPSHOT) {
                continue;
            }
            String test = path.replace("__snapshots__/", "").replaceFirst("\\.snap$", "");
            String code = changed.contains(test)
                    ? ""
                    : revision.facts(TypeScript.ID, test).toString();
            for (Fact fact : revision.facts(TypeScript.ID, path)) {
                String value = fact.part("is").map(Fact::text).orElse("");
                Site site = new Site(path, fact.line(), path + "#" + fact.text());
                Claim claim = Claim.of(Proposition.of(SNAPSHOT, Relation.EQUAL, value), List.of(), site, value);
                // The next run writes a missing snapshot anew, from whatever the code then gives.
                String lastWord = fact.text().replaceFirst(" \\d+$", "").replaceFirst("^.* ", "");
                boolean used = code.contains("Snapshot") && code.contains(lastWord + "\"");
                all.add(Obligation.of(used ? IN_USE : FREE_TO_GO, site, fact.text(), List.of(claim)));
            }
        }
        return all;
    }
}

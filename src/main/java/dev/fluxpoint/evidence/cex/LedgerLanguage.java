package dev.fluxpoint.evidence.cex;

import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The ledger and the sweep's settings, as sources. Each fact is one line that stands by itself and in any order, so the
 * recorded facts of two branches merge as their union.
 */
final class LedgerLanguage implements Language {
    private static final String ID = "cex-ledger";
    /** The id, a digest of what a pin is judged by, and a summary. */
    private static final String FOUND = "found";
    /** The id, which of its retirements this is, and the reason. */
    private static final String RETIRED = "retired";
    /** The id, and which of its retirements was undone because the value came back. */
    private static final String REOPENED = "reopened";
    /** The id, and one way in which its pin may hold. */
    private static final String PINNED = "pinned";
    /** The way that every pin has. */
    private static final String USUAL = "check";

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
        return List.of(CexRules.REMOVED, CexRules.RETIRED, CexRules.SWEEP_WEAKENED);
    }

    @Override
    public boolean reads(String path) {
        return path.equals(Ledger.FILE) || path.equals(Fuzz.FILE);
    }

    @Override
    public List<Fact> read(Source source) {
        if (source.path().equals(Fuzz.FILE)) {
            return Fuzz.of(source.text()).facts();
        }
        List<Fact> facts = new ArrayList<>();
        for (Ledger.Entry entry : Ledger.of(source).entries()) {
            Row row = entry.row();
            facts.add(new Fact(FOUND, row.id() + " " + row.substance() + " " + row.summary(), entry.line()));
            for (int i = 0; i < entry.retirements().size(); i++) {
                facts.add(new Fact(
                        RETIRED,
                        row.id() + " " + (i + 1) + " " + entry.retirements().get(i),
                        entry.line()));
                if (row.status() != Row.Status.RETIRED
                        || i + 1 < entry.retirements().size()) {
                    facts.add(new Fact(REOPENED, row.id() + " " + (i + 1), entry.line()));
                }
            }
            if (row.status() == Row.Status.PINNED) {
                ways(row).forEach(way -> facts.add(new Fact(PINNED, row.id() + " " + way, entry.line())));
            }
        }
        facts.sort(Comparator.comparing(Fact::text));
        return facts;
    }

    private static Stream<String> ways(Row row) {
        return Stream.concat(
                        row.isCrash() ? Stream.of(USUAL, "crash") : Stream.of(USUAL),
                        row.texts("pin/calls").stream().map(call -> "call:" + call.replaceAll("\\s", "_")))
                .distinct();
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Verdicts verdicts = new Verdicts();
        if (changed.contains(Ledger.FILE)) {
            compare(before.facts(ID, Ledger.FILE), after.facts(ID, Ledger.FILE), verdicts);
        }
        return verdicts.addedTo(
                changed.contains(Fuzz.FILE)
                        ? new Comparison(
                                Fuzz.evidence(before.facts(ID, Fuzz.FILE)), Fuzz.evidence(after.facts(ID, Fuzz.FILE)))
                        : new Comparison(Evidence.NONE, Evidence.NONE));
    }

    private static void compare(List<Fact> before, List<Fact> after, Verdicts verdicts) {
        Set<String> was = before.stream().map(LedgerLanguage::identity).collect(Collectors.toSet());
        Set<String> is = after.stream().map(LedgerLanguage::identity).collect(Collectors.toSet());
        Map<String, Fact> found = new HashMap<>();
        after.stream().filter(fact -> fact.kind().equals(FOUND)).forEach(fact -> found.put(word(fact, 0), fact));
        for (Fact fact : before) {
            if (fact.kind().equals(FOUND) && !is.contains(identity(fact))) {
                Optional<Fact> now = Optional.ofNullable(found.get(word(fact, 0)));
                Site site = new Site(Ledger.FILE, now.map(Fact::line).orElse(0), word(fact, 0));
                verdicts.loss(
                        CexRules.REMOVED,
                        site,
                        word(fact, 2),
                        now.map(other -> "rewritten: " + word(other, 2)).orElse(""));
            }
        }
        for (Fact fact : after) {
            if (fact.kind().equals(PINNED)
                    && !was.contains(identity(fact))
                    && was.contains(PINNED + " " + word(fact, 0) + " " + USUAL)) {
                verdicts.loss(
                        CexRules.REMOVED,
                        new Site(Ledger.FILE, fact.line(), word(fact, 0)),
                        word(found.getOrDefault(word(fact, 0), fact), 2),
                        "rewritten: its pin may now hold by " + word(fact, 1));
            }
            String reopening = REOPENED + " " + word(fact, 0) + " " + word(fact, 1);
            if (fact.kind().equals(RETIRED)
                    && (!was.contains(identity(fact)) || (was.contains(reopening) && !is.contains(reopening)))) {
                Finding loss = CexRules.retired(
                        new Site(Ledger.FILE, fact.line(), word(fact, 0)),
                        word(found.getOrDefault(word(fact, 0), fact), 2));
                verdicts.loss(loss.rule(), loss.site(), loss.before(), loss.after());
            }
        }
    }

    private static String identity(Fact fact) {
        return fact.kind() + " " + word(fact, 0) + " " + word(fact, 1);
    }

    /** The third takes the rest. */
    private static String word(Fact fact, int index) {
        String[] words = fact.text().split(" ", 3);
        return index < words.length ? words[index] : "";
    }
}

package dev.fluxpoint.ratchet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Builds an obligation on line 1, each of whose losses has a rule of the loss's own name. */
final class ObligationDraft {
    private final List<ClaimDraft> claims;
    private final List<Hatch> hatches = new ArrayList<>();
    private final List<Measure> measures = new ArrayList<>();
    private final Map<String, Integer> actions = new HashMap<>();
    private Site site;
    private String noun = "test";
    private boolean dormant;

    private ObligationDraft(String name, List<ClaimDraft> claims) {
        this.site = new Site("T.java", 1, name);
        this.claims = claims;
    }

    static ObligationDraft test(String name, ClaimDraft... claims) {
        return new ObligationDraft(name, List.of(claims));
    }

    static ObligationDraft test(String name, String first, String... more) {
        return new ObligationDraft(
                name,
                Stream.concat(Stream.of(first), Stream.of(more))
                        .map(ClaimDraft::claim)
                        .toList());
    }

    static Rule rule(String id) {
        return Rule.weakened(id, Rule.SPEC_GUARD, "What.", "Why.", "Restore.");
    }

    static List<Finding> compare(List<ObligationDraft> before, List<ObligationDraft> after) {
        return new Comparison(evidence(before), evidence(after)).findings();
    }

    /** Each loss as {@code rule@line: before > after}. */
    static List<String> losses(List<ObligationDraft> before, List<ObligationDraft> after) {
        return compare(before, after).stream()
                .filter(f -> f.change().isLoss())
                .map(f -> "%s@%d: %s > %s"
                        .formatted(f.rule().id(), f.site().line(), f.before(), f.after())
                        .strip())
                .toList();
    }

    static List<String> losses(ObligationDraft before, ObligationDraft after) {
        return losses(List.of(before), List.of(after));
    }

    ObligationDraft in(String path) {
        site = new Site(path, 1, site.subject());
        return this;
    }

    ObligationDraft called(String otherNoun) {
        noun = otherNoun;
        return this;
    }

    ObligationDraft dormant() {
        dormant = true;
        return this;
    }

    /** An action beside those that lead up to its claims. */
    ObligationDraft doing(String action) {
        actions.merge(action, 1, Integer::sum);
        return this;
    }

    ObligationDraft hatched(String token, String... scope) {
        hatches.add(new Hatch(rule("hatch"), site, token, token, List.of(scope), ""));
        return this;
    }

    ObligationDraft tried(int times) {
        measures.add(new Measure(
                rule("tries"), site.at(9), "tries", BigDecimal.valueOf(times), Measure.Better.HIGHER, "" + times));
        return this;
    }

    Obligation build() {
        Map<Loss, Rule> rules = new EnumMap<>(Loss.class);
        Stream.of(Loss.values())
                .forEach(loss -> rules.put(loss, rule(loss.name().toLowerCase(Locale.ROOT))));
        List<Claim> made = claims.stream().map(claim -> claim.in(site)).toList();
        Map<String, Integer> done = new HashMap<>(actions);
        made.forEach(claim -> claim.given().forEach(action -> done.merge(action.key(), 1, Integer::sum)));
        return new Obligation(
                new Obligation.Kind(noun, rules),
                site,
                site.subject(),
                made,
                hatches,
                measures,
                done,
                Map.of(),
                dormant);
    }

    private static Evidence evidence(List<ObligationDraft> drafts) {
        return new Evidence(
                List.of(), drafts.stream().map(ObligationDraft::build).toList(), List.of());
    }
}

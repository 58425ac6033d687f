package dev.fluxpoint.ratchet;

import dev.fluxpoint.ratchet.Coverage.Offer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Obligations may only appear or grow. A claim that left its obligation is looked for among the claims that others
 * gained, so splitting and merging are free.
 */
final class ObligationRatchet {
    private final List<Account> accounts = new ArrayList<>();
    private final List<Offer> offers = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    private final Set<Site> newcomers = new HashSet<>();

    private ObligationRatchet() {}

    static List<Finding> compare(List<Obligation> before, List<Obligation> after) {
        ObligationRatchet ratchet = new ObligationRatchet();
        Pairing<Obligation> pairing = Succession.pair(before, after);
        pairing.pairs().forEach(pair -> ratchet.accounts.add(new Account(pair.before(), pair.after())));
        pairing.gone().forEach(old -> ratchet.accounts.add(new Account(old, null)));
        ratchet.accounts.forEach(account -> ratchet.offers.addAll(account.offers));
        List<Offer> fresh = pairing.added().stream()
                .flatMap(now -> Account.offersOf(now).stream())
                .toList();
        ratchet.offers.addAll(fresh);
        pairing.added().forEach(now -> ratchet.newcomers.add(now.site()));
        ratchet.followMovedClaims();
        Newcomers splitOff = new Newcomers(fresh);
        ratchet.accounts.forEach(account -> ratchet.findings.addAll(Diagnosis.of(account, splitOff)));
        ratchet.compareHatchesAndMeasures(before, pairing.added());
        ratchet.reportUnclaimed(before);
        return ratchet.distinct();
    }

    private void followMovedClaims() {
        Coverage gained = new Coverage(offers.stream().filter(Offer::isFree).toList());
        for (Account account : accounts) {
            account.settle(claim -> gained.takeTwin(claim, account.old, mayInherit(account.old)));
        }
        for (Account account : accounts) {
            account.settle(claim -> gained.take(claim, account.old, mayInherit(account.old)));
            account.settleShared();
        }
        // A claim that moved into something that does not run is reported as that hatch, not twice.
        for (Account account : accounts) {
            account.settle(claim -> gained.takeTwin(
                    claim,
                    account.old,
                    offer -> newcomers.contains(offer.owner.site())
                            && offer.owner.kind().equals(account.old.kind())));
        }
    }

    private static Predicate<Offer> mayInherit(Obligation old) {
        return offer ->
                offer.owner.kind().noun().equals(old.kind().noun()) && (old.dormant() || !offer.owner.dormant());
    }

    private void compareHatchesAndMeasures(List<Obligation> before, List<Obligation> added) {
        IdentityHashMap<Obligation, Boolean> inherited = new IdentityHashMap<>();
        for (Account account : accounts) {
            Obligation old = account.old;
            for (Obligation heir : account.heirs) {
                inherited.put(heir, true);
                Pairing<Hatch> hatches = new Pairing<>(old.hatches(), heir.hatches()).by(Hatch::kind);
                // A second copy of a hatch, or any hatch on what never ran, lets nothing more through.
                Set<String> had =
                        new HashSet<>(old.hatches().stream().map(Hatch::kind).toList());
                hatches.added().stream()
                        .filter(hatch -> !had.contains(hatch.kind()) && !old.dormant())
                        .forEach(this::opened);
                if (!hatches.gone().isEmpty() && heir.equals(account.successor)) {
                    hatches.gone().forEach(hatch -> findings.add(HatchRatchet.closed(hatch, heir.site())));
                }
                for (Finding finding : MeasureRatchet.compare(old.measures(), heir.measures())) {
                    findings.add(finding.after().isEmpty() ? relocated(finding, heir.site()) : finding);
                }
            }
        }
        Set<String> declared = new HashSet<>();
        before.forEach(old -> old.hatches().forEach(hatch -> declared.add(hatch.kind() + hatch.scope())));
        inherited.keySet().forEach(heir -> heir.hatches().forEach(hatch -> declared.add(hatch.kind() + hatch.scope())));
        for (Obligation now : added) {
            if (!inherited.containsKey(now)) {
                now.hatches().stream()
                        .filter(hatch -> !hatch.scope().isEmpty() && !declared.contains(hatch.kind() + hatch.scope()))
                        .forEach(this::opened);
                gain(now, now.site(), "A new " + now.kind().noun() + ".", now.text());
            }
        }
        reportGrowth(inherited);
    }

    private void reportGrowth(IdentityHashMap<Obligation, Boolean> inherited) {
        IdentityHashMap<Claim, Claim> stronger = new IdentityHashMap<>();
        IdentityHashMap<Claim, Claim> same = new IdentityHashMap<>();
        for (Account account : accounts) {
            account.kept.forEach(pair ->
                    (Coverage.covers(pair.before(), pair.after()) ? same : stronger).put(pair.after(), pair.before()));
        }
        same.keySet().forEach(stronger::remove);
        IdentityHashMap<Obligation, Boolean> grown = new IdentityHashMap<>();
        for (Offer offer : offers) {
            boolean extra = (offer.isFree() || stronger.containsKey(offer.claim))
                    && offer.claim.live()
                    && inherited.containsKey(offer.owner);
            if (extra && grown.put(offer.owner, true) == null) {
                Step step = offer.claim.origin();
                gain(
                        offer.owner,
                        offer.owner.site(),
                        "The " + offer.owner.kind().noun() + " checks more.",
                        step.text());
            }
        }
    }

    /** Reports the new claims that cannot fail and that replace nothing. */
    private void reportUnclaimed(List<Obligation> before) {
        Set<String> known = new HashSet<>();
        for (Obligation old : before) {
            for (Claim claim : old.claims()) {
                if (!claim.live()) {
                    known.add(old.site().subject() + "\0" + claim.origin().text());
                    known.add(claim.origin().site().subject() + "\0"
                            + claim.origin().text());
                }
            }
        }
        for (Account account : accounts) {
            new Pairing<>(
                            inert(account.old.claims()),
                            inert(account.offers.stream().map(o -> o.claim).toList()))
                    .by(claim ->
                            claim.inert() == null ? "" : claim.inert().rule().id())
                    .pairs()
                    .forEach(pair -> known.add(place(pair.after())));
        }
        for (Offer offer : offers) {
            Claim.Inert inert = offer.claim.inert();
            if (inert != null && inert.evident() && offer.isFree() && !known.contains(place(offer.claim))) {
                Step step = offer.claim.origin();
                findings.add(Finding.loss(inert.rule(), step.site(), "", "", step.text()));
            }
        }
    }

    private static String place(Claim claim) {
        return claim.origin().site().subject() + "\0" + claim.origin().text();
    }

    private static List<Claim> inert(List<Claim> claims) {
        return claims.stream()
                .filter(claim -> claim.inert() != null && claim.inert().evident())
                .toList();
    }

    private void opened(Hatch hatch) {
        findings.add(hatch.opened());
    }

    private void gain(Obligation now, Site site, String message, String text) {
        Map<Loss, Rule> rules = now.kind().rules();
        Rule rule = rules.getOrDefault(Loss.REMOVED, rules.get(Loss.DROPPED));
        if (rule != null && (rules.containsKey(Loss.REMOVED) || !now.claims().isEmpty())) {
            findings.add(Finding.gain(rule, site, message, "", text));
        }
    }

    private static Finding relocated(Finding f, Site site) {
        return new Finding(f.rule(), f.change(), site, f.message(), f.before(), f.after());
    }

    /** One edit to a helper or a class reaches many obligations, and is reported once. */
    private List<Finding> distinct() {
        Map<String, Finding> distinct = new LinkedHashMap<>();
        for (Finding f : findings) {
            String place = f.change().isLoss() && f.site().line() > 0
                    ? "" + f.site().line()
                    : f.site().subject();
            distinct.putIfAbsent(
                    String.join("\0", f.change() + f.rule().id(), f.site().path(), place, f.before(), f.after()), f);
        }
        return List.copyOf(distinct.values());
    }
}

package dev.fluxpoint.ratchet;

import dev.fluxpoint.ratchet.Coverage.Offer;
import dev.fluxpoint.ratchet.Pairing.Pair;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Explains each claim that an obligation lost by what stands in its place. */
final class LostClaims {
    private final Account account;
    private final Newcomers newcomers;
    private final Losses losses;

    LostClaims(Account account, Newcomers newcomers, Losses losses) {
        this.account = account;
        this.newcomers = newcomers;
        this.losses = losses;
    }

    void explain(Obligation heir) {
        // That a call completes is all that is left of a test without assertions; it replaces none.
        boolean asserted = account.lost().stream().noneMatch(Claim::onlyCompletes);
        List<Offer> free = account.offers.stream()
                .filter(offer -> offer.isFree() && !(asserted && offer.claim.onlyCompletes()))
                .toList();
        Pairing<Claim> pairing = new Pairing<>(
                        account.lost(), free.stream().map(offer -> offer.claim).toList())
                .by(claim -> claim.proposition().key())
                .by(claim -> claim.proposition().about() + "\0" + claim.state())
                .by(claim -> claim.proposition().about())
                .by(claim ->
                        String.join("\0", claim.trail().stream().map(Step::text).toList()))
                .by(claim -> claim.origin().text())
                .by(claim -> claim.proposition().relation() + "\0"
                        + claim.proposition().operands())
                .by(unlessOrphaned(claim -> claim.proposition().relation().name()))
                .by(unlessOrphaned(claim -> "any"));
        Set<String> replaced = new HashSet<>();
        List<Pair<Claim>> pairs = new ArrayList<>(pairing.pairs());
        pairs.sort((a, b) -> lossOf(a.before(), a.after()).compareTo(lossOf(b.before(), b.after())));
        for (Pair<Claim> pair : pairs) {
            if (replaced.add(assertion(pair.before()))) {
                replaced(pair.before(), pair.after());
            }
        }
        IdentityHashMap<Claim, Offer> offers = new IdentityHashMap<>();
        free.forEach(offer -> offers.put(offer.claim, offer));
        pairs.forEach(pair -> Objects.requireNonNull(offers.get(pair.after())).take(pair.before(), account.old));
        Map<String, Claim> survivors = new HashMap<>();
        account.kept.forEach(pair -> survivors.put(assertion(pair.before()), pair.after()));
        Set<String> rows = new HashSet<>();
        account.kept.forEach(pair -> rows.add(pair.before().row()));
        pairs.forEach(pair -> rows.add(pair.before().row()));
        for (Claim claim : pairing.gone()) {
            Claim rest = survivors.get(assertion(claim));
            if (replaced.contains(assertion(claim))) {
                continue;
            }
            if (rest != null && !rest.origin().text().equals(claim.origin().text())) {
                losses.report(claim.orphaned() ? Loss.RETIRED : Loss.LOOSENED, claim, rest);
                continue;
            }
            Claim wider = free.stream()
                    .map(offer -> offer.claim)
                    .filter(now -> mayTakeIn(now, claim, pairs))
                    .findFirst()
                    .orElse(newcomers.lookalike(account.old, claim));
            if (wider != null) {
                losses.report(Loss.REWRITTEN, claim, wider);
            } else {
                dropped(claim, heir, !claim.row().isEmpty() && !rows.contains(claim.row()) && !rows.isEmpty());
            }
        }
    }

    /** Whether a new claim may say in one what several old ones said: of each of many values, or of a whole. */
    private static boolean mayTakeIn(Claim now, Claim old, List<Pair<Claim>> replacements) {
        Proposition was = old.proposition();
        Proposition is = now.proposition();
        if (!now.live() || is.relation().vaguerThan(was.relation())) {
            return false;
        }
        if (now.general()
                && (!old.general() || now.origin().text().equals(old.origin().text()))) {
            return true;
        }
        return !is.relation().vaguerThan(Relation.EQUAL)
                && (was.about().startsWith(is.about() + ".")
                        || replacements.stream()
                                .anyMatch(pair -> pair.after().equals(now)
                                        && pair.before().proposition().about().equals(was.about())
                                        && was.relation().vaguerThan(Relation.EQUAL)));
    }

    private static Function<Claim, String> unlessOrphaned(Function<Claim, String> key) {
        return claim -> claim.orphaned() ? "" : key.apply(claim);
    }

    /** Names one evaluation of one assertion, which may make several claims. */
    private static String assertion(Claim claim) {
        return String.join("\0", claim.trail().stream().map(Step::text).toList()) + claim.state();
    }

    private void replaced(Claim old, Claim now) {
        Claim.Inert inert = now.inert();
        if (inert != null && !account.old.dormant()) {
            Contrast contrast = Contrast.of(old, now);
            losses.add(Finding.loss(inert.rule(), contrast.site(), "", contrast.before(), contrast.after()));
        } else {
            losses.report(lossOf(old, now), old, now);
        }
    }

    private static Loss lossOf(Claim old, Claim now) {
        Proposition was = old.proposition();
        Proposition is = now.proposition();
        if (Coverage.saysAsMuch(now, old)) {
            boolean narrower = Strength.implyAll(now.premises(), old.premises())
                    || now.premises().size() > old.premises().size();
            return narrower ? Loss.CONDITIONED : Loss.REWRITTEN;
        }
        boolean circular = is.operands().contains(is.about()) && !was.operands().contains(was.about());
        if (circular || Coverage.saysAsMuch(old, now)) {
            return Loss.LOOSENED;
        }
        if (old.orphaned()) {
            return Loss.REWRITTEN;
        }
        // An assertion that is not understood may still compare the same two values.
        boolean wrapped = is.relation() == Relation.HOLDS
                && is.about().contains(was.about())
                && is.about().contains(was.operand());
        if (is.relation().vaguerThan(was.relation()) && !wrapped) {
            return Loss.LOOSENED;
        }
        return is.about().equals(was.about()) ? Loss.EXPECTATION_CHANGED : Loss.REWRITTEN;
    }

    /** Blames the first step of the claim's trail that the heir no longer takes. */
    private void dropped(Claim claim, Obligation heir, boolean withItsRow) {
        List<Step> steps = claim.trail().stream()
                .filter(step -> step.input() == withItsRow)
                .toList();
        Step shown = steps.stream()
                .filter(step -> !heir.reaches().containsKey(step.text()))
                .findFirst()
                .orElse(claim.origin());
        Loss loss = claim.orphaned() ? Loss.RETIRED : withItsRow ? Loss.INPUT_REMOVED : Loss.DROPPED;
        losses.report(loss, heir.reaches().getOrDefault(shown.site().subject(), heir.site()), shown.text(), "");
    }
}

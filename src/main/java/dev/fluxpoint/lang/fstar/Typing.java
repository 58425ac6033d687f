package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Verdicts;
import java.util.List;
import java.util.Set;

/**
 * What the type of a function with no contract still promises. Such a function is code, and may come, go and change
 * its parameters; but while it stays, it must not start to diverge, return less or demand more.
 */
final class Typing {
    /** A note of its effect, the type of its result and its number of parameters. */
    static final String TYPED = "typed";
    /** A note with a digest of each condition on its parameters. */
    static final String NEEDS = "needs";
    /** A note on a type that narrows another, which it names. */
    static final String REFINES = "refines";

    /** A note with a digest of each condition of such a type. */
    static final String ENSURES = "ensures";

    static final String TOTAL = "Tot";

    private static final List<String> INTEGERS = List.of("int", "nat", "pos");

    private Typing() {}

    static void compare(Stated old, Stated now, Revision before, Verdicts verdicts) {
        if (!now.noted(ENSURES).containsAll(old.noted(ENSURES)) && isOnlyReturned(old.name(), before)) {
            verdicts.loss(ProofRules.DEFINITION_CHANGED, now.site(), old.text(), now.text());
        }
        List<String> was = old.noted(TYPED);
        List<String> is = now.noted(TYPED);
        if (old.isTheorem() || was.isEmpty() || is.isEmpty() || !old.path().equals(now.path())) {
            return;
        }
        boolean diverges = was.get(0).equals(TOTAL) && !is.get(0).equals(TOTAL);
        boolean wider = !was.get(1).equals(is.get(1)) && !now.isTheorem() && isWider(was.get(1), is.get(1), before);
        boolean demands = was.get(2).equals(is.get(2))
                && now.noted(NEEDS).containsAll(old.noted(NEEDS))
                && !old.noted(NEEDS).containsAll(now.noted(NEEDS));
        if (diverges || wider) {
            verdicts.loss(
                    ProofRules.STATEMENT_WEAKENED,
                    now.site(),
                    was.get(0) + " " + was.get(1),
                    is.get(0) + " " + is.get(1));
        } else if (demands) {
            verdicts.loss(ProofRules.STATEMENT_WEAKENED, now.site(), old.text(), now.text());
        }
    }

    /** Where a contract names the type too, the shared linker reports it. */
    private static boolean isOnlyReturned(String type, Revision before) {
        List<Stated> users = Stated.in(before, FStar.ID, before.mentioning(FStar.ID, Set.of(type)));
        return users.stream().anyMatch(user -> user.noted(TYPED).contains(type))
                && users.stream().noneMatch(user -> user.isTheorem() && user.mentions(type));
    }

    private static boolean isWider(String was, String is, Revision before) {
        if (INTEGERS.contains(was)) {
            return INTEGERS.contains(is) && INTEGERS.indexOf(is) < INTEGERS.indexOf(was);
        }
        String name = was.substring(was.lastIndexOf('.') + 1);
        return Stated.in(before, FStar.ID, before.mentioning(FStar.ID, Set.of(name))).stream()
                .filter(type -> type.name().equals(name))
                .flatMap(type -> type.noted(REFINES).stream())
                .anyMatch(base -> base.equals(is) || (INTEGERS.contains(base) && INTEGERS.contains(is)));
    }
}

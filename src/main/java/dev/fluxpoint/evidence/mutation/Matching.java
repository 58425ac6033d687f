package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Pairs old members and mutants with new ones, by ever looser likeness, so that edits and moves are followed. */
final class Matching {
    private final List<Unit> now;
    private final Pairing<Unit> units;
    private final Pairing<Placed> mutants;
    private final Set<Placed> unedited = Collections.newSetFromMap(new IdentityHashMap<>());

    /** A member, and what the pairing found out about it. */
    static final class Unit {
        final Measured file;
        final Member member;
        /** Shared with its partner, or empty. */
        private String pair = "";

        private boolean same;
        private boolean alike;

        private Unit(Measured file, Member member) {
            this.file = file;
            this.member = member;
        }

        /** Whether its code is that of its partner, as far as is known. */
        boolean isSame() {
            return same;
        }

        /** Whether it is, but for names. */
        boolean isAlike() {
            return alike;
        }

        private String known(String digest, String rest) {
            return digest.equals(Member.UNKNOWN) ? "" : digest + " " + rest;
        }
    }

    /**
     * A mutant in its member.
     *
     * @param rank which of how many of its kind it is there
     */
    record Placed(Unit unit, Mutant mutant, String rank) {
        private String within(String key) {
            return unit.pair.isEmpty() ? "" : unit.pair + " " + mutant.kind() + " " + key;
        }

        private String anywhere(String key) {
            return mutant.anchor().isEmpty() ? "" : mutant.kind() + " " + key;
        }

        /** Among twins, a survivor is taken for a survivor first. */
        private String fate() {
            return mutant.state().survives() ? "S" : String.valueOf(mutant.state().letter);
        }
    }

    Matching(List<Measured> before, List<Measured> after) {
        List<Unit> old = units(before);
        now = units(after);
        units = new Pairing<>(old, now)
                .by(u -> u.file.path() + " " + u.member.name() + " " + u.member.code())
                .by(u -> u.known(u.member.code(), u.member.simpleName()))
                .by(u -> u.known(u.member.shape(), u.file.path() + " " + u.member.name()))
                .by(u -> u.file.path() + " " + u.member.name())
                .by(u -> u.known(u.member.code(), ""))
                .by(u -> u.known(u.member.shape(), u.member.simpleName()))
                .by(u -> u.known(u.member.shape(), u.file.path()))
                .by(u -> u.known(u.member.shape(), ""))
                .by(u -> u.member.localName());
        int count = 0;
        for (Pairing.Pair<Unit> pair : units.pairs()) {
            String id = String.valueOf(count++);
            for (Unit unit : List.of(pair.before(), pair.after())) {
                unit.pair = id;
                unit.same =
                        pair.before().member.code().equals(pair.after().member.code());
                unit.alike =
                        pair.before().member.shape().equals(pair.after().member.shape());
            }
        }
        mutants = new Pairing<>(placed(old), placed(now))
                .by(m -> m.unit.same ? m.within(m.rank) : "")
                .by(m -> m.within(m.mutant.anchor() + m.fate()))
                .by(m -> m.within(m.mutant.anchor()))
                .by(m -> m.unit.alike ? m.within(m.rank) : "")
                .by(m -> m.anywhere(m.mutant.anchor() + m.fate()))
                .by(m -> m.anywhere(m.mutant.anchor()));
        mutants.pairs().forEach(pair -> unedited.add(pair.after()));
        mutants.by(m -> m.within(m.mutant.shape() + m.fate()))
                .by(m -> m.within(m.mutant.shape()))
                .by(m -> m.anywhere(m.mutant.shape() + m.fate() + m.unit.file.path()))
                .by(m -> m.within(m.fate()));
    }

    /** The members of the new side, in their order. */
    List<Member> after() {
        return now.stream().map(unit -> unit.member).toList();
    }

    Pairing<Unit> units() {
        return units;
    }

    Pairing<Placed> mutants() {
        return mutants;
    }

    /** Whether a mutant of the new side stands in a statement that was written or edited since the old. */
    boolean isInNewCode(Placed mutant) {
        Unit unit = mutant.unit;
        return !unedited.contains(mutant) && !(unit.same && !unit.member.code().equals(Member.UNKNOWN));
    }

    private static List<Unit> units(List<Measured> files) {
        return files.stream()
                .flatMap(file -> file.members().stream().map(member -> new Unit(file, member)))
                .toList();
    }

    private static List<Placed> placed(List<Unit> all) {
        List<Placed> placed = new ArrayList<>();
        for (Unit unit : all) {
            Map<String, Integer> pool = unit.member.pool();
            Map<String, Integer> seen = new HashMap<>();
            for (Mutant mutant : unit.member.mutants()) {
                String rank = seen.merge(mutant.kind(), 1, Integer::sum) + "/" + pool.get(mutant.kind());
                placed.add(new Placed(unit, mutant, rank));
            }
        }
        return placed;
    }
}

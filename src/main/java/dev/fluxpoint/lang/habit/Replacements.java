package dev.fluxpoint.lang.habit;

import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.lang.suite.Sketch;
import dev.fluxpoint.lang.suite.Unit;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The statements that each declaration of one file lost and gained. */
final class Replacements {
    /** Stands for the declarations whose names are gone, since any new one may be one of them renamed. */
    private static final String UNNAMED = "";

    private final Set<String> oldNames;
    private final Set<String> newNames;
    private final Map<String, List<Sketch.Piece>> lost = new HashMap<>();
    private final Map<String, List<Sketch.Piece>> gained = new HashMap<>();
    private final Map<String, Boolean> verdicts = new HashMap<>();

    private record Owned(String owner, Sketch.Piece piece) {}

    Replacements(Unit before, Unit after) {
        oldNames = Habits.names(before);
        newNames = Habits.names(after);
        Pairing<Owned> pairing =
                new Pairing<>(pieces(before), pieces(after)).by(Owned::toString).by(owned -> owned.piece.spelling());
        for (Owned old : pairing.gone()) {
            lost.computeIfAbsent(newNames.contains(old.owner) ? old.owner : UNNAMED, key -> new ArrayList<>())
                    .add(old.piece);
        }
        for (Owned now : pairing.added()) {
            if (now.piece.trusts()) {
                gained.computeIfAbsent(now.owner, key -> new ArrayList<>()).add(now.piece);
            }
        }
    }

    private static List<Owned> pieces(Unit unit) {
        List<Owned> pieces = new ArrayList<>();
        for (Fact declaration : unit.facts(Outline.DECLARES)) {
            String name = Habits.name(declaration);
            Sketch.pieces(declaration).forEach(piece -> pieces.add(new Owned(name, piece)));
        }
        return pieces;
    }

    /** Whether the hatch stands where like code stood; for a panic, code that dealt with the failure. */
    boolean displaces(Hatch hatch) {
        boolean panics = hatch.rule().equals(Habits.PANIC);
        // An error that becomes a bare panic!() has no name in common with it.
        boolean bare = panics && hatch.text().endsWith("!");
        return hatch.scope().stream()
                .skip(1)
                .filter(newNames::contains)
                .reduce((outer, inner) -> inner)
                .map(owner -> verdicts.computeIfAbsent(owner + panics + bare, key -> displaces(owner, panics, bare)))
                .orElse(false);
    }

    private boolean displaces(String owner, boolean panics, boolean bare) {
        boolean kept = oldNames.contains(owner);
        List<Sketch.Piece> arrivals = gained.getOrDefault(owner, List.of());
        return lost.getOrDefault(kept ? owner : UNNAMED, List.of()).stream()
                .filter(old -> old.checks() || !panics)
                .anyMatch(old -> (bare && kept) || arrivals.stream().anyMatch(old::resembles));
    }
}

package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A method, function or initializer, with its mutants: sorted by kind, and within a kind as they stand in the code.
 *
 * @param code a digest, or {@link #UNKNOWN}
 * @param shape one that renaming leaves alone, or {@link #UNKNOWN}
 */
record Member(String name, String code, String shape, int line, List<Mutant> mutants) {
    static final String KIND = "member";
    static final String UNKNOWN = "-";

    private static final String DESCRIBED = "open";

    /** The text is its name, its digests and its mutants, as in {@code Math=K1f,S2e}. */
    Fact fact() {
        StringBuilder text = new StringBuilder(name + " " + code + " " + shape);
        List<Fact> described = new ArrayList<>();
        String kind = "";
        for (Mutant mutant : mutants) {
            text.append(mutant.kind().equals(kind) ? "," : " " + mutant.kind() + "=");
            text.append(mutant.state().letter).append(mutant.anchor());
            kind = mutant.kind();
            if (mutant.state().isDescribed()) {
                described.add(new Fact(DESCRIBED, mutant.description(), mutant.line()));
            }
        }
        return new Fact(KIND, text.toString(), line, described);
    }

    /** A name or a kind, without what parts the words of a fact. */
    static String word(String text) {
        return text.replace(" ", "").replace("=", "");
    }

    static boolean hasMutants(Fact fact) {
        return fact.kind().equals(KIND) && fact.text().indexOf('=') >= 0;
    }

    static Member of(Fact fact) {
        String[] words = fact.text().split(" ", -1);
        if (words.length < 3) {
            throw Measured.damaged(fact);
        }
        Deque<Fact> described = new ArrayDeque<>(fact.parts());
        List<Mutant> mutants = new ArrayList<>();
        for (String pool : List.of(words).subList(3, words.length)) {
            int sign = pool.indexOf('=');
            String kind = pool.substring(0, Math.max(0, sign));
            for (String one : pool.substring(sign + 1).split(",", -1)) {
                State state = Stream.of(State.values())
                        .filter(known -> sign > 0 && one.indexOf(known.letter) == 0)
                        .findFirst()
                        .orElseThrow(() -> Measured.damaged(fact));
                Fact note = state.isDescribed() ? described.poll() : new Fact(DESCRIBED, "", 0);
                if (note == null) {
                    throw Measured.damaged(fact);
                }
                mutants.add(new Mutant(kind, state, one.substring(1), note.text(), note.line()));
            }
        }
        return new Member(words[0], words[1], words[2], fact.line(), mutants);
    }

    Member with(List<Mutant> others) {
        return new Member(name, code, shape, line, others);
    }

    /** Tells it from the other members of a file that has just been read. */
    String place() {
        return name + " " + line + " " + code;
    }

    /** Without its package. */
    String localName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** Without its type. */
    String simpleName() {
        return name.substring(name.lastIndexOf('#') + 1);
    }

    Map<String, Integer> pool() {
        Map<String, Integer> counts = new TreeMap<>();
        mutants.forEach(mutant -> counts.merge(mutant.kind(), 1, Integer::sum));
        return counts;
    }
}

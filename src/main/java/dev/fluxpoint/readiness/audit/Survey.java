package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@link Clues} of a repository's files, by path, in the order in which they were gathered. */
public record Survey(Map<String, List<Fact>> files) {
    private static final List<Signal> OF_A_LOOP = List.of(
            Signal.STATE,
            Signal.LOOP,
            Signal.GATE,
            Signal.BUDGET_DOC,
            Signal.RUN_LOG,
            Signal.CONSTRAINTS,
            Signal.TRIAGE);

    /** The first file that earns the signal by being there. */
    public Optional<String> file(Signal signal) {
        return holding(Clues.FILE, signal).findFirst();
    }

    /** The first file that earns it at all. */
    public Optional<String> source(Signal signal) {
        return file(signal).or(() -> holding(Clues.KEYWORD, signal).findFirst());
    }

    /** The loop skills, each once. */
    public List<String> skills() {
        return files.values().stream()
                .flatMap(List::stream)
                .filter(fact -> fact.kind().equals(Clues.SKILL))
                .map(Fact::text)
                .distinct()
                .toList();
    }

    /** False where all that earns points is what any repository may have, such as workflows or AGENTS.md. */
    public boolean isOfALoop() {
        return OF_A_LOOP.stream().anyMatch(signal -> file(signal).isPresent());
    }

    Stream<String> holding(String kind, Signal signal) {
        Fact wanted = new Fact(kind, signal.key(), 0);
        return files.entrySet().stream()
                .filter(file -> file.getValue().stream().anyMatch(wanted::sameAs))
                .map(Map.Entry::getKey);
    }
}

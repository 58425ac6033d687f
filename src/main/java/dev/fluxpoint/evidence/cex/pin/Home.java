package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.lang.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One language in which counterexamples are pinned. */
interface Home {
    Notation notation();

    /** Whether the tool compiles such a file, by its path alone. */
    boolean holds(String path);

    /** The file's tests of those names, as pins of that row. */
    List<Specimen> tests(String path, Predicate<String> named, Row row);

    /** What found the counterexample, if it is still there. */
    Optional<Specimen> property(Row row);

    /** What a pin looks like, for a person to complete. */
    String outline(Row row);

    /** The property's file with a pin added, where the value can be written as source. */
    default Optional<Source> write(Row row) {
        return Optional.empty();
    }

    /** How the output that {@code prove} kept shows that the pin did not run, if it does. */
    default Optional<String> absence(Pins.Standing pin, Row row, Bench bench) {
        return Optional.empty();
    }
}

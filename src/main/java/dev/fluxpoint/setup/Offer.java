package dev.fluxpoint.setup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Something that {@code init} adds only when it is asked to, with {@code --with NAME}. */
interface Offer {
    String name();

    /** What it would add, as a phrase that follows "to", when it suits the repository and is not there yet. */
    Optional<String> pitch(Path root, Optional<Pom> top) throws IOException;

    /** Adds it, and says what was written. */
    List<String> take(Path root, Optional<Pom> top) throws IOException;
}

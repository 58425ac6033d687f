package dev.fluxpoint.setup;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** PIT, wired to mutation-guard. */
final class PitOffer implements Offer {
    @Override
    public String name() {
        return "pit";
    }

    @Override
    public Optional<String> pitch(Path root, Optional<Pom> top) {
        return Optional.empty();
    }

    @Override
    public List<String> take(Path root, Optional<Pom> top) {
        return List.of();
    }
}

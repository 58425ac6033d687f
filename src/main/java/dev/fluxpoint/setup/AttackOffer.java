package dev.fluxpoint.setup;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The eUTxO attack classes, for an Aiken project. */
final class AttackOffer implements Offer {
    @Override
    public String name() {
        return "attacks";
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

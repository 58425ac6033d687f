package dev.fluxpoint.setup;

import dev.fluxpoint.evidence.claims.Claims;
import dev.fluxpoint.repo.Repository;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The eUTxO attack classes, for an Aiken project. */
final class AttackOffer implements Offer {
    @Override
    public String name() {
        return "attacks";
    }

    @Override
    public Optional<String> pitch(Path root, Optional<Pom> top) {
        if (Files.exists(root.resolve(Claims.MANIFEST))) {
            return Optional.empty();
        }
        try (Repository repository = new Repository(root, System.getenv())) {
            return repository.workTree(true).paths().stream()
                    .filter(path -> ("/" + path).endsWith("/aiken.toml"))
                    .findAny()
                    .map(project -> "demand a test for each of the eight eUTxO attack classes");
        }
    }

    @Override
    public List<String> take(Path root, Optional<Pom> top) throws IOException {
        try (InputStream classes =
                Objects.requireNonNull(AttackOffer.class.getResourceAsStream("eutxo-attacks.json"))) {
            Files.copy(classes, root.resolve(Claims.MANIFEST));
        }
        return List.of(
                "Wrote " + Claims.MANIFEST + ". Each class needs a test of its name, or a reason under `waived`.");
    }
}

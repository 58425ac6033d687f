package dev.fluxpoint.evidence.mutation;

import static dev.fluxpoint.evidence.mutation.Shop.error;
import static dev.fluxpoint.evidence.mutation.Shop.failures;
import static dev.fluxpoint.evidence.mutation.Shop.passes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real tools' output, read in place. */
@Tag("external")
class FixturesTest {
    private static final Path FIXTURES = Path.of(System.getProperty("fixtures", "../shared/fixtures"));
    private static final String STRYKER = "reports/mutation/mutation.json";
    private static final String CARGO = "mutants.out/outcomes.json";

    private Shop shop;

    @BeforeEach
    void arm(@TempDir Path root) {
        shop = new Shop(root).record();
    }

    @Test
    void everyFileHasItsTest() throws IOException {
        try (Stream<Path> files = Files.list(FIXTURES.resolve("mutation"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .containsExactlyInAnyOrder(
                            "README.md",
                            "stryker-mutation.json",
                            "cargo-mutants-27-outcomes.json",
                            "cargo-mutants-2022-outcomes.json");
        }
    }

    @Test
    void stryker() throws IOException {
        String report = fixture("stryker-mutation.json");
        assertThat(shop.write(STRYKER, report).baseline(null).examined())
                .contains("Stryker: 25 mutants in 1 file: 15 killed, 7 survived, 2 timed out or crashed, 1 ignored.");
        passes(shop.check());
        shop.write(STRYKER, report.replaceFirst("\"Killed\"", "\"Survived\""));
        assertThat(failures(shop.check())).singleElement().asString().startsWith("mutant-survived fee#");
    }

    @Test
    void cargoMutants() throws IOException {
        String report = fixture("cargo-mutants-27-outcomes.json");
        assertThat(shop.write(CARGO, report).baseline(null).examined().toString())
                .contains("cargo-mutants: 160 mutants", "132 killed, 28 survived, 0 timed out");
        passes(shop.check());
        shop.write(
                CARGO,
                report.replaceFirst("MissedMutant", "Swapped")
                        .replaceFirst("CaughtMutant", "MissedMutant")
                        .replace("Swapped", "CaughtMutant"));
        assertThat(failures(shop.check())).singleElement().asString().startsWith("mutant-survived ");
    }

    @Test
    void theOldLayoutOfCargoMutantsIsRefused() throws IOException {
        shop.write(CARGO, fixture("cargo-mutants-2022-outcomes.json"));
        assertThat(error(shop.check())).contains(CARGO, "old cargo-mutants");
    }

    /** None of them records mutants, so each repository is unarmed, and its files are left as they are. */
    @Test
    void theFilesOfThePythonGuards(@TempDir Path copies) throws IOException {
        try (Stream<Path> walk = Files.walk(FIXTURES.resolve("upstream"))) {
            List<Path> files =
                    walk.filter(file -> file.toString().endsWith(".json")).toList();
            assertThat(files).isNotEmpty();
            for (Path file : files) {
                Shop copy = new Shop(Files.createTempDirectory(copies, "repository")).record();
                Path copied = Files.copy(file, copy.files.root.resolve(file.getFileName()));
                Outcome outcome = copy.check();
                passes(outcome);
                assertThat(outcome.examined().toString()).contains("There is no report of PIT");
                assertThat(copied).hasSameBinaryContentAs(file);
            }
        }
    }

    private static String fixture(String name) throws IOException {
        return Files.readString(FIXTURES.resolve("mutation/" + name));
    }
}

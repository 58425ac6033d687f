package dev.fluxpoint.evidence.cex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.lang.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real tools' output, which is kept beside this repository. */
@Tag("external")
class CexFixturesTest {
    private static final Path FIXTURES = Path.of("../shared/fixtures").toAbsolutePath();
    private static final String VAULT = "balance = 3, log = [withdrawn |-> 0, last |-> \"none\"]";

    /** For each file, the start of each row's title and value. */
    private static final Map<String, List<String>> FOUND = Map.ofEntries(
            Map.entry("tlc-invariant.txt", List.of("Solvent: " + VAULT)),
            Map.entry("tlc-invariant-tool.txt", List.of("Solvent: " + VAULT)),
            Map.entry("tlc-liveness.txt", List.of("(temporal): " + VAULT)),
            Map.entry("tlc-pass.txt", List.of()),
            Map.entry("dafny2-failing.txt", List.of("line-4: ")),
            Map.entry("dafny2-hatches.txt", List.of()),
            Map.entry("dafny4-audit.txt", List.of()),
            Map.entry(
                    "dafny4-counterexample.txt",
                    List.of("line-31: |s| == 1, s[0] == '\\0', |this.p| == 1, this.p[0] == '?'")),
            Map.entry("dafny4-counterexample-older.txt", List.of("line-30: this == (p := @0), s == ['A']")),
            Map.entry("dafny4-text-then-json.txt", List.of("line-14: ", "line-17: ")),
            Map.entry(
                    "apalache-bank.itf.json",
                    List.of("apalache-bank.itf (5 states): outcome = \"\", balances = SetAsFun(")),
            Map.entry(
                    "missionaries.itf.json",
                    List.of("MC_MissionariesAndCannibalsTyped (6 states): bank_of_boat = \"E\"")),
            Map.entry("quint-sum-types.itf.json", List.of()),
            Map.entry("kani-playback-failed.expected", List.of("first::harness: 255", "second::harness: 0")),
            Map.entry("kani-playback-cover.expected", List.of()),
            Map.entry(
                    "fast-check-failing.tap",
                    List.of("fee stays under one ada: [19196,\"\"]", "reverse is identity: [[0,1]]")),
            Map.entry("check-passing.json", List.of()),
            Map.entry(
                    "check-failing.constructed.json",
                    List.of(
                            "fee_is_two: \u00d7 expected",
                            "prop_solvent: Withdraw { amount: 101 }",
                            "prop_broken_fuzzer: ")));

    /** The tools' inputs, a solver's models, and a fragment without a verdict. */
    private static final String REFUSED = ".*\\.(md|tla|cfg|dfy|smt2|js)|smt-.*|kani-failed-check\\.expected";

    @TempDir
    Path root;

    static List<Path> outputs() throws IOException {
        try (Stream<Path> files =
                Stream.concat(Files.list(FIXTURES.resolve("provers")), Files.list(FIXTURES.resolve("aiken")))) {
            return files.filter(file -> !file.toString().endsWith(".plutus.json"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("outputs")
    void givesItsCounterexamplesOrIsRefused(Path file) {
        Desk desk = new Desk(root);
        String name = file.getFileName().toString();

        Outcome outcome = desk.run(clerk -> clerk.ingest(file, null, OptionalInt.empty()));

        if (name.matches(REFUSED)) {
            assertThat(outcome.errors())
                    .singleElement()
                    .asString()
                    .contains(name)
                    .containsAnyOf("is not the output of a tool", "cut short");
        } else {
            assertThat(outcome.errors()).isEmpty();
            assertThat(FOUND).containsKey(name);
        }
        assertThat(desk.rows())
                .zipSatisfy(
                        FOUND.getOrDefault(name, List.of()),
                        (row, start) ->
                                assertThat(row.title() + ": " + row.value()).startsWith(start));
    }

    @Test
    void bothFormsOfTlcsOutputGiveOneId() {
        Desk desk = new Desk(root);

        Stream.of("tlc-invariant.txt", "tlc-invariant-tool.txt")
                .forEach(name -> desk.run(
                        clerk -> clerk.ingest(FIXTURES.resolve("provers/" + name), "tlc", OptionalInt.of(12))));

        assertThat(desk.rows())
                .singleElement()
                .satisfies(row -> assertThat(row.text("containmentAlt")).startsWith("balance = -1,"));
    }

    /** A ledger or a sweep's file among them must be read; the others must not be mistaken for a tool's output. */
    @Test
    void thePythonGuardsFilesAreReadForWhatTheyAre() throws IOException {
        LedgerLanguage language = new LedgerLanguage();
        try (Stream<Path> files = Files.walk(FIXTURES.resolve("upstream"))) {
            assertThat(files.filter(Files::isRegularFile)).isNotEmpty().allSatisfy(file -> {
                String name = file.getFileName().toString();
                if (language.reads(name)) {
                    assertThat(language.read(new Source(name, Files.readAllBytes(file))))
                            .isNotEmpty();
                } else {
                    assertThat(new Desk(root)
                                    .run(clerk -> clerk.ingest(file, null, OptionalInt.empty()))
                                    .errors())
                            .singleElement()
                            .asString()
                            .contains("is not the output of a tool");
                }
            });
        }
    }
}

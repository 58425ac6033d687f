package dev.fluxpoint.evidence.cex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.guard.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Judges the pins in {@code src/test/resources/pins}. A file gives a row's parts and the files around it, then after
 * each {@code ===} the rule that must fire, or {@code holds}, and the text that takes the place of {@code PIN}.
 */
public class PinCasesTest {
    @TempDir
    Path root;

    public record Case(Row row, Map<String, String> files, String verdict, String pin) {
        /** The files with the pin in its place, and the ledger. */
        public Map<String, String> written() {
            Map<String, String> written = new LinkedHashMap<>(files);
            written.replaceAll((path, text) -> text.replace("PIN", pin).replace("cex_ID", row.id()));
            String file = files.keySet().stream()
                    .filter(path -> files.get(path).contains("PIN"))
                    .findFirst()
                    .orElseThrow();
            written.put(
                    Ledger.FILE,
                    Json.line(row.pinnedTo(file, row.id(), Set.of(), Instant.EPOCH)
                            .json()));
            return written;
        }
    }

    public static List<Named<Case>> cases() throws IOException {
        List<Named<Case>> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/pins"))) {
            for (Path file : files.sorted().toList()) {
                for (String group : Files.readString(file).split("(?m)^row: ", -1)) {
                    add(group, cases);
                }
            }
        }
        return cases;
    }

    private static void add(String group, List<Named<Case>> cases) {
        if (group.isBlank()) {
            return;
        }
        String[] parts = group.split("(?m)^=== ", -1);
        String[] files = parts[0].split("(?m)^--- ", -1);
        String[] key = files[0].strip().split(" \\| ", -1);
        Row row = Row.of(key[0], key[1], key[2], key[3])
                .holding(key[3], "", key[3])
                .with("containmentAlt", key.length > 4 ? key[4] : null);
        Map<String, String> around = new LinkedHashMap<>();
        Stream.of(files).skip(1).map(file -> file.split("\n", 2)).forEach(file -> around.put(file[0], file[1]));
        Stream.of(parts)
                .skip(1)
                .map(part -> part.split(":\\s", 2))
                .forEach(part -> cases.add(Named.of(
                        key[0] + " " + key[3] + ": " + part[1].strip(), new Case(row, around, part[0], part[1]))));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void getsItsVerdict(Case pin) {
        Desk desk = new Desk(root);
        pin.written().forEach(desk.files::write);

        Outcome outcome = desk.consult(bench -> new Counterexamples().read(bench, Map.of()));

        assertThat(Desk.failing(outcome))
                .as("%s", pin.pin)
                .isEqualTo(pin.verdict.equals("holds") ? List.of() : List.of(pin.verdict));
    }
}

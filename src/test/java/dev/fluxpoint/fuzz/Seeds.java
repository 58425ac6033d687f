package dev.fluxpoint.fuzz;

import dev.fluxpoint.evidence.cex.PinCasesTest;
import dev.fluxpoint.lang.LabelledCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The inputs that the fuzzer starts from. */
final class Seeds {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final Path FIXTURES = Path.of("../shared/fixtures");

    /** Files that are seeds where they exist, each under the path at which the target looks for it. */
    private record Sample(String target, Path folder, String names, String path) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample("baseline", RESOURCES, "format-1/.*\\.(facts|pending)", "cart.facts"),
            new Sample("baseline", RESOURCES, "format-1/.*\\.manifest", "fluxpoint.manifest"),
            new Sample("decisions", RESOURCES, "format-1/decisions/.*", ".fluxpoint/decisions/one.yaml"),
            new Sample("stryker", FIXTURES, "mutation/stryker.*", "reports/mutation/mutation.json"),
            new Sample("cargo-mutants", FIXTURES, "mutation/cargo.*", "mutants.out/outcomes.json"),
            new Sample("plutus", FIXTURES, "aiken/.*plutus\\.json|cardano/blueprint.*", "plutus.json"),
            new Sample("counterexamples", FIXTURES, "aiken/check.*|provers/.*\\.(txt|json|tap|expected)", "run.log"),
            new Sample("prover-output", FIXTURES, "aiken/check.*", "aiken"),
            new Sample("prover-output", FIXTURES, "provers/dafny.*", "dafny"),
            new Sample("prover-output", FIXTURES, "provers/kani.*", "kani"),
            new Sample("prover-output", FIXTURES, "provers/tlc.*", "tlc"));

    private final int mostCases;
    private final List<LabelledCase> own = withAnswers();

    /** A target takes at most that many labelled cases, evenly spread. */
    Seeds(int mostCases) throws IOException {
        this.mostCases = mostCases;
    }

    /** Those in {@code src/test/resources/fuzz}: samples of reports, and each input that once broke a reader. */
    static List<LabelledCase> withAnswers() throws IOException {
        List<LabelledCase> cases = new ArrayList<>();
        for (Path file : filesUnder(RESOURCES.resolve("fuzz"))) {
            cases.addAll(LabelledCase.parse(Files.readString(file)));
        }
        return cases;
    }

    List<String> of(Target target) throws IOException {
        List<Map<String, List<String>>> labelled = new ArrayList<>();
        for (Path file : filesUnder(RESOURCES.resolve("cases"))) {
            if (file.getFileName().toString().matches("(" + target.cases() + ")\\.cases")) {
                LabelledCase.parse(Files.readString(file)).forEach(each -> labelled.add(each.files()));
            }
        }
        List<Map<String, List<String>>> seeds = spread(labelled);
        own.stream()
                .filter(each -> target.name().equals(each.headers().get("target")))
                .forEach(each -> seeds.add(each.files()));
        if (target.name().equals("ledger")) {
            seeds.addAll(spread(PinCasesTest.cases().stream()
                    .map(pin -> unchanged(pin.getPayload().written()))
                    .toList()));
        }
        for (Sample sample : SAMPLES) {
            for (Path file : sample.target.equals(target.name()) ? filesUnder(sample.folder) : List.<Path>of()) {
                if (sample.folder.relativize(file).toString().matches(sample.names)) {
                    seeds.add(unchanged(Map.of(sample.path, Files.readString(file))));
                }
            }
        }
        return seeds.stream().map(files -> Input.text(target.name(), files)).toList();
    }

    private <T> List<T> spread(List<T> all) {
        int count = Math.min(all.size(), mostCases);
        return new ArrayList<>(IntStream.range(0, count)
                .mapToObj(i -> all.get(i * all.size() / count))
                .toList());
    }

    private static Map<String, List<String>> unchanged(Map<String, String> files) {
        Map<String, List<String>> marked = new LinkedHashMap<>();
        files.forEach((path, text) ->
                marked.put(path, text.lines().map(line -> " " + line).toList()));
        return marked;
    }

    /** Sorted; none when there is no such folder. */
    static List<Path> filesUnder(Path folder) throws IOException {
        try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }
}

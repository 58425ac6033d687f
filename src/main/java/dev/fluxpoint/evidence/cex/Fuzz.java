package dev.fluxpoint.evidence.cex;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Texts;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Evidence;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Measure;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.repo.Disk;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** How wide a sweep is, and what the last one covered. */
final class Fuzz {
    static final String FILE = ".fluxpoint-fuzz.json";
    static final String EXAMPLE = "Write it as {\"tool\": \"aiken\"}, or with a \"command\" that takes {seed}.";

    private static final String SEEDS = "seeds";
    private static final String MAX_SUCCESS = "maxSuccess";
    private static final String MAX_STALE = "maxStaleCommits";
    private static final String FAIL_WHEN_STALE = "failWhenStale";
    private static final Map<String, Integer> DEFAULTS = Map.of(SEEDS, 25, MAX_SUCCESS, 1000, MAX_STALE, 50);
    private static final Map<String, String> COMMANDS = Map.of(
            "aiken", "aiken check --seed {seed} --max-success {max_success}",
            "proptest", "PROPTEST_RNG_SEED={seed} PROPTEST_CASES={max_success} cargo test --workspace --quiet",
            "jqwik", "mvn -B test -Djqwik.tries.default={max_success}");

    private final ObjectNode json;

    private Fuzz(ObjectNode json) {
        this.json = json;
    }

    static Optional<Fuzz> in(Disk disk) {
        return Files.exists(disk.file(FILE)) ? Optional.of(of(Texts.read(disk, FILE))) : Optional.empty();
    }

    static Fuzz of(String text) {
        Fuzz fuzz = new Fuzz(Json.object(text, FILE, EXAMPLE));
        if (fuzz.command().isBlank()) {
            throw new CannotCheck(
                    FILE + " names neither a command, nor one of the tools aiken, jqwik and proptest. " + EXAMPLE);
        }
        for (String key : new TreeSet<>(DEFAULTS.keySet())) {
            if (fuzz.json.hasNonNull(key) && !fuzz.json.path(key).asText().matches("\\d{1,9}")) {
                throw new CannotCheck(
                        FILE + ": " + key + " is " + fuzz.json.path(key) + ". Give a whole number, from 0 up.");
            }
        }
        return fuzz;
    }

    /** Empty when the output is to be recognised. */
    String tool() {
        return json.path("tool").asText("");
    }

    boolean hasOwnCommand() {
        return !json.path("command").asText("").isEmpty();
    }

    String command() {
        return hasOwnCommand() ? json.path("command").asText() : COMMANDS.getOrDefault(tool(), "");
    }

    int seeds() {
        return number(SEEDS);
    }

    int maxSuccess() {
        return number(MAX_SUCCESS);
    }

    /** A width of 0 means the default. */
    private int number(String key) {
        int given = json.path(key).asInt(-1);
        return given > 0 || (given == 0 && key.equals(MAX_STALE)) ? given : DEFAULTS.getOrDefault(key, 0);
    }

    /** The gate's own seed is 1. */
    long nextSeed() {
        return Math.max(1, json.at("/last/to").asLong(1)) + 1;
    }

    String after(ObjectNode sweep) {
        return Json.document(json.deepCopy().set("last", sweep));
    }

    /** Says what the last sweep covered, and whether that is too long ago. */
    void report(Bench bench) {
        JsonNode last = json.path("last");
        if (last.path("when").asText("").isEmpty()) {
            bench.notes().notice(FILE + " declares a sweep that has never run. Run `fluxpoint cex sweep`.");
            return;
        }
        String commit = last.path("headSha").asText();
        Optional<Long> age = commit.matches("\\p{XDigit}{7,64}")
                ? History.ask(bench, "rev-list", "--count", commit + "..HEAD").map(Long::valueOf)
                : Optional.empty();
        String line = "The last sweep tried the seeds " + last.path("from").asText() + " to "
                + last.path("to").asText() + ", "
                + age.map(commits -> commits + (commits == 1 ? " commit ago" : " commits ago"))
                        .orElse("at a commit that this clone lacks");
        if (age.isPresent() && age.get() <= number(MAX_STALE)) {
            bench.notes().examined(line + ".");
        } else if (json.path(FAIL_WHEN_STALE).asBoolean()) {
            bench.notes().breach(Finding.loss(CexRules.SWEEP_STALE, new Site(FILE, 0, "sweep"), line + ".", "", ""));
        } else {
            bench.notes().notice(line + ". Run `fluxpoint cex sweep`.");
        }
    }

    List<Fact> facts() {
        List<Fact> facts = new ArrayList<>(List.of(setting(SEEDS), setting(MAX_SUCCESS)));
        if (json.path(FAIL_WHEN_STALE).asBoolean()) {
            facts.add(setting(MAX_STALE));
        }
        return facts;
    }

    private Fact setting(String key) {
        return new Fact("setting", key + " " + number(key), 1);
    }

    static Evidence evidence(List<Fact> facts) {
        List<Measure> measures = new ArrayList<>();
        for (Fact fact : facts) {
            String[] words = fact.text().split(" ", 2);
            boolean limit = words[0].equals(MAX_STALE);
            measures.add(new Measure(
                    CexRules.SWEEP_WEAKENED,
                    new Site(FILE, fact.line(), words[0]),
                    words[0],
                    new BigDecimal(words[1]),
                    limit ? Measure.Better.LOWER : Measure.Better.HIGHER,
                    (limit ? FAIL_WHEN_STALE + ", " : "") + fact.text()));
        }
        return new Evidence(List.of(), List.of(), measures);
    }
}

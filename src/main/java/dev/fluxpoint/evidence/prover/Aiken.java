package dev.fluxpoint.evidence.prover;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.ratchet.Fact;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Aiken's tests, with a fixed seed, and then its blueprint. */
final class Aiken implements Driver {
    static final String PROJECT = "aiken.toml";

    private static final String USUAL_SEED = "42";

    @Override
    public Tally prove(Job job) throws IOException {
        String version = job.version(job.command("aiken", "--version"));
        String seed = job.prover.setting("seed").orElse(USUAL_SEED);
        Printed checked = job.run(
                new Job.Label("check", version, seed),
                Job.with(job.command("aiken", "check", "--seed", seed), job.prover.args()));
        long passed = read(job, checked);
        if (job.failures.isEmpty()) {
            Printed built = job.run(new Job.Label("build", version), job.command("aiken", "build"));
            if (built.code() != 0) {
                throw job.noVerdict(built);
            }
        }
        return new Tally(passed, "test");
    }

    /** Gives how many tests passed. */
    static long read(Job job, Printed checked) {
        long passed = 0;
        for (JsonNode module : modules(job, checked)) {
            for (JsonNode test : module.path("tests")) {
                if (test.path("status").asText().equals("pass")) {
                    passed++;
                } else {
                    fail(job, module.path("name").asText(), test);
                }
            }
        }
        if (checked.code() != 0 && job.failures.isEmpty()) {
            job.fail("No test failed, but `aiken check` did. " + Printed.lastLines(checked.err(), 6));
        }
        return passed;
    }

    /** Sources that do not compile give no report. */
    private static JsonNode modules(Job job, Printed checked) {
        try {
            JsonNode modules = new ObjectMapper().readTree(checked.out()).path("modules");
            if (modules.isArray()) {
                return modules;
            }
        } catch (JacksonException notJson) {
            throw job.noVerdict(checked);
        }
        throw job.noVerdict(checked);
    }

    private static void fail(Job job, String module, JsonNode test) {
        String title = test.path("title").asText();
        JsonNode example = test.path("counterexample");
        String message = "The test " + module + "." + title + " fails. "
                + (example.isTextual()
                        ? "Counterexample: " + example.asText()
                        : example.path("error").asText()
                                + test.path("assertion").asText());
        List<String> homes = Stream.of("lib/", "validators/", "env/")
                .map(folder -> job.prover.folder() + folder + module + ".ak")
                .toList();
        List<String> found = job.files(path -> homes.contains(path) || homes.contains(path.replace('-', '_')));
        if (found.isEmpty()) {
            job.fail(message);
            return;
        }
        int line = job.bench.sources().facts("aiken", found.get(0)).stream()
                .filter(fact -> ("." + fact.text()).endsWith("." + title))
                .mapToInt(Fact::line)
                .findFirst()
                .orElse(1);
        job.fail(found.get(0), line, message);
    }
}

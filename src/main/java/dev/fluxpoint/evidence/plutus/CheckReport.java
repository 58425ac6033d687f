package dev.fluxpoint.evidence.plutus;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.fluxpoint.evidence.Json;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the JSON of {@code aiken check}: one figure for each unit test. Properties have no execution units. */
final class CheckReport {
    private static final long MAX_BYTES = 1L << 30;
    private static final String CURE = "Run `aiken check` again, with its stdout alone going to the file.";

    record Report(@Nullable Summary summary, @Nullable List<Suite> modules) {}

    record Summary(long total, long failed) {}

    record Suite(String name, @Nullable List<Case> tests) {}

    record Case(
            String title,
            @Nullable String status,
            @JsonProperty("execution_units") @Nullable JsonNode units,
            @Nullable Long iterations) {}

    private CheckReport() {}

    /** {@code project} is the file under which the figures are kept. */
    static List<Figure> read(Path file, String name, String project, String compiler) {
        Report report = parse(file, name);
        if (report == null || report.summary() == null || report.modules() == null) {
            throw new CannotCheck(name + " is no report of `aiken check`: it lacks `summary` or `modules`. " + CURE);
        }
        Map<String, Case> cases = new TreeMap<>();
        for (Suite suite : report.modules()) {
            for (Case one : Objects.requireNonNullElse(suite.tests(), List.<Case>of())) {
                if (cases.put(suite.name() + "." + one.title(), one) != null) {
                    throw new CannotCheck(name + " lists " + suite.name() + "." + one.title() + " twice. " + CURE);
                }
            }
        }
        if (cases.size() != report.summary().total()) {
            throw new CannotCheck(
                    name + " counts " + report.summary().total() + " tests and lists " + cases.size() + ". " + CURE);
        }
        List<Figure> figures = new ArrayList<>();
        cases.forEach((title, one) -> {
            if (!"pass".equals(one.status())) {
                throw new CannotCheck(
                        name + " shows that " + title + " failed, so its costs mean nothing. Make the tests pass.");
            }
            if (one.iterations() == null) {
                JsonNode units = Objects.requireNonNullElse(one.units(), MissingNode.getInstance());
                Map<Cost, Long> costs = Map.of(
                        Cost.MEM, Json.count(name, title + ": execution_units.mem", units.path("mem")),
                        Cost.CPU, Json.count(name, title + ": execution_units.cpu", units.path("cpu")));
                figures.add(new Figure(project, List.of(title), costs, "", compiler));
            }
        });
        if (report.summary().failed() > 0) {
            throw new CannotCheck(name + " counts failed tests that it does not list. " + CURE);
        }
        return figures;
    }

    private static @Nullable Report parse(Path file, String name) {
        try {
            if (Files.size(file) > MAX_BYTES) {
                throw new CannotCheck(name + " is over the limit of 1 GiB for a report. Have the tests trace less.");
            }
            return Json.MAPPER.readValue(file.toFile(), Report.class);
        } catch (IOException e) {
            throw Json.invalid(name, e, CURE);
        }
    }
}

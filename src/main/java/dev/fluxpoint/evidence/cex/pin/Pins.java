package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.repo.WorkTree;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the test that pins a counterexample, and judges it. For one thread. */
public final class Pins {
    private static final String PLAYBACK = "concrete_playback_run";

    /** What can be wrong with a pin. */
    public enum Flaw {
        MISSING,
        OFF,
        HOLLOW,
        VALUE_LOST,
        NOT_RUN
    }

    /**
     * How a pin stands.
     *
     * @param site the test's, or where it was last known to be
     * @param flaw absent when it holds
     * @param detail a sentence that explains the flaw
     * @param calls the functions to which it gives the value
     */
    public record Standing(Site site, String testName, Optional<Flaw> flaw, String detail, Set<String> calls) {}

    private final Bench bench;
    private final Workspace files;
    private final Map<String, Optional<Home>> homes = new HashMap<>();
    private final Map<List<String>, Optional<Specimen>> properties = new HashMap<>();

    public Pins(Bench bench) {
        this(bench, Optional.empty());
    }

    private Pins(Bench bench, Optional<Source> draft) {
        this.bench = bench;
        files = new Workspace(bench.tree(), bench.sources(), draft);
    }

    /** The same, as if that file were written. */
    public Pins with(Source draft) {
        return new Pins(bench, Optional.of(draft));
    }

    /** Whether pins of that row's tool can be read. */
    public boolean reads(Row row) {
        return homes.computeIfAbsent(row.tool(), this::homeOf).isPresent();
    }

    private Optional<Home> homeOf(String tool) {
        return Optional.ofNullable(
                switch (tool) {
                    case "jqwik" -> new JavaHome(files);
                    case "aiken" -> new AikenHome(files);
                    case "dafny" -> new DafnyHome(files);
                    case "tlc", "apalache" -> new TlaHome(files);
                    case "fastcheck" -> SuiteHome.typeScript(files);
                    case "kani", "proptest" -> SuiteHome.rust(files);
                    default -> null;
                });
    }

    private Home home(Row row) {
        return homes.computeIfAbsent(row.tool(), this::homeOf)
                .orElseThrow(() -> new CannotCheck(row.id() + " was recorded by " + row.tool()
                        + ", whose pins fluxpoint cannot read. Pin it with that tool, or retire it."));
    }

    /** Its test is followed to any file by the id in its name, and to any name within its file. */
    public Standing follow(Row row) {
        String file = row.text("pin/file");
        Predicate<String> bearsId = name -> name.contains(row.id());
        List<Specimen> tests = in(file, name -> bearsId.test(name) || name.equals(row.text("pin/testName")), row);
        if (tests.isEmpty()) {
            Home home = home(row);
            tests = files.tree().search(files.files(home::holds).collect(Collectors.toSet()), Set.of(row.id())).stream()
                    .sorted()
                    .flatMap(path -> in(path, bearsId, row).stream())
                    .toList();
        }
        if (!tests.isEmpty()) {
            return best(tests, row);
        }
        String property = property(row).map(Specimen::name).orElse(row.title());
        return in(file, name -> !name.contains("cex_") && !name.equals(property), row).stream()
                .filter(test -> !test.name().isEmpty())
                .map(test -> judge(test, row))
                .filter(standing -> standing.flaw.isEmpty() && !standing.calls.isEmpty())
                .findFirst()
                .orElseGet(() ->
                        missing(file, row, "No test that is compiled and committed has " + row.id() + " in its name."));
    }

    /** Whether it would not hold without the calls that its row records. */
    public boolean restsOnLedger(Row row) {
        Row bare = row.pinnedTo(row.text("pin/file"), row.text("pin/testName"), Set.of(), Instant.EPOCH);
        return !row.texts("pin/calls").isEmpty() && follow(bare).flaw().isPresent();
    }

    /** Judges the test of that name in that file. */
    public Standing at(Row row, String file, String testName) {
        if (!home(row).holds(file) || !isCommitted(file)) {
            return missing(
                    file,
                    row,
                    home(row).holds(file)
                            ? "There is no such file, or git ignores it."
                            : "That file is not one that " + row.tool() + " compiles.");
        }
        List<Specimen> tests = in(file, name -> name.contains(testName), row);
        return tests.isEmpty() ? missing(file, row, "The file has no test named " + testName + ".") : best(tests, row);
    }

    /** The same standing, unless the output that {@code prove} kept shows that the pin did not run. */
    public Standing confirmed(Standing standing, Row row) {
        return standing.flaw.isPresent()
                ? standing
                : home(row)
                        .absence(standing, row, bench)
                        .map(how -> new Standing(
                                standing.site, standing.testName, Optional.of(Flaw.NOT_RUN), how, standing.calls))
                        .orElse(standing);
    }

    public Optional<Source> write(Row row) {
        return home(row).write(row);
    }

    public String outline(Row row) {
        return home(row).outline(row);
    }

    private List<Specimen> in(String file, Predicate<String> named, Row row) {
        return home(row).holds(file) && isCommitted(file) ? home(row).tests(file, named, row) : List.of();
    }

    /** Or about to be. */
    private boolean isCommitted(String file) {
        return files.tree().paths().contains(file)
                && !file.matches("\\.(claude|fluxpoint)/.*")
                && !(files.tree() instanceof WorkTree disk && disk.ignored().contains(file));
    }

    private Standing best(List<Specimen> tests, Row row) {
        List<Standing> standings = tests.stream().map(test -> judge(test, row)).toList();
        return standings.stream()
                .filter(standing -> standing.flaw.isEmpty())
                .findFirst()
                .orElse(standings.get(0));
    }

    private Standing judge(Specimen test, Row row) {
        if (!test.off().isEmpty()) {
            return flawed(test, Flaw.OFF, "Cause: " + test.off() + ".");
        }
        Home home = home(row);
        Optional<Specimen> property = property(row);
        List<String> checks = new ArrayList<>(test.checks());
        if (row.isCrash()
                || property.filter(found ->
                                !found.checks().isEmpty() || !found.doubtful().isEmpty())
                        .isEmpty()) {
            checks.addAll(test.calls());
        }
        if (checks.isEmpty()) {
            return flawed(
                    test,
                    Flaw.HOLLOW,
                    test.code().isEmpty()
                            ? ""
                            : test.doubtful().isEmpty()
                                    ? "It only runs the code, and the property did not fail by a crash."
                                    : "Its checks are made only under a condition.");
        }
        boolean playback = checks.stream().anyMatch(check -> check.contains(PLAYBACK + "("));
        Subject subject = new Subject(property, playback ? List.of(PLAYBACK) : row.texts("pin/calls"), home.notation());
        return Value.of(row, home.notation(), playback).stream()
                .flatMap(value -> subject.reachedBy(checks, test.written(), value).stream())
                .findFirst()
                .map(calls -> new Standing(test.site(), test.name(), Optional.empty(), "", calls))
                .orElseGet(() -> flawed(test, Flaw.VALUE_LOST, "The value must reach " + subject.describe() + "."));
    }

    /** The literals of a unit test's failure are results, which go to no function. */
    private Optional<Specimen> property(Row row) {
        return properties.computeIfAbsent(
                List.of(row.tool(), row.module(), row.title()),
                key -> row.isUnitFailure()
                        ? Optional.of(Specimen.bare(row))
                        : home(row).property(row));
    }

    private static Standing flawed(Specimen test, Flaw flaw, String detail) {
        return new Standing(test.site(), test.name(), Optional.of(flaw), detail, Set.of());
    }

    private static Standing missing(String file, Row row, String detail) {
        return new Standing(
                new Site(file, 0, row.id()), row.text("pin/testName"), Optional.of(Flaw.MISSING), detail, Set.of());
    }
}

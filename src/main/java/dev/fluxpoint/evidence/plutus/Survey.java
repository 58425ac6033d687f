package dev.fluxpoint.evidence.plutus;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.prover.Tool;
import dev.fluxpoint.evidence.prover.Transcript;
import dev.fluxpoint.evidence.prover.Transcripts;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.repo.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds the blueprints and reports of a repository, and reads those that are fresh. */
final class Survey {
    static final String PROJECT = "aiken.toml";

    /** A checkout writes files in any order, and takes its time. */
    private static final long CHECKOUT_MILLIS = 10_000;

    private static final long EDIT_MILLIS = 1000;

    private final Bench bench;
    private final List<Fact> settings;
    private final Set<String> recorded;
    private final Disk disk;
    private final List<Transcript> transcripts;
    private final Map<String, List<Figure>> found = new TreeMap<>();
    private boolean sawTests;

    Survey(Bench bench, List<Fact> settings, Set<String> recorded) {
        this.bench = bench;
        this.settings = settings;
        this.recorded = recorded;
        this.disk = new Disk(bench.root());
        this.transcripts = Transcripts.latest(bench.root()).stream()
                .filter(kept -> kept.run().tool() == Tool.AIKEN)
                .toList();
    }

    static boolean isNamed(String path, String name) {
        return path.endsWith(name) && folder(path).length() + name.length() == path.length();
    }

    /** The figures of each file that was read, and none for one that is gone for good. */
    Map<String, List<Figure>> figures(List<Figure> typed) {
        Set<String> blueprints = new TreeSet<>(BudgetPolicy.texts(settings, BudgetPolicy.BLUEPRINTS));
        Set<String> projects = new TreeSet<>();
        for (String path : bench.tree().paths()) {
            // A blueprint is often ignored by git.
            boolean beside = isNamed(path, PROJECT) && disk.hasFile(folder(path) + Blueprint.NAME);
            if ((beside || isNamed(path, Blueprint.NAME)) && !bench.policy().isExcluded(path)) {
                blueprints.add(folder(path) + Blueprint.NAME);
            }
        }
        if (disk.hasFile(Blueprint.NAME) && !bench.policy().isExcluded(Blueprint.NAME)) {
            blueprints.add(Blueprint.NAME);
        }
        recorded.forEach(file -> (isNamed(file, PROJECT) ? projects : blueprints).add(file));
        blueprints.remove(BudgetFile.NAME);
        noteUnbuilt(blueprints);
        blueprints.forEach(file -> attempt(() -> readBlueprint(file)));
        transcripts.stream().filter(kept -> kept.run().step().equals("check")).forEach(kept -> {
            projects.remove(kept.run().folder() + PROJECT);
            attempt(() -> readTranscript(kept));
        });
        for (String report : reports()) {
            projects.remove(projectOf(report));
            attempt(() -> readReport(report));
        }
        projects.forEach(project ->
                missing(project, "There is no report of `aiken check` for " + project + ". Run `fluxpoint prove`."));
        noteUnmatched();
        if (found.entrySet().stream()
                .noneMatch(file ->
                        isNamed(file.getKey(), PROJECT) && !file.getValue().isEmpty())) {
            found.put(BudgetFile.NAME, typed);
        }
        return found;
    }

    /** A library has no validators, and so needs no blueprint. */
    private void noteUnbuilt(Set<String> blueprints) {
        for (String path : bench.tree().paths()) {
            if (isNamed(path, PROJECT)
                    && !blueprints.contains(folder(path) + Blueprint.NAME)
                    && !bench.policy().isExcluded(path)
                    && bench.tree().under(folder(path) + "validators/").stream()
                            .anyMatch(source -> source.endsWith(".ak"))) {
                bench.notes()
                        .leftOut("Not measured: " + folder(path) + Blueprint.NAME
                                + " is missing. Run `aiken build`, or `fluxpoint prove`.");
            }
        }
    }

    private void noteUnmatched() {
        List<Figure> tests = found.values().stream().flatMap(List::stream).toList();
        for (String name : sawTests ? BudgetPolicy.texts(settings, BudgetPolicy.TESTS) : List.<String>of()) {
            if (tests.stream().noneMatch(test -> !test.isScript() && selects(name, test))) {
                bench.notes()
                        .notice("Not measured: the policy's `plutus.tests` names " + name
                                + ", and no unit test is called that.");
            }
        }
    }

    private void readBlueprint(String file) {
        if (!disk.hasFile(file)) {
            missing(file, file + " is missing. Build it, as with `aiken build`.");
            return;
        }
        boolean built = transcripts.stream()
                .anyMatch(kept -> kept.run().step().equals("build")
                        && file.equals(kept.run().folder() + Blueprint.NAME)
                        && kept.run().exit() == 0
                        && kept.isFresh(bench));
        Optional<String> newer = built ? Optional.empty() : sourceNewerThan(disk.file(file), folder(file));
        if (newer.isPresent()) {
            stale(file, file + " is older than " + newer.get() + ". Run `aiken build`, or `fluxpoint prove`.");
        } else {
            found.put(file, Blueprint.read(file, disk.read(file)));
        }
    }

    private void readTranscript(Transcript kept) {
        String project = kept.run().folder() + PROJECT;
        String name = "The output of `aiken check` for " + project;
        if (reports().stream().map(this::projectOf).anyMatch(project::equals)) {
            return;
        }
        if (!kept.run().whole() || kept.run().exit() != 0) {
            stale(project, name + " is of a run that failed or did not end. Run `fluxpoint prove`.");
        } else if (!kept.isFresh(bench)) {
            stale(project, name + " is older than its sources. Run `fluxpoint prove`.");
        } else {
            addTests(
                    project,
                    CheckReport.read(kept.stdout(), name, project, kept.run().version()));
        }
    }

    private void readReport(String report) {
        String project = projectOf(report);
        boolean given = bench.environment().containsKey(Budgets.AIKEN_OUTPUT);
        if (!given && !disk.hasFile(report)) {
            stale(project, report + " is missing. Run `aiken check > " + report + "`.");
            return;
        }
        Path file = place(report);
        String compiler = found.getOrDefault(folder(project) + Blueprint.NAME, List.of()).stream()
                .map(Figure::compiler)
                .findFirst()
                .orElse("");
        List<Figure> tests = CheckReport.read(file, report, project, compiler);
        Optional<String> newer = sourceNewerThan(file, folder(project));
        if (newer.isPresent()) {
            stale(project, report + " is older than " + newer.get() + ". Run `aiken check` again.");
        } else {
            addTests(project, tests);
        }
    }

    private void addTests(String project, List<Figure> tests) {
        List<String> wanted = BudgetPolicy.texts(settings, BudgetPolicy.TESTS);
        List<Figure> kept = found.computeIfAbsent(project, key -> new ArrayList<>());
        tests.stream()
                .filter(test -> wanted.isEmpty() || wanted.stream().anyMatch(name -> selects(name, test)))
                .forEach(kept::add);
        sawTests = true;
    }

    private static boolean selects(String name, Figure test) {
        return test.isCalled(name) || test.name().matches(Pattern.quote(name).replace("*", "\\E.*\\Q"));
    }

    private List<String> reports() {
        String given = bench.environment().get(Budgets.AIKEN_OUTPUT);
        return given == null ? BudgetPolicy.texts(settings, BudgetPolicy.REPORTS) : List.of(given);
    }

    /** One that is given for the run may be anywhere. */
    private Path place(String report) {
        return bench.environment().containsKey(Budgets.AIKEN_OUTPUT)
                ? disk.root().resolve(report).normalize()
                : disk.file(report);
    }

    /** The nearest project around a report; or else the repository's only one. */
    private String projectOf(String report) {
        List<String> projects = bench.tree().paths().stream()
                .filter(path -> isNamed(path, PROJECT))
                .toList();
        return projects.stream()
                .filter(project -> projects.size() == 1 || place(report).startsWith(disk.file(folder(project))))
                .max(Comparator.comparingInt(String::length))
                .orElse(PROJECT);
    }

    private Optional<String> sourceNewerThan(Path report, String folder) {
        if (!bench.tree().paths().contains(folder + PROJECT)) {
            return Optional.empty();
        }
        long written = report.toFile().lastModified();
        return bench.tree().under(folder).stream()
                .filter(path -> path.substring(folder.length()).matches("(lib|validators|env)/.*\\.ak|aiken\\.toml"))
                .filter(path -> disk.file(path).toFile().lastModified() - written
                        > (bench.tree().id(path).isEmpty() ? EDIT_MILLIS : CHECKOUT_MILLIS))
                .findFirst();
    }

    /** Where the project is gone too, so are its figures. */
    private void missing(String file, String message) {
        if (bench.tree().paths().contains(folder(file) + PROJECT)
                || BudgetPolicy.texts(settings, BudgetPolicy.BLUEPRINTS).contains(file)) {
            stale(file, message);
        } else {
            found.put(file, List.of());
        }
    }

    private void stale(String file, String message) {
        boolean wanted = recorded.contains(file)
                || bench.strict()
                || bench.notes().isAskedFor()
                || !settings.isEmpty()
                || bench.environment().containsKey(Budgets.AIKEN_OUTPUT);
        if (bench.recording() || !wanted) {
            bench.notes().notice("Not measured: " + message);
        } else {
            bench.notes().error(new CannotCheck(message));
        }
    }

    private void attempt(Runnable reading) {
        try {
            reading.run();
        } catch (CannotCheck e) {
            bench.notes().error(e);
        }
    }

    private static String folder(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}

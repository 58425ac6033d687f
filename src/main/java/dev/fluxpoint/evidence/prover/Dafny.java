package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.lang.proof.Imports;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Dafny, with its commands since 3.10 and its older switches before. */
final class Dafny implements Driver, Auditor {
    static final String PROJECT = "dfyconfig.toml";

    private static final String OLD = "Dafny ";
    private static final String PLACE = "^(.+?\\.dfy)(?:\\[.*?])?\\((\\d{1,9}),-?\\d+\\): ";
    private static final Pattern INCLUDE = Pattern.compile("(?s)//[^\\n]*|/\\*.*?\\*/|\\binclude\\s+@?\"([^\"\\n]+)\"");
    /** Those of {@code verify} that decide how a program is read. */
    private static final String SHARED_OPTIONS = "--(standard-libraries|library|(function|quantifier)-syntax"
            + "|type-system-refresh|general-(traits|newtypes)|unicode-char)([=:].*)?";

    /** An old one knows no such option, but starts every answer with its name and version. */
    @Override
    public String version(Job job) {
        Printed answer = job.ask(job.command("dafny", "--version"));
        return answer.last("^\\d+\\.\\d+\\S*")
                .or(() ->
                        job.ask(job.command("dafny", "/compile:0", "/version")).last("^" + OLD + "\\d\\S*"))
                .map(MatchResult::group)
                .orElseThrow(() -> job.launcher.missing("it gives no version (" + answer.ending() + ")"));
    }

    @Override
    public Tally prove(Job job) throws IOException {
        String version = version(job);
        boolean old = version.startsWith(OLD);
        long verified = job.each(units(job, !old), unit -> {
            List<String> command = job.command("dafny", old ? "/compile:0" : "verify", job.operand(unit));
            return read(job, unit, job.run(new Job.Label(unit, version), Job.with(command, job.prover.args())));
        });
        return new Tally(verified, "verified part");
    }

    static long read(Job job, String unit, Printed printed) {
        Optional<MatchResult> summary =
                printed.last("^Dafny program verifier finished with (\\d{1,9}) (?:assertions )?verified, (.*)");
        boolean clean = summary.filter(line -> !line.group(2).matches("(.*\\D)?[1-9].*"))
                .isPresent();
        if (printed.code() == 0 && clean) {
            return Long.parseLong(summary.get().group(1));
        }
        List<MatchResult> errors = printed.all(PLACE + "((?:Error|Verification|Timed out).*)");
        if (errors.isEmpty() && printed.last("because warnings were found").isPresent()) {
            errors = printed.all(PLACE + "(Warning.*)");
        }
        errors.forEach(
                error -> job.fail(job.fromRoot(error.group(1)), Integer.parseInt(error.group(2)), error.group(3)));
        if (errors.isEmpty()) {
            job.fail(
                    unit,
                    1,
                    summary.filter(line -> !clean)
                            .orElseThrow(() -> job.noVerdict(printed))
                            .group());
        }
        return 0;
    }

    /** Each project, and each file that is below none. Files that are verified together may clash in their names. */
    private static List<String> units(Job job, boolean withProjects) {
        List<String> projects = job.files(path -> withProjects && path.endsWith(PROJECT));
        return job.listed(path -> path.endsWith(".dfy") || path.endsWith(PROJECT))
                .orElseGet(() -> Job.with(
                        projects,
                        job.files(path -> path.endsWith(".dfy")
                                && projects.stream().noneMatch(project -> path.startsWith(Imports.folder(project))))));
    }

    @Override
    public Audit audit(Job job, List<Headline> headlines) throws IOException {
        String version = version(job);
        if (version.startsWith(OLD)) {
            throw job.launcher.missing("a headline needs `dafny audit`, which " + version + " lacks");
        }
        Map<String, List<String>> axioms = new HashMap<>();
        Map<String, Map<String, String>> byUnit = new HashMap<>();
        Set<String> inputs = new LinkedHashSet<>();
        for (Headline headline : headlines) {
            Map<String, String> byPlace = new HashMap<>();
            List<String> units = unitsOf(job, headline);
            for (String unit : units) {
                if (!byUnit.containsKey(unit)) {
                    List<Path> included = included(job, unit);
                    included.forEach(file -> inputs.add(String.valueOf(file.getParent())));
                    byUnit.put(unit, findings(job, unit, included));
                }
                byPlace.putAll(byUnit.get(unit));
            }
            if (!units.isEmpty()) {
                axioms.put(headline.id(), byPlace.values().stream().sorted().toList());
            }
        }
        return new Audit(axioms, List.copyOf(inputs));
    }

    /** Empty when the headline is gone. */
    private static List<String> unitsOf(Job job, Headline headline) {
        if (headline.path().isEmpty()) {
            return units(job, true);
        }
        if (headline.declarationsIn(job.bench.sources(), headline.path()).isEmpty()) {
            return List.of();
        }
        List<String> projects = units(job, true).stream()
                .filter(unit -> unit.endsWith(PROJECT) && headline.path().startsWith(Imports.folder(unit)))
                .toList();
        return projects.isEmpty() ? List.of(headline.path()) : projects;
    }

    /** What the auditor finds, by place. It skips a file that is only included, so each is named. */
    private static Map<String, String> findings(Job job, String unit, List<Path> included) {
        List<String> command = new ArrayList<>(job.command("dafny", "audit", job.operand(unit)));
        included.forEach(file -> command.add(file.toString()));
        boolean shared = false;
        for (String word : job.prover.args()) {
            shared = word.startsWith("-") ? word.matches(SHARED_OPTIONS) : shared;
            if (shared) {
                command.add(word);
            }
        }
        Printed printed = job.ask(command);
        List<MatchResult> lines = printed.all(PLACE + "Warning: (.+?) Possible mitigation: .*");
        if (printed.last("^Dafny auditor completed with " + lines.size() + " findings?$")
                .isEmpty()) {
            throw job.noVerdict(printed);
        }
        Map<String, String> byPlace = new HashMap<>();
        for (MatchResult line : lines) {
            String rest = line.group().substring(line.group(1).length());
            byPlace.put(job.fromRoot(line.group(1)) + rest, line.group(3));
        }
        return byPlace;
    }

    private static List<Path> included(Job job, String unit) throws IOException {
        List<String> roots = unit.endsWith(PROJECT)
                ? job.files(path -> path.endsWith(".dfy") && path.startsWith(Imports.folder(unit)))
                : List.of(unit);
        Deque<Path> open =
                new ArrayDeque<>(roots.stream().map(job.workspace.disk::file).toList());
        Set<Path> found = new LinkedHashSet<>();
        while (!open.isEmpty()) {
            Path file = open.pop();
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            INCLUDE.matcher(text)
                    .results()
                    .filter(match -> match.group(1) != null)
                    .map(match -> file.resolveSibling(match.group(1).replace('\\', '/'))
                            .normalize())
                    .filter(other -> Files.isRegularFile(other) && found.add(other))
                    .forEach(open::add);
        }
        return List.copyOf(found);
    }
}

package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.ratchet.CannotCheck;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Coq and Rocq, through a makefile that is generated for one build. */
final class CoqMake implements Driver, Auditor {
    private static final String MAKEFILE = ".fluxpoint-make";
    private static final String ERROR =
            "^File \"(.+?)\", line (\\d{1,9}), characters.*\\n(Error:.*(?:\\n(?!make|File |COQ|ROCQ).+){0,8})";

    /** A build that is ready to start. */
    private interface Make {
        Printed run(List<String> command) throws IOException;
    }

    private record Built(Printed printed, List<String> files, List<String> installed) {}

    @Override
    public String version(Job job) {
        return job.version(Job.with(compiler(job), List.of("--version")));
    }

    @Override
    public Tally prove(Job job) throws IOException {
        Job.Label label = new Job.Label("", version(job));
        Built built = build(job, CoqProject.of(job), make -> job.run(label, Job.with(make, job.prover.args())));
        read(job, built.printed());
        return new Tally(
                built.files().stream()
                        .filter(file -> Files.exists(job.directory.resolve(file + "o")))
                        .count(),
                "file");
    }

    static void read(Job job, Printed printed) {
        if (printed.code() != 0) {
            for (MatchResult error : printed.all(ERROR)) {
                job.fail(job.fromRoot(error.group(1)), Integer.parseInt(error.group(2)), error.group(3));
            }
            if (job.failures.isEmpty()) {
                throw job.noVerdict(printed);
            }
        }
    }

    @Override
    public Audit audit(Job job, List<Headline> headlines) throws IOException {
        CoqProject project = CoqProject.of(job);
        List<String> targets = headlines.stream()
                .map(headline -> job.local(headline.path()) + "o")
                .distinct()
                .toList();
        Built built = build(job, project, make -> job.ask(Job.with(make, targets)));
        List<String> files = built.files().stream().map(job::fromRoot).toList();
        Map<String, List<String>> axioms = new HashMap<>();
        for (Headline headline : headlines) {
            if (!files.contains(headline.path())) {
                throw new CannotCheck(headline.path() + " holds a headline, but " + project.name()
                        + " does not list it. Add it there.");
            }
        }
        if (built.printed().code() != 0) {
            throw new CannotCheck(
                    "The headlines of " + job.prover.name() + " do not build, so their axioms are unknown. "
                            + built.printed()
                                    .last(ERROR)
                                    .map(MatchResult::group)
                                    .map(Printed::brief)
                                    .orElse(built.printed().ending()));
        }
        for (Headline headline : headlines) {
            probe(job, project, headline).ifPresent(found -> axioms.put(headline.id(), found));
        }
        List<String> mapped =
                project.libraries().keySet().stream().map(job::absolute).toList();
        return new Audit(axioms, Job.with(mapped, built.installed()));
    }

    /** Each headline has a probe of its own: Coq stops at an unknown name, and shortens names by what is loaded. */
    private static Optional<List<String>> probe(Job job, CoqProject project, Headline headline) throws IOException {
        String library = project.library(job, headline.path());
        Set<String> axioms = new TreeSet<>();
        boolean known = false;
        for (String name : headline.fullNames(job.bench.sources())) {
            Path probe = Files.writeString(
                    job.workspace.file("work/FluxpointProbe.v"),
                    "Require " + library + ".\nSet Printing Width 1000000.\nPrint Assumptions " + library + "." + name
                            + ".\n");
            Printed answer = job.ask(Job.with(Job.with(compiler(job), project.options()), List.of(probe.toString())));
            if (answer.last("line 3, .*\\nError:\\s+The\\s+reference\\s+\\S+\\s+was\\s+not\\s+found")
                    .isEmpty()) {
                axioms.addAll(assumptions(answer).orElseThrow(() -> job.noVerdict(answer)));
                known = true;
            }
        }
        return known ? Optional.of(List.copyOf(axioms)) : Optional.empty();
    }

    /** An entry starts its line: an axiom's name before its type, or a sentence about a check that was off. */
    static Optional<List<String>> assumptions(Printed answer) {
        List<String> lines = answer.out()
                .lines()
                .dropWhile(line -> !line.matches("Closed under the global context|(Axioms|Theory|Section Variables):"))
                .toList();
        if (answer.code() != 0 || lines.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(lines.stream()
                .filter(line -> line.matches("[^\\s:].*") && !line.matches("Closed under the global context|[\\w ]+:"))
                .map(line -> line.replaceFirst(" :( .*)?$", ""))
                .toList());
    }

    /** The absolute folders of the installed libraries. */
    private static List<String> installed(Job job, String coqLib) {
        Stream<String> paths = Stream.of("COQPATH", "ROCQPATH")
                .flatMap(name ->
                        Stream.of(job.bench.environment().getOrDefault(name, "").split(File.pathSeparator)))
                .filter(folder -> !folder.isEmpty());
        return Stream.concat(paths, Stream.of(coqLib + "/user-contrib"))
                .map(job::absolute)
                .toList();
    }

    private Built build(Job job, CoqProject project, Make make) throws IOException {
        List<String> generate = new ArrayList<>(isRocq(job) ? List.of("rocq", "makefile") : List.of("coq_makefile"));
        generate.addAll(List.of("-f", project.name(), "-o", MAKEFILE));
        if (!project.listsFiles()) {
            job.files(path -> path.endsWith(".v")
                            && !job.bench.sources().facts("coq", path).isEmpty())
                    .forEach(path -> generate.add(job.operand(path)));
        }
        try {
            Printed generated = job.ask(generate);
            if (generated.code() != 0) {
                throw job.noVerdict(generated);
            }
            Printed settings = new Printed(0, Files.readString(job.directory.resolve(MAKEFILE + ".conf")), "");
            List<String> files = Stream.of(setting(settings, "VFILES").split("\\s+"))
                    .filter(file -> !file.isEmpty())
                    .toList();
            List<String> installed = installed(job, setting(settings, "COQLIB"));
            String context = version(job) + project.options() + Fingerprint.ofFolders(Tool.COQ, installed);
            Compiled compiled = new Compiled(job, context, files);
            compiled.discardDoubtful();
            int cores = Runtime.getRuntime().availableProcessors();
            try {
                Printed printed = make.run(List.of("make", "-f", MAKEFILE, "-k", "-j" + Math.min(cores, 4)));
                return new Built(printed, files, installed);
            } finally {
                compiled.vouch();
            }
        } finally {
            for (String name : List.of(MAKEFILE, MAKEFILE + ".conf", "." + MAKEFILE + ".d")) {
                Files.deleteIfExists(job.directory.resolve(name));
            }
        }
    }

    private static String setting(Printed settings, String name) {
        return settings.last("^COQMF_" + name + " *:?=(.*)")
                .map(line -> line.group(1).strip())
                .orElse("");
    }

    private static List<String> compiler(Job job) {
        return isRocq(job) ? List.of("rocq", "compile") : List.of("coqc");
    }

    private static boolean isRocq(Job job) {
        return job.launcher.find("rocq").isPresent();
    }
}

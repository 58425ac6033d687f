package dev.fluxpoint.evidence.prover;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lean 4, through Lake. */
final class Lake implements Driver, Auditor {
    static final List<String> PROJECT = List.of("lakefile.toml", "lakefile.lean");

    /**
     * Calls what {@code #print axioms} calls. The module is loaded as data and not imported, so its macros cannot
     * answer in Lean's place, and its private theorems can be reached.
     */
    private static final String PROBE = """
        import Lean
        open Lean

        def main : IO Unit := do
          let home := [%s].foldl Name.mkStr .anonymous
          initSearchPath (← findSysroot)
          let env ← importModules #[{ module := home }] {}
          for written in [%s] do
            let name := String.toName written
            let found := [name, Name.num (`_private ++ home) 0 ++ name].filter env.contains
            let ask : CoreM (List (Array Name)) := found.mapM collectAxioms
            let (axioms, _) ← ask.toIO { fileName := "", fileMap := default } { env := env }
            let shown := axioms.map (·.map fun a => toString ((privateToUserName? a).getD a))
            IO.println ("axioms " ++ (toJson shown).compress)
        """;

    @Override
    public String version(Job job) {
        return job.version(job.command("lake", "--version"));
    }

    @Override
    public Tally prove(Job job) throws IOException {
        return read(
                job,
                job.run(new Job.Label("", version(job)), Job.with(job.command("lake", "build"), job.prover.args())));
    }

    static Tally read(Job job, Printed built) {
        if (built.code() != 0) {
            for (MatchResult error : built.all("^error: (.+?\\.lean):(\\d{1,9}):\\d+: (.*)")) {
                job.fail(job.fromRoot(error.group(1)), Integer.parseInt(error.group(2)), error.group(3));
            }
            if (job.failures.isEmpty()) {
                throw job.noVerdict(built);
            }
        }
        boolean idle = built.last("^Nothing to build|no targets specified and no default")
                .isPresent();
        return built.last("^Build completed successfully(?: \\((\\d{1,9}) jobs?\\))?")
                .filter(done -> !idle)
                .map(done ->
                        done.group(1) == null ? new Tally(1, "build") : new Tally(Long.parseLong(done.group(1)), "job"))
                .orElse(new Tally(0, "job"));
    }

    @Override
    public Audit audit(Job job, List<Headline> headlines) throws IOException {
        Printed settings = job.ask(job.command("lake", "env"));
        List<String> folders = settings
                .last("^LEAN_SRC_PATH=(.+)")
                .map(line -> List.of(line.group(1).split(File.pathSeparator)))
                .orElseThrow(() -> job.noVerdict(settings))
                .stream()
                .map(job::absolute)
                .toList();
        Map<List<String>, List<Headline>> byModule = headlines.stream()
                .collect(Collectors.groupingBy(
                        headline -> module(job, folders, headline.path()), LinkedHashMap::new, Collectors.toList()));
        List<String> targets = byModule.keySet().stream()
                .map(module -> "+" + module.stream().map(Lake::escaped).collect(Collectors.joining(".")))
                .toList();
        Printed built = job.ask(Job.with(job.command("lake", "build"), targets));
        if (built.code() != 0) {
            throw new CannotCheck(
                    "The headlines of " + job.prover.name() + " do not build, so their axioms are unknown. "
                            + built.last("^error: .+\\.lean:\\d.*")
                                    .map(MatchResult::group)
                                    .orElse(built.ending()));
        }
        Map<String, List<String>> axioms = new HashMap<>();
        for (Map.Entry<List<String>, List<Headline>> module : byModule.entrySet()) {
            probe(job, module.getKey(), module.getValue(), axioms);
        }
        return new Audit(axioms, folders);
    }

    private static void probe(Job job, List<String> module, List<Headline> headlines, Map<String, List<String>> axioms)
            throws IOException {
        List<String> names = headlines.stream()
                .flatMap(headline -> headline.fullNames(job.bench.sources()).stream())
                .toList();
        List<String> spelled = names.stream().map(Lake::spelled).toList();
        Path probe = Files.writeString(
                job.workspace.file("work/Probe.lean"), PROBE.formatted(literals(module), literals(spelled)));
        Printed answer = job.ask(job.command("lake", "env", "lean", "--run", probe.toString()));
        List<MatchResult> lines = answer.all("^axioms (\\[.*])$");
        if (answer.code() != 0 || lines.size() != names.size()) {
            throw job.noVerdict(answer);
        }
        for (Headline headline : headlines) {
            List<String[]> found = new ArrayList<>();
            for (String name : headline.fullNames(job.bench.sources())) {
                String json = lines.get(names.indexOf(name)).group(1);
                found.addAll(List.of(new ObjectMapper().readValue(json, String[][].class)));
            }
            Set<String> all = new TreeSet<>();
            // Each use of native_decide is an axiom of its own, whose number shifts with the proof.
            found.stream()
                    .flatMap(Stream::of)
                    .forEach(axiom -> all.add(axiom.replaceFirst("(\\._native\\..*)\\.ax(_\\d+)+$", "$1")));
            if (!found.isEmpty()) {
                axioms.put(headline.id(), List.copyOf(all));
            }
        }
    }

    /** The parts of the module's name: its path below the innermost source folder. */
    private static List<String> module(Job job, List<String> folders, String path) {
        String folder = folders.stream()
                .map(job::fromRoot)
                .map(inside -> inside.isEmpty() ? "" : inside + "/")
                .filter(path::startsWith)
                .max(Comparator.comparingInt(String::length))
                .orElseThrow(() -> new CannotCheck(
                        path + " holds a headline, but is in no library of " + job.prover.name() + ". Add it to one."));
        return List.of(path.substring(folder.length(), path.length() - ".lean".length())
                .split("/"));
    }

    private static String spelled(String name) {
        return name.contains("«")
                ? name
                : Stream.of(name.split("\\.")).map(Lake::escaped).collect(Collectors.joining("."));
    }

    private static String escaped(String part) {
        return part.matches("[A-Za-z_]\\w*") ? part : "«" + part + "»";
    }

    private static String literals(List<String> texts) {
        return texts.stream()
                .map(text -> '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"')
                .collect(Collectors.joining(", "));
    }
}

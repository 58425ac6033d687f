package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.lang.proof.Imports;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;

/** TLC, on the JDK that runs fluxpoint, with its messages in their {@code -tool} frames. */
final class Tlc implements Driver {
    /** The frames of errors, which have the level 1. That of the trace's heading is left out. */
    private static final String ERROR = "^@!@!@STARTMSG (?!2121|2264)\\d+:1 @!@!@\\n((?s:.*?))^@!@!@ENDMSG";

    private static final String PLACE =
            "[Ll]ine (\\d{1,9}), col(?:umn)? \\d+ to line \\d+, col(?:umn)? \\d+ (?:of module|in) (\\w+)";

    /** A simulation does not count the distinct ones, and says -1. */
    private static final String STATES =
            "(?<![\\d,])([\\d,]{1,20}) states generated.*?, (-1|[\\d,]{1,20}) distinct states";

    /** Its exit codes from here on mean that it could not read the model, or could not go on. */
    private static final int TROUBLE = 150;

    @Override
    public Tally prove(Job job) throws IOException {
        List<Model> models = Model.all(job);
        Path jar = job.prover.setting("jar").map(job.directory::resolve).orElseGet(() -> job.tlc.apply(job));
        if (!Files.isRegularFile(jar)) {
            throw job.launcher.missing(jar + " does not exist");
        }
        return new Tally(job.each(models, model -> check(job, model, jar)), "state");
    }

    private static long check(Job job, Model model, Path jar) throws IOException {
        if (!model.config().isEmpty()) {
            job.requireUnmarked(model.config());
        }
        Path scratch = Files.createDirectories(job.workspace.file("work/tlc"));
        try {
            return read(job, model, job.run(new Job.Label(model.step(), ""), command(job, model, jar, scratch)));
        } finally {
            Workspace.delete(scratch);
        }
    }

    private static List<String> command(Job job, Model model, Path jar, Path scratch) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dfile.encoding=UTF-8",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                jar.toString(),
                "tlc2.TLC",
                "-tool",
                "-metadir",
                scratch.resolve("states").toString()));
        if (!model.config().isEmpty()) {
            command.addAll(
                    List.of("-config", job.workspace.disk.file(model.config()).toString()));
        }
        command.addAll(job.prover.args());
        command.add(job.workspace.disk.file(model.module()).toString());
        return command;
    }

    static long read(Job job, Model model, Printed printed) {
        List<MatchResult> errors = printed.all(ERROR);
        String told = errors.stream().limit(2).map(error -> error.group(1)).collect(Collectors.joining(" "));
        if (printed.code() == 0 && errors.isEmpty()) {
            long states = printed.last(STATES)
                    .map(line -> line.group(line.group(2).equals("-1") ? 1 : 2))
                    .map(count -> Long.parseLong(count.replace(",", "")))
                    .orElseThrow(() -> job.noVerdict(printed));
            if (states == 0) {
                job.fail(model.step(), 1, "TLC found no state, so every property holds and none was tested.");
            }
            return states;
        }
        if (errors.isEmpty() || printed.code() >= TROUBLE) {
            String parser =
                    printed.all("^\\*\\*\\* ?(?:Parse Error|Errors:|Abort messages).*(?:\\n+(?!@!@!@).+){1,3}").stream()
                            .findFirst()
                            .map(MatchResult::group)
                            .orElse("");
            throw job.noVerdict(
                    errors.isEmpty() ? printed : new Printed(printed.code(), Printed.brief(parser + " " + told), ""));
        }
        locate(job, model, new Printed(printed.code(), told, ""));
        return 0;
    }

    private static void locate(Job job, Model model, Printed error) {
        Optional<MatchResult> place = error.all(PLACE).stream()
                .filter(at -> job.bench.tree().paths().contains(file(model, at)))
                .reduce((outer, inner) -> inner);
        if (place.isPresent()) {
            job.fail(file(model, place.get()), Integer.parseInt(place.get().group(1)), error.out() + model.under());
            return;
        }
        String name = error.last("(?:Invariant|[Pp]roperty) (\\w+) (?:is|was) violated")
                .map(line -> line.group(1))
                .orElseGet(() -> error.out().contains("Temporal")
                        ? model.only(job, "PROPERTY")
                        : model.only(job, "NEXT", "SPECIFICATION"));
        model.failAt(job, name, error.out());
    }

    private static String file(Model model, MatchResult place) {
        return Imports.folder(model.module()) + place.group(2) + ".tla";
    }
}

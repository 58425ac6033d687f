package dev.fluxpoint.evidence.prover;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;

/** Any other prover: a command for the shell, judged by its exit code and by what it is expected to print. */
final class ShellCommand implements Driver {
    private static final List<Integer> NOT_STARTED = Launcher.WINDOWS ? List.of(9009) : List.of(126, 127);
    private static final String PLACE = "(?<![\\w./\\\\-])([\\w./\\\\-]++)(?::\\[?|\\(|\", line )(\\d{1,9}).*";

    @Override
    public Tally prove(Job job) throws IOException {
        String text = job.prover.setting("run").orElseThrow();
        Printed printed = job.run(
                new Job.Label("", ""), Launcher.WINDOWS ? List.of("cmd", "/c", text) : List.of("/bin/sh", "-ec", text));
        if (NOT_STARTED.contains(printed.code())) {
            throw job.launcher.missing("the shell cannot start it (" + printed.ending() + ")");
        }
        if (printed.code() != 0) {
            List<MatchResult> places = printed.all(PLACE).stream()
                    .filter(place -> job.bench.tree().paths().contains(job.fromRoot(place.group(1))))
                    .toList();
            Optional<MatchResult> place = places.stream()
                    .filter(line -> line.group().matches("(?i).*(error|fail).*"))
                    .findFirst()
                    .or(() -> places.stream().reduce((first, second) -> second));
            place.ifPresentOrElse(
                    at -> job.fail(job.fromRoot(at.group(1)), Integer.parseInt(at.group(2)), printed.ending()),
                    () -> job.fail(printed.ending()));
        }
        boolean expected = job.prover
                .setting("expect")
                .map(regex -> printed.last(regex).isPresent())
                .orElse(true);
        return new Tally(expected ? 1 : 0, "command");
    }
}

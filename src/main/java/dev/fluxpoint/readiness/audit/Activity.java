package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Dates;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.repo.Git;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The signs that the loop has run lately.
 *
 * @param warnings about a {@code Last run:} that does not count
 */
record Activity(List<String> evidence, List<String> warnings) {
    private static final Duration FRESH = Duration.ofDays(14);
    private static final int MOST_EVIDENCE = 4;
    private static final int COMMIT_LENGTH = 60;
    private static final String LABEL = "(?i)Last run[*_`]*:";
    private static final Pattern LABELLED = Pattern.compile(LABEL);
    private static final Pattern LAST_RUN = Pattern.compile(
            LABEL + "[*_`" + Text.SPACE + "]*+(\\d{4}-\\d\\d-\\d\\d(?:[T ][\\d:.]+(?:Z|[+-][\\d:]+| UTC)?)?)");

    static Activity of(Folder folder, Map<String, String> environment, Clock clock) {
        List<String> evidence = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (String path :
                Stream.concat(Places.STATE.stream(), Stream.of(Places.RUN_LOG)).toList()) {
            String text = folder.read(path).map(Text::of).orElse("");
            boolean log = path.equals(Places.RUN_LOG);
            if (runs(path, text, clock.getZone()).anyMatch(run -> Dates.isWithin(run, FRESH, clock))) {
                evidence.add((log ? "log:" : "state:") + path + ":fresh");
            } else if (!log && LABELLED.matcher(text).find()) {
                warnings.add(
                        "The `Last run:` of " + path
                                + runs(path, text, clock.getZone())
                                        .map(run -> ", " + run + ", is not within the last 14 days.")
                                        .findAny()
                                        .orElse(
                                                " is no date. Write 2026-01-31 or 2026-01-31T09:00:00Z, with no other number after it."));
            }
        }
        commit(folder, environment, clock).ifPresent(evidence::add);
        return new Activity(evidence.stream().limit(MOST_EVIDENCE).toList(), warnings);
    }

    /** The runs that a state file or the run log dates. */
    static Stream<Instant> runs(String path, String text, ZoneId zone) {
        if (Places.STATE.contains(path)) {
            return LAST_RUN.matcher(text)
                    .results()
                    .limit(1)
                    .flatMap(stamp -> Dates.parse(stamp.group(1).toUpperCase(Locale.ROOT), zone).stream());
        }
        return (path.equals(Places.RUN_LOG) ? text.lines() : Stream.<String>empty())
                .map(Text::trim)
                .filter(line -> line.startsWith("{"))
                .map(line -> Json.attempt(line).path("run_id"))
                .flatMap(id -> id.isNumber()
                        ? Stream.of(Instant.ofEpochMilli(id.asLong()))
                        : Dates.parse(id.asText(), zone).stream());
    }

    private static Optional<String> commit(Folder folder, Map<String, String> environment, Clock clock) {
        String since = "--since=@" + clock.instant().minus(FRESH).getEpochSecond() + " +0000";
        try {
            return new Git(folder.root(), environment)
                    .output(
                            "log",
                            "-1",
                            "--no-show-signature",
                            "--format=%h %s",
                            since,
                            "--",
                            "STATE.md",
                            Places.RUN_LOG,
                            "*state.md")
                    .lines()
                    .findFirst()
                    .map(line -> "git:" + line.substring(0, Math.min(line.length(), COMMIT_LENGTH)));
        } catch (CannotCheck noHistory) {
            return Optional.empty();
        }
    }
}

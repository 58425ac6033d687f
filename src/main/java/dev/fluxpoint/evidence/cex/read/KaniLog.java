package dev.fluxpoint.evidence.cex.read;

import dev.fluxpoint.evidence.cex.ledger.Row;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Kani's failed harnesses, with the values of their concrete playback. A satisfied cover has playback too. */
final class KaniLog {
    private static final String HARNESS = "^Checking harness (\\S+?)\\.\\.\\. *$";
    private static final String VERDICT = "^VERIFICATION:- *(FAILED|SUCCESSFUL)";
    private static final String FAILED_CHECK =
            "^Check \\d+: .*\\n\\s*- Status: FAILURE *\\n\\s*- Description: (\".*\") *"
                    + "(?:\\n[ \\t]*- Location: (.*\\S))?";
    private static final String SUMMARY = "^Failed Checks: (.*)\\n\\s*File: \"([^\"\\n]+)\", line (\\d+), in (\\S+)";
    private static final String PLAYBACK = "^Concrete playback(?: unit test for `([^`\\n]+)`)?"
            + "((?s).*?)kani::concrete_playback_run\\(\\w+, *([\\w:]+)";

    private KaniLog() {}

    static List<Row> read(Log log) {
        String text = log.text();
        if (!log.has(VERDICT)) {
            if (log.has(ProptestLog.BUILD_ERROR)) {
                return List.of();
            }
            throw log.refusal(
                    "lacks Kani's VERIFICATION line: it is cut short, or from another tool. Run Kani to its end.");
        }
        List<MatchResult> starts =
                Log.all(log.has(HARNESS) ? HARNESS : VERDICT, text).toList();
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < starts.size(); i++) {
            String part = text.substring(
                    i == 0 ? 0 : starts.get(i).start(),
                    i + 1 < starts.size() ? starts.get(i + 1).start() : text.length());
            String verdict = Log.group(VERDICT, part);
            if (verdict.isEmpty()) {
                throw log.refusal("has a harness without a verdict. Run Kani to its end, with one job.");
            }
            if (verdict.equals("FAILED")) {
                rows.add(row(log, part));
            }
        }
        BigInteger failed = Log.number("^Complete - \\d+ successfully verified harness\\w*, (\\d+) failure", text);
        if (failed != null && failed.intValue() > rows.size()) {
            throw log.refusal("counts more failed harnesses than it shows. Keep all of Kani's output.");
        }
        return rows;
    }

    private static Row row(Log log, String part) {
        List<MatchResult> checks = Log.all(FAILED_CHECK, part).toList();
        Optional<MatchResult> summary = Log.find(SUMMARY, part);
        Optional<MatchResult> playback = Log.all(PLAYBACK, part)
                .filter(test -> !test.group(2).contains("Check for `cover`"))
                .findFirst();
        String locations = checks.stream()
                .map(check -> check.group(2))
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n"));
        String harness = firstOf(
                Log.group(HARNESS, part),
                playback.map(test -> test.group(test.group(1) == null ? 3 : 1)).orElse(""),
                summary.map(match -> match.group(4)).orElse(""),
                Log.group(" in function (\\S+)", locations),
                Log.group("^Verification failed for - (\\S+)", part));
        if (harness.isEmpty()) {
            throw log.refusal("tells of a failed harness without naming it. Keep all of Kani's output.");
        }
        String file = firstOf(
                Log.group("^([^\\s:]+):\\d+:\\d+", locations),
                summary.map(match -> match.group(2)).orElse(""));
        String assertion = firstOf(
                checks.stream()
                        .map(check -> check.group(1) + " at "
                                + Objects.requireNonNullElse(check.group(2), "unknown location"))
                        .collect(Collectors.joining("; ")),
                summary.map(match -> "\"" + match.group(1) + "\" at " + match.group(2) + ":" + match.group(3)
                                + " in function " + match.group(4))
                        .orElse("verification failed"));
        List<MatchResult> values = Log.all(
                        "^[ \\t]*// *(.*?) *\\n[ \\t]*(vec!\\[[^\\]]*])",
                        playback.map(test -> test.group(2)).orElse(""))
                .toList();
        String input = values.stream().map(value -> value.group(1)).collect(Collectors.joining(", "));
        String bytes = Log.tidy(values.stream().map(value -> value.group(2)).collect(Collectors.joining(", ")));
        return Row.of("kani", log.path(file), harness, Log.tidy(input.isEmpty() ? assertion : input))
                .holding(input, "kani-concrete-playback", Log.tidy(input))
                .with("containmentAlt", bytes.isEmpty() ? null : bytes)
                .with("kind", "harness")
                .with("assertion", assertion)
                .with(Row.RAW, playback.map(MatchResult::group).orElse(""));
    }

    private static String firstOf(String... candidates) {
        return Stream.of(candidates).filter(text -> !text.isEmpty()).findFirst().orElse("");
    }
}

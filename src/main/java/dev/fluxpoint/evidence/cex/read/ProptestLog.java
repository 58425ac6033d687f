package dev.fluxpoint.evidence.cex.read;

import dev.fluxpoint.evidence.cex.ledger.Row;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;

/** The failed properties in the output of {@code cargo test}, as proptest 1.2 and Rust 1.73 and later print them. */
final class ProptestLog {
    static final String BUILD_ERROR = "^\\s*error(?:\\[E\\d+]|: could not compile)";

    private static final String PANIC = "^thread '([^'\\n]+)'(?: \\(\\d+\\))? panicked at (.+?):\\d+:\\d+: *$";
    private static final String FAILURE =
            "(?s)\\A\\nTest failed: (.*?)\\nminimal failing input: (.*?)\\n[ \\t]+successes: (\\d+)";

    private ProptestLog() {}

    static List<Row> read(Log log) {
        String text = log.text();
        List<MatchResult> panics = Log.all(PANIC, text).toList();
        List<Row> rows = new ArrayList<>();
        int previous = 0;
        for (int i = 0; i < panics.size(); i++) {
            MatchResult panic = panics.get(i);
            int end = i + 1 < panics.size() ? panics.get(i + 1).start() : text.length();
            Optional<MatchResult> failure = Log.find(FAILURE, text.substring(panic.end(), end));
            if (failure.isPresent()) {
                String input = folded(failure.get().group(2));
                String seed = Log.group("^(cc [0-9a-f]{64})", text.substring(previous, panic.start()));
                rows.add(Row.of("proptest", log.path(panic.group(2)), panic.group(1), input)
                        .holding(input, "rust-debug", input)
                        .with("assertion", Log.tidy(failure.get().group(1)).replaceFirst("\\.$", ""))
                        .with("iterations", new BigInteger(failure.get().group(3)))
                        .with("persistedSeed", seed.isEmpty() ? null : seed)
                        .with(Row.RAW, failure.get().group(2)));
                previous = panic.end();
            }
        }
        if (Log.all("minimal failing input: ", text).count() > rows.size()) {
            throw log.refusal("holds a failing input that is cut short, or printed by an old proptest. Use proptest 1.2"
                    + " and Rust 1.73 or later, and keep all of the output.");
        }
        if (rows.isEmpty() && !log.has("^test result: |" + BUILD_ERROR)) {
            throw log.refusal(
                    "lacks the `test result:` line: it is cut short, or from another tool. Run `cargo test` to its end.");
        }
        return rows;
    }

    /** Rust's pretty Debug form on one line. It escapes the line ends in strings, so each break is layout. */
    private static String folded(String pretty) {
        StringBuilder folded = new StringBuilder();
        for (String line : pretty.strip().lines().map(String::strip).toList()) {
            char last = folded.isEmpty() ? '(' : folded.charAt(folded.length() - 1);
            if (last == ',' && line.matches("[\\])}].*")) {
                folded.setLength(folded.length() - 1);
            }
            folded.append(last == '(' || last == '[' || line.matches("[\\])].*") ? "" : " ")
                    .append(line);
        }
        return folded.toString();
    }
}

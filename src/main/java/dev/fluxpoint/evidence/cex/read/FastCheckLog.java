package dev.fluxpoint.evidence.cex.read;

import dev.fluxpoint.evidence.cex.ledger.Row;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** fast-check's failed properties, under the headings of Vitest, Jest, Mocha or Node's own runner. */
final class FastCheckLog {
    /** The closing count of each runner. */
    static final String SUMMARY = "^\\s*Tests:? +\\d+ |^(#|\u2139) fail \\d+|^\\s*\\d+ passing|No test files found";

    private static final Pattern VITEST =
            Pattern.compile("\\s*FAIL +(?:\\|[^|]*\\| +)?(\\S.*?)(?: \\([\\d.]+ m?s\\))?\\s*");
    private static final Pattern JEST = Pattern.compile("\\s*\u25cf (.*)");
    private static final Pattern MOCHA = Pattern.compile(" {2}\\d+\\) (.*)");
    private static final Pattern SUBTEST = Pattern.compile("( *)# Subtest: (.*)");
    private static final Pattern FAILED_POINT = Pattern.compile("( *)not ok \\d+ - .*");
    private static final Pattern SPEC = Pattern.compile("\\s*\u2716 (.*) \\([\\d.]+ms\\)");
    private static final Pattern LOCATION = Pattern.compile("(?:\\s*location: '|test at )(.*):\\d+:\\d+'?");
    private static final String OWN_FRAME =
            "^(?!.*(?:node_modules|node:))(?:\\s+at |\\s+\u276f |\\s+)(?:[^(\\n]*\\()?(\\S+\\.[cm]?[jt]sx?):\\d+:\\d+\\)?$";
    private static final int TAP_INDENT = 4;

    private final Log log;
    private final List<Row> rows = new ArrayList<>();
    private final Map<Integer, String> subtests = new TreeMap<>();
    private final List<String> titles = new ArrayList<>();
    private final StringBuilder body = new StringBuilder();
    private String file = "";

    private FastCheckLog(Log log) {
        this.log = log;
    }

    static List<Row> read(Log log) {
        FastCheckLog reader = new FastCheckLog(log);
        String text = log.text();
        // These runners tell each failure twice; the second telling is the whole one.
        int recap = Log.find("Failed Tests \\d+|^\u2716 failing tests:", text)
                .map(MatchResult::end)
                .orElse(0);
        Iterator<String> lines = List.of(text.substring(recap).split("\n", -1)).iterator();
        while (lines.hasNext()) {
            reader.take(lines.next(), lines);
        }
        reader.close();
        if (reader.rows.isEmpty() && !log.has(SUMMARY)) {
            throw log.refusal(
                    "lacks a test runner's closing count: it is cut short, or from another tool. Keep both stdout and stderr.");
        }
        return reader.rows;
    }

    private void take(String line, Iterator<String> rest) {
        Matcher heading = VITEST.matcher(line);
        if (heading.matches()) {
            List<String> parts = List.of(Log.tidy(heading.group(1)).split(" > ", -1));
            open(parts.subList(1, parts.size()));
            file = parts.get(0);
        } else if (heading.usePattern(JEST).matches()) {
            open(List.of(heading.group(1).split(" \u203a ", -1)));
        } else if (heading.usePattern(SPEC).matches()) {
            open(List.of(heading.group(1)));
        } else if (heading.usePattern(MOCHA).matches() && log.has("^\\s*\\d+ passing")) {
            open(mochaTitles(heading.group(1), rest));
        } else if (heading.usePattern(SUBTEST).matches()) {
            subtests.put(
                    heading.group(1).length() / TAP_INDENT, heading.group(2).replaceAll("\\\\([#\\\\])", "$1"));
        } else if (heading.usePattern(FAILED_POINT).matches()) {
            open(subtests.values().stream()
                    .limit(heading.group(1).length() / TAP_INDENT + 1L)
                    .toList());
        } else if (heading.usePattern(LOCATION).matches()) {
            close();
            file = heading.group(1);
        } else {
            body.append(line).append('\n');
        }
    }

    /** One to a line, the last with a colon. */
    private static List<String> mochaTitles(String first, Iterator<String> rest) {
        List<String> titles = new ArrayList<>();
        String title = first;
        while (!title.endsWith(":") && !title.isEmpty() && rest.hasNext()) {
            titles.add(title);
            title = rest.next().strip();
        }
        titles.add(title.replaceFirst(":$", ""));
        return titles;
    }

    private void open(List<String> next) {
        close();
        titles.clear();
        titles.addAll(next);
    }

    private void close() {
        String text = body.toString();
        body.setLength(0);
        BigInteger tries = Log.number("Property failed after (\\d+) test", text);
        if (tries == null) {
            return;
        }
        String input = Log.group("^[ \\t]*Counterexample: *(.*\\S)", text);
        BigInteger shrinks = Log.number("^\\s*Shrunk (\\d+) time", text);
        if (input.isEmpty() || shrinks == null) {
            throw log.refusal("holds a failed property that is cut short. Keep all of the runner's output.");
        }
        String module = log.path(file.isEmpty() ? Log.group(OWN_FRAME, text) : file);
        String selector = Log.tidy(String.join(
                " > ", Stream.concat(Stream.of(module), titles.stream()).toList()));
        String cause = Log.group("^\\s*(?:Caused by|\\[cause]|Got \\w+): *(.*\\S)", text);
        rows.add(Row.of("fastcheck", module, selector, input)
                .holding(input, "js-literal", input)
                .with("title", titles.isEmpty() ? selector : titles.get(titles.size() - 1))
                .with("selector", selector)
                .with("assertion", cause.isEmpty() ? "property failed after " + tries + " test(s)" : cause)
                .with("iterations", tries)
                .with("seed", Log.number("\\{ seed: (-?\\d+),", text))
                .with("replayPath", Log.group("\\{ seed: .*?, path: \"([^\"]*)\"", text))
                .with("shrinks", shrinks));
    }
}

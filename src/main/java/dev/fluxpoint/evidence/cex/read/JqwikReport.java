package dev.fluxpoint.evidence.cex.read;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.runs.SurefireReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The falsified properties in a report of Surefire or Failsafe, which holds what jqwik printed for each. */
public final class JqwikReport {
    private static final Pattern PARAMETER =
            Pattern.compile(" {2}[\\p{javaJavaIdentifierPart}]+:(?: (.*))?", Pattern.DOTALL);
    private static final Pattern ESCAPED = Pattern.compile("&(?:amp)?#(\\d{1,2});");
    private static final String TABLE = "^ *\\|-+jqwik-+$";

    private JqwikReport() {}

    /** A failure counts even when a rerun passed. */
    public static List<Row> read(Path report) {
        List<Row> rows = new ArrayList<>();
        SurefireReport.read(report, test -> {
            if (!test.failure().isEmpty()) {
                samples(test).stream()
                        .distinct()
                        .map(sample -> row(test, sample))
                        .forEach(rows::add);
            }
        });
        return rows;
    }

    private static Row row(SurefireReport.Case test, List<String> printed) {
        List<String> arguments =
                printed.stream().map(argument -> Sample.of(argument).toString()).toList();
        String input = String.join(", ", arguments);
        String type = test.className().replaceFirst("\\(.*\\)$", "");
        // Some versions of Surefire add the parameters' types.
        String title = test.name().replaceFirst("(?<=\\S)[({][\\w$.,\\[\\] ]*[)}]$", "");
        ArrayNode raw = JsonNodeFactory.instance.arrayNode();
        arguments.forEach(raw::add);
        return Row.of("jqwik", type, title, input)
                .holding(input, "jqwik-sample", input)
                .with("arguments", raw)
                .with("selector", type + "#" + title)
                .with("assertion", Sample.withoutHashes(cause(test.failure())))
                .with("iterations", Log.number("^tries = (\\d+)", test.output()))
                .with("seed", Log.number("^seed = (-?\\d+)", test.output()));
    }

    /** The class of what was thrown, and the first line of its message. */
    private static String cause(String failure) {
        String thrown = Log.group("^([a-z][\\w.]*\\.[A-Z][\\w$]*)(?::|$)", failure);
        String message = failure.strip().lines().findFirst().orElse("");
        return message.startsWith(thrown) ? message : thrown + ": " + message;
    }

    /** One for each attempt. Where jqwik's report went elsewhere, a property that returns false still tells its own. */
    private static List<List<String>> samples(SurefireReport.Case test) {
        List<List<String>> samples = new ArrayList<>();
        String[] attempts = Pattern.compile(TABLE, Pattern.MULTILINE)
                .split(unescaped(test.output()).replace("\r\n", "\n"), -1);
        for (int i = 1; i < attempts.length; i++) {
            String attempt = attempts[i];
            Log.find("^(Shrunk Sample \\(\\d+ steps\\)|Sample)\\n-+\\n", attempt)
                    .ifPresent(heading -> samples.add(arguments(attempt.substring(heading.end()))));
        }
        String told = Log.group("^Property \\[.*?] failed with sample \\{0=(.*)}$", unescaped(test.failure()));
        if (samples.isEmpty() && !told.isEmpty()) {
            List<String> arguments = new ArrayList<>();
            String rest = told;
            for (int end = rest.indexOf(", 1="); end >= 0; end = rest.indexOf(", " + (arguments.size() + 1) + "=")) {
                arguments.add(rest.substring(0, end));
                rest = rest.substring(rest.indexOf('=', end) + 1);
            }
            arguments.add(rest);
            samples.add(arguments);
        }
        samples.removeIf(List::isEmpty);
        return samples;
    }

    /** A long value stands on the lines below its name. */
    private static List<String> arguments(String section) {
        List<StringBuilder> arguments = new ArrayList<>();
        for (String line : section.split("\n", -1)) {
            Matcher parameter = PARAMETER.matcher(line);
            if (parameter.matches()) {
                arguments.add(new StringBuilder(Objects.requireNonNullElse(parameter.group(1), "")));
            } else if (line.startsWith("    ") && !arguments.isEmpty()) {
                StringBuilder value = arguments.get(arguments.size() - 1);
                char last = value.isEmpty() ? ' ' : value.charAt(value.length() - 1);
                boolean tight = " [({=".indexOf(last) >= 0 || line.matches("\\s*[\\])}],? ?");
                value.append(tight ? "" : " ").append(line.stripLeading());
            } else {
                break;
            }
        }
        return arguments.stream().map(StringBuilder::toString).toList();
    }

    /** Surefire writes the control characters that XML forbids as text. */
    private static String unescaped(String text) {
        return ESCAPED.matcher(text).replaceAll(match -> {
            int code = Integer.parseInt(match.group(1));
            return Matcher.quoteReplacement(code < ' ' ? Character.toString(code) : match.group());
        });
    }
}

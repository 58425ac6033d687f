package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Texts;
import dev.fluxpoint.evidence.cex.read.Log;
import dev.fluxpoint.evidence.prover.Tool;
import dev.fluxpoint.evidence.prover.Transcripts;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.aiken.AikenTests;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.repo.Disk;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An Aiken pin is a unit test. The one that is written binds the value, and repeats the property's body. */
record AikenHome(Workspace files) implements Home {
    private static final String SOURCES = "(.*/)?(lib|validators|env)/";
    private static final Set<String> PRELUDE = Tokens.words("True False Some None Pair Void Less Equal Greater");
    /** Their constructors are private to the standard library. */
    private static final Set<String> OPAQUE = Tokens.words("Dict Value Rational");

    private static final Pattern CONSTRUCTOR = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|\\b([A-Z]\\w*)");

    private record Placed(String path, AikenTests.Found test) {}

    @Override
    public Notation notation() {
        return Notation.AIKEN;
    }

    @Override
    public boolean holds(String path) {
        return path.matches(SOURCES + ".*\\.ak");
    }

    @Override
    public List<Specimen> tests(String path, Predicate<String> named, Row row) {
        Optional<AikenTests.Found> origin = origin(row).map(Placed::test);
        return new AikenTests(files.source(path))
                .named(named).stream().map(test -> specimen(path, test, origin)).toList();
    }

    /** A property that must fail is pinned by a test that must fail. */
    private static Specimen specimen(String path, AikenTests.Found test, Optional<AikenTests.Found> origin) {
        boolean inverts =
                test.inverted() && origin.filter(AikenTests.Found::inverted).isEmpty();
        String written = Tokens.text(test.body());
        // A property that computes by itself leaves only literals once its input is one.
        boolean repeats = test.checks().isEmpty()
                && origin.filter(property -> !property.checks().isEmpty()
                                && written.startsWith("let " + Tokens.at(property.parameter(), 0))
                                && written.endsWith(" " + Tokens.text(property.body()))
                                && test.body().stream()
                                                .filter(token -> token.is("let"))
                                                .count()
                                        == 1
                                                + property.body().stream()
                                                        .filter(token -> token.is("let"))
                                                        .count())
                        .isPresent();
        return new Specimen(
                new Site(path, test.line(), test.name()),
                test.name(),
                inverts ? "it is marked `fail`, so it passes while the code is broken" : "",
                repeats ? List.of(written) : test.checks(),
                written);
    }

    @Override
    public Optional<Specimen> property(Row row) {
        return origin(row).map(found -> specimen(found.path, found.test, Optional.empty()));
    }

    private Optional<Placed> origin(Row row) {
        return files.files(path -> path.endsWith(".ak") && module(path).equals(row.module()))
                .flatMap(path -> new AikenTests(files.source(path))
                        .named(row.title()::equals).stream().map(test -> new Placed(path, test)))
                .findFirst();
    }

    private static String module(String path) {
        return path.replaceFirst("^(.*?/)??(lib|validators|env)/", "")
                .replaceFirst("\\.ak$", "")
                .replace('-', '_');
    }

    @Override
    public String outline(Row row) {
        return "test " + row.id() + "() { ... }  // check " + row.value() + " as " + row.title() + " does";
    }

    @Override
    public Optional<Source> write(Row row) {
        return origin(row)
                .filter(found ->
                        !found.test.parameter().isEmpty() && !found.test.body().isEmpty())
                .flatMap(found -> write(row, files.source(found.path), found.test));
    }

    private static Optional<Source> write(Row row, Source file, AikenTests.Found property) {
        String text = file.text();
        String value = row.text("input").strip();
        if (value.isEmpty() || !isValue(value)) {
            return Optional.empty();
        }
        Matcher word = CONSTRUCTOR.matcher(value);
        StringBuilder spelt = new StringBuilder();
        while (word.find()) {
            Optional<String> prefix = word.group(1) == null ? Optional.of("") : qualifier(word.group(1), text);
            if (prefix.isEmpty()) {
                return Optional.empty();
            }
            word.appendReplacement(spelt, prefix.get() + "$0");
        }
        Token first = property.body().get(0);
        Token last = property.body().get(property.body().size() - 1);
        String test = (text.endsWith("\n") ? "" : "\n") + "\ntest " + row.id() + "()"
                + (property.inverted() ? " fail" : "") + " {\n  let "
                + Tokens.text(property.parameter()) + " = "
                + word.appendTail(spelt).toString().replace("\n", "\n  ")
                + "\n  "
                + text.substring(
                        Offsets.of(text, first),
                        Offsets.of(text, last) + last.text().length()) + "\n}\n";
        String saved = new String(file.bytes(), StandardCharsets.UTF_8);
        return Optional.of(
                new Source(file.path(), (saved + Texts.endedLike(saved, test)).getBytes(StandardCharsets.UTF_8)));
    }

    /** Whether it is literals, constructors and labels in balanced brackets, so that it cannot add code of its own. */
    private static boolean isValue(String value) {
        String shape = value.replaceAll("[#@]?\"(?:[^\"\\\\]|\\\\.)*+\"", "0")
                .replaceAll("\\b[a-z_]\\w*:|\\b[A-Z]\\w*|\\b\\d\\w*", "");
        int depth = 0;
        for (int i = 0; i < shape.length() && depth >= 0; i++) {
            depth += "([{".indexOf(shape.charAt(i)) >= 0 ? 1 : ")]}".indexOf(shape.charAt(i)) >= 0 ? -1 : 0;
        }
        return depth == 0 && shape.matches("[-\\s,#()\\[\\]{}]*");
    }

    /** What must stand before the constructor in that file; absent when the file does not know it. */
    private static Optional<String> qualifier(String constructor, String text) {
        if (OPAQUE.contains(constructor)) {
            return Optional.empty();
        }
        if (PRELUDE.contains(constructor)
                || Pattern.compile("(?<![\\w.])" + constructor + "\\b")
                        .matcher(text)
                        .find()) {
            return Optional.of("");
        }
        return Pattern.compile("\\b([a-z_]\\w*\\.)" + constructor + "\\b")
                .matcher(text)
                .results()
                .map(use -> use.group(1))
                .findFirst();
    }

    @Override
    public Optional<String> absence(Pins.Standing pin, Row row, Bench bench) {
        return Transcripts.latest(bench.root()).stream()
                .filter(kept -> kept.run().tool() == Tool.AIKEN
                        && kept.run().step().equals("check")
                        && kept.run().exit() == 0)
                .filter(kept -> pin.site().path().startsWith(kept.run().folder()) && kept.isFresh(bench))
                .filter(kept -> !Log.of(new Disk(bench.root()), kept.stdout(), OptionalInt.empty(), "")
                        .text()
                        .contains('"' + pin.testName() + '"'))
                .findFirst()
                .map(kept -> "It is not in the report of `aiken check` that `prove` kept.");
    }
}

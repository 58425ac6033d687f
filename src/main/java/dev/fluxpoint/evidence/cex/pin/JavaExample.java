package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Texts;
import dev.fluxpoint.evidence.cex.read.Sample;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes a jqwik example under a property. The file is handled byte by byte and what is added is ASCII, so its encoding
 * and its line ends stay as they are.
 */
final class JavaExample {
    private static final String EXAMPLE = "net.jqwik.api.Example";

    private final Workspace files;
    private final Member property;
    private final String text;
    private final List<Token> tokens;

    JavaExample(Workspace files, Member property) {
        this.files = files;
        this.property = property;
        Source file = files.source(property.site().path());
        text = new String(file.bytes(), StandardCharsets.ISO_8859_1);
        tokens = JavaType.SYNTAX.lex(file.path(), text);
    }

    Optional<Source> write(Row row) {
        // The lexer saw the name's bytes.
        String name = new String(property.name().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        int open = IntStream.range(1, tokens.size())
                .filter(i -> tokens.get(i).is("(")
                        && tokens.get(i - 1).is(name)
                        && tokens.get(i).line() >= property.site().line())
                .findFirst()
                .orElse(tokens.size());
        int close = Tokens.closing(tokens, open);
        int body = Tokens.find(tokens, close + 1, "{");
        if (Tokens.closing(tokens, body) >= tokens.size()) {
            return Optional.empty();
        }
        List<JavaType> types = JavaType.ofParameters(tokens.subList(open + 1, close));
        List<Sample> samples = row.texts("arguments").stream().map(Sample::of).toList();
        return new JavaValues(files, property.owner(), this::simple)
                .arguments(types, samples)
                .map(arguments -> method(row, name + "(" + arguments + ")", open, tokens.subList(close + 1, body)))
                .map(method -> inserted(method, Offsets.of(text, tokens.get(Tokens.closing(tokens, body))) + 1));
    }

    private String method(Row row, String call, int open, List<Token> throwing) {
        Token name = tokens.get(open - 1);
        String line = text.substring(Offsets.of(text, name) - name.column());
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String step = indent.startsWith("\t") ? "\t" : " ".repeat(indent.length() % 4 == 2 ? 2 : 4);
        String modifiers = property.is("default") ? "default " : property.is("public") ? "public " : "";
        return Stream.of(
                        "@" + (isOtherExampleInScope() ? EXAMPLE : "Example"),
                        modifiers + property.type() + " " + row.id() + "() "
                                + (throwing.isEmpty() ? "" : Tokens.text(throwing) + " ") + "{",
                        step + (property.type().equals("void") ? "" : "return ") + call + ";",
                        "}")
                .collect(Collectors.joining("\n" + indent, "\n\n" + indent, ""));
    }

    private Source inserted(String method, int after) {
        StringBuilder result = new StringBuilder(text).insert(after, Texts.endedLike(text, method));
        if (!isOtherExampleInScope() && !isImported(EXAMPLE)) {
            int place = imports()
                    .filter(line -> line.group(1).startsWith("net.jqwik."))
                    .findFirst()
                    .orElseThrow()
                    .start();
            result.insert(place, Texts.endedLike(text, "import " + EXAMPLE + ";\n"));
        }
        return new Source(property.site().path(), result.toString().getBytes(StandardCharsets.ISO_8859_1));
    }

    /** Or the file imports nothing of jqwik's, beside which the import could stand. */
    private boolean isOtherExampleInScope() {
        return imports().noneMatch(line -> line.group(1).startsWith("net.jqwik."))
                || (!isImported(EXAMPLE) && tokens.stream().anyMatch(token -> token.is("Example")));
    }

    private Stream<MatchResult> imports() {
        return Pattern.compile("(?m)^import +([\\w.*]+);").matcher(text).results();
    }

    private boolean isImported(String type) {
        return imports()
                .map(line -> line.group(1))
                .anyMatch(name -> name.equals(type) || name.equals(type.replaceFirst("\\w+$", "*")));
    }

    /** The shortest name by which the file knows a type. */
    private String simple(String type) {
        return isImported(type) ? type.replaceFirst(".*\\.", "") : type;
    }
}

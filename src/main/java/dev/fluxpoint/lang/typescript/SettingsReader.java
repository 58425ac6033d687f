package dev.fluxpoint.lang.typescript;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.settings.Documents;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.ratchet.Fact;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Records the settings that bear on checks, each as {@code dotted.key = value}. A list gives one fact an element. */
final class SettingsReader {
    static final String SETTING = "setting";
    static final String UNREADABLE = "unreadable";

    private static final String RUNNER_KEYS = "(.*\\.)?(testMatch|testRegex|test\\.include|spec|testPathIgnorePatterns"
            + "|modulePathIgnorePatterns|exclude|ignore|testIgnore|passWithNoTests|testNamePattern|f?grep|grepInvert"
            + "|retry|retries|coveragePathIgnorePatterns|collectCoverageFrom|forbidOnly|forbid-only|ignoreSnapshots"
            + "|dangerouslyIgnoreUnhandledErrors|lines|branches|functions|statements|thresholds\\.break)";

    private final List<Fact> facts = new ArrayList<>();
    private final Role role;

    private SettingsReader(Role role) {
        this.role = role;
    }

    static List<Fact> read(Source source) {
        SettingsReader reader = new SettingsReader(Role.of(source.path()));
        if (source.path().endsWith(".eslintignore")) {
            List<String> lines = source.text().lines().map(String::strip).toList();
            for (int i = 0; i < lines.size(); i++) {
                if (Names.fits(lines.get(i), "[^#].*")) {
                    reader.add(Linting.IGNORES, lines.get(i), i + 1);
                }
            }
        } else if (Names.fits(source.path(), ".*\\.[cm]?[jt]s")) {
            reader.script(ScriptReader.parse(source.path(), source.text()), "");
        } else {
            try {
                reader.json(source.text());
            } catch (StreamConstraintsException e) {
                throw Documents.beyondLimit(source, e);
            } catch (IOException e) {
                // A template is no JSON either. It is an error only for a file that could be read before.
                return List.of(new Fact(UNREADABLE, "", 1));
            }
        }
        // So that a file without such settings is still known to be there.
        reader.facts.add(0, new Fact(SETTING, "", 1));
        return reader.facts;
    }

    private void json(String text) throws IOException {
        JsonFactory factory = JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .build();
        try (JsonParser parser = factory.createParser(text)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (token.isScalarValue()) {
                    String key = "";
                    for (JsonStreamContext at = parser.getParsingContext(); at != null; at = at.getParent()) {
                        key = at.inObject() ? joined(at.getCurrentName(), key) : key;
                    }
                    add(key, parser.getText(), parser.currentTokenLocation().getLineNr());
                }
            }
        }
    }

    private void script(Node node, String key) {
        if (role == Role.LINTER
                && key.isEmpty()
                && node.is("member_expression")
                && node.text().contains("configs")) {
            add(Linting.EXTENDS, node.tokens().replace(" ", ""), node.line());
        } else if (role == Role.LINTER
                && node.is("call_expression")
                && node.field("function").text().equals("globalIgnores")) {
            script(node.field("arguments").child(0), Linting.IGNORES);
        } else if (node.is("pair")) {
            script(node.field("value"), joined(key, Operands.key(node.field("key"))));
        } else if (key.isEmpty() || Names.fits(node.type(), "object|array|as_expression")) {
            node.children().forEach(child -> script(child, key));
        } else if (!node.is("spread_element") && !node.type().contains("type")) {
            add(
                    key,
                    node.is("string") ? Operands.key(node) : node.is("regex") ? node.text() : node.tokens(),
                    node.line());
        }
    }

    private static String joined(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() ? outer + inner : outer + "." + inner;
    }

    private void add(String key, String value, int line) {
        if (role == Role.PACKAGE && Names.fits(key, "(devD|d)ependencies\\.(jest|vitest|mocha)")) {
            facts.add(new Fact(SETTING, "runner = " + Names.simple(key), line));
        }
        if (role == Role.LINTER || key.startsWith("eslintConfig.")) {
            Linting.spelling(key, value).ifPresent(text -> facts.add(new Fact(SETTING, text, line)));
            return;
        }
        boolean bears = switch (role) {
            case COMPILER -> Names.fits(key, "extends|include|exclude") || Loosening.isCompilerCheck(Names.simple(key));
            case PACKAGE ->
                key.startsWith("scripts.")
                        || (Names.fits(key, "(jest|mocha|nyc|c8)\\..*") && Names.fits(key, RUNNER_KEYS));
            default ->
                Names.fits(key, RUNNER_KEYS) && !Names.fits(key, "(.*\\.)?(optimizeDeps|deps|build|typecheck)\\..*");
        };
        if (bears) {
            facts.add(new Fact(SETTING, key + " = " + value, line));
        }
    }
}

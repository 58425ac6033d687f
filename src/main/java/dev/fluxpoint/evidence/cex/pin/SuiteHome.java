package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.rust.Rust;
import dev.fluxpoint.lang.suite.DeclaredTest;
import dev.fluxpoint.lang.suite.Grammar;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.SuiteLanguage;
import dev.fluxpoint.lang.typescript.TypeScript;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Site;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A TypeScript or Rust pin is a test of the language's own runner, or a harness of Kani's.
 */
final class SuiteHome implements Home {
    private final Workspace files;
    private final SuiteLanguage language;
    /** The type of the syntax node that holds one test. */
    private final String declaration;

    private final Map<String, List<DeclaredTest>> tests = new HashMap<>();
    private final Map<String, Node> trees = new HashMap<>();

    private SuiteHome(Workspace files, SuiteLanguage language, String declaration) {
        this.files = files;
        this.language = language;
        this.declaration = declaration;
    }

    static SuiteHome typeScript(Workspace files) {
        return new SuiteHome(files, new TypeScript(), "call_expression");
    }

    static SuiteHome rust(Workspace files) {
        return new SuiteHome(files, new Rust(), "function_item");
    }

    @Override
    public Notation notation() {
        return Notation.PLAIN;
    }

    @Override
    public boolean holds(String path) {
        return path.matches(".*\\.([cm]?[jt]sx?|rs)") && language.reads(path);
    }

    @Override
    public List<Specimen> tests(String path, Predicate<String> named, Row row) {
        Source source = files.source(path);
        List<DeclaredTest> all = tests.computeIfAbsent(
                path,
                key -> row.tool().equals("kani") && source.text().contains("kani")
                        ? language.tests(underKani(source))
                        : language.tests(files, path));
        return all.stream()
                .filter(test -> named.test(test.title()))
                .map(test -> specimen(source, test))
                .toList();
    }

    /** Kani compiles what is behind its own flag, and runs its harnesses. */
    private static Source underKani(Source source) {
        String text = source.text()
                .replace("cfg(kani)", "cfg(test)")
                .replaceAll("#\\[(kani::proof|cfg_attr\\(kani, *kani::proof\\))]", "#[test]");
        return new Source(source.path(), text.getBytes(StandardCharsets.UTF_8));
    }

    private Specimen specimen(Source source, DeclaredTest test) {
        Node node = node(source, test);
        String off = test.on()
                ? expectsPanic(node) ? "it passes by a panic, as the broken code does" : ""
                : test.obligation().hatches().stream()
                        .map(Hatch::text)
                        .findFirst()
                        .orElse("the runner skips it");
        return new Specimen(
                        new Site(source.path(), test.line(), test.title()), test.title(), off, List.of(), node.text())
                .claiming(test.canFail() ? test.obligation().claims() : List.of(), notation());
    }

    private Node node(Source source, DeclaredTest test) {
        String path = source.path();
        Grammar grammar =
                path.endsWith(".rs") ? Grammar.RUST : path.matches(".*\\.[cm]?ts") ? Grammar.TYPESCRIPT : Grammar.TSX;
        List<Node> found = new ArrayList<>();
        trees.computeIfAbsent(path, key -> grammar.parse(source)).walk(node -> {
            if (found.isEmpty()
                    && node.is(declaration)
                    && node.line() >= test.line()
                    && node.text().contains(test.title())) {
                found.add(node);
            }
        });
        return found.isEmpty() ? Node.NONE : found.get(0);
    }

    private static boolean expectsPanic(Node function) {
        List<Node> siblings = function.parent().children();
        for (int i = siblings.indexOf(function) - 1; i >= 0 && siblings.get(i).is("attribute_item"); i--) {
            if (siblings.get(i).text().contains("should_panic")) {
                return true;
            }
        }
        return false;
    }

    @Override
    public Optional<Specimen> property(Row row) {
        String title =
                row.tool().equals("fastcheck") ? row.title() : row.title().replaceFirst(".*::", "");
        return files.filesLike(row.module())
                .filter(this::holds)
                .flatMap(path -> tests(path, title::equals, row).stream())
                .filter(property -> !property.code().isEmpty())
                .findFirst();
    }

    @Override
    public String outline(Row row) {
        String task = "/* check " + row.value() + " as the property does */";
        return row.tool().equals("fastcheck")
                ? "test(\"" + row.id() + "\", () => { " + task + " });"
                : "#[test] fn " + row.id() + "() { " + task + " }";
    }
}

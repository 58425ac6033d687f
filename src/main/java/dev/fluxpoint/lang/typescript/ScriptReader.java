package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.suite.Grammar;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one script: test code whole, and of other code its names and suppressions. */
final class ScriptReader {
    /** The kind of the fact that is all there is of a generated or third-party file. */
    static final String FOREIGN = "generated";

    private static final int LARGEST_PLAIN_SCRIPT = 256 * 1024;
    private static final int LONGEST_MEAN_LINE = 250;
    private static final int HEAD = 600;
    private static final Pattern BANNER = Pattern.compile(
            "(?im)^\\s*(//|/?\\*).*(@generated|do not (edit|modify)|auto-?generated|(automatically|code) generated)");
    private static final Pattern LIBRARY = Pattern.compile("/\\*!|@license|@preserve");
    private static final Pattern FRAMEWORK = Pattern.compile(
            "(?m)^(import .*|\\} *)from ['\"](vitest|@jest/globals|node:test|bun:test|chai|@playwright/test)['\"]"
                    + "|^\\s*(await |return )?expect\\(.*\\)\\s*\\.(to|not|resolves|rejects)"
                    + "|^(describe|it|test)\\(['\"`]");
    private static final Set<String> DECLARATIONS = Table.words(
            "function_declaration generator_function_declaration class_declaration abstract_class_declaration"
                    + " enum_declaration method_definition public_field_definition variable_declarator");

    private ScriptReader() {}

    static List<Fact> read(Source source) {
        String path = source.path();
        String text = source.text();
        boolean plain = !Names.fits(path, ".*\\.[cm]?tsx?");
        boolean named = Role.isTestName(path);
        if (!named && isForeign(text, plain)) {
            return List.of(new Fact(FOREIGN, "", 1));
        }
        boolean inSource = !named && text.contains("import.meta.vitest");
        boolean test = named || (!inSource && (Role.inTestFolder(path) || usesFramework(text)));
        Node root = parse(path, text);
        Outline outline = new Outline();
        Directives.read(root, text, test, outline);
        if (test) {
            outline.code(new Translator(text).file(root));
            outline.copies(root);
        } else {
            declarations(root, outline);
        }
        if (inSource) {
            Translator translator = new Translator(text);
            for (Node guard : root.children("if_statement")) {
                if (guard.field("condition").text().contains("import.meta.vitest")) {
                    outline.code(translator.statements(guard.field("consequence")));
                }
            }
        }
        return outline.facts();
    }

    /** JSX and casts in angle brackets exclude each other, so the ending chooses the grammar. */
    static Node parse(String path, String text) {
        Grammar grammar = Names.fits(path, ".*\\.[cm]?ts") ? Grammar.TYPESCRIPT : Grammar.TSX;
        return grammar.parse(path, text);
    }

    private static boolean usesFramework(String text) {
        return text.lines()
                .anyMatch(
                        line -> line.length() < HEAD && FRAMEWORK.matcher(line).lookingAt());
    }

    private static boolean isForeign(String text, boolean plain) {
        String head = text.substring(0, Math.min(HEAD, text.length()));
        if (BANNER.matcher(head).find()) {
            return true;
        }
        return plain
                && (text.length() > LARGEST_PLAIN_SCRIPT
                        || LIBRARY.matcher(head).find()
                        || (text.length() > HEAD && text.length() / text.lines().count() > LONGEST_MEAN_LINE));
    }

    private static void declarations(Node node, Outline outline) {
        for (Node child : node.children()) {
            Node name = child.is("assignment_expression") ? child.field("left").field("property") : child.field("name");
            if (child.is("assignment_expression")
                    && name.exists()
                    && !name.text().equals("exports")) {
                outline.declares(name.text(), child);
            } else if (DECLARATIONS.contains(child.type()) && name.type().endsWith("identifier")) {
                outline.declares(name.text(), child);
            }
            if (Names.fits(child.type(), "export_statement|expression_statement|class_body|\\w+_declaration|ERROR")) {
                declarations(child, outline);
            }
        }
    }
}

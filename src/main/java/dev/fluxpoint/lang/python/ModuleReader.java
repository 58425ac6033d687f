package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Grammar;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;

/** The facts of one Python file. */
final class ModuleReader {
    private ModuleReader() {}

    static List<Fact> read(Source source) {
        String path = source.path();
        Node root = Grammar.PYTHON.parse(source);
        Imports imports = new Imports(root);
        Outline outline = new Outline();
        boolean testCode = path.endsWith(".py") && (Layout.isTestCode(path) || holdsChecks(root, imports));
        new Survey(root, imports, outline).read(!testCode);
        Plugins.read(root, outline);
        if (testCode) {
            outline.code(code(root, imports, Paths.name(path).equals("conftest.py")));
            outline.copies(root);
        }
        List<Fact> facts = new ArrayList<>(outline.facts());
        if (path.endsWith("conftest.py")) {
            facts.addAll(Plugins.ignored(root));
            facts.addAll(Plugins.profiles(root));
        }
        if (path.endsWith("noxfile.py")) {
            facts.addAll(Commands.inNoxfile(source.text()));
        }
        return facts;
    }

    /** Whether a file in no place for tests holds nothing but tests, fixtures or assertion helpers all the same. */
    private static boolean holdsChecks(Node root, Imports imports) {
        List<String> names = root.children().stream()
                .filter(node -> node.type().endsWith("definition"))
                .map(node -> Definition.inner(node).field("name").text())
                .filter(name -> !name.startsWith("_"))
                .toList();
        return imports.takesFrom("(pytest|hypothesis)(\\..*)?|unittest(\\.(?!mock).*)?")
                || (!names.isEmpty()
                        && names.stream().allMatch(name -> name.matches("(assert|test)_.*|Test[A-Z].*"))
                        && root.text().contains("assert "));
    }

    private static List<Term> code(Node root, Imports imports, boolean conftest) {
        List<Term> body = root.is("ERROR") && root.children().isEmpty()
                ? List.of(Code.unread(root))
                : new Statements(new Expressions(imports)).block(root);
        if (body.isEmpty()) {
            return body;
        }
        String outer = conftest ? "$outer" : Definition.AUTOUSE;
        List<Term> code = new ArrayList<>(List.of(Code.imports(Code.ALL, Imports.CONFTEST, Code.ALL)));
        code.addAll(imports.members());
        List<Term> hooks = body.stream()
                .filter(line -> line.is(Op.CALL, "$before")
                        || (line.isCall() && line.has(part -> Names.fits(part.name(), "importorskip|_exit"))))
                .toList();
        if (conftest && !hooks.isEmpty()) {
            code.add(Code.imports(outer, Imports.CONFTEST, Definition.AUTOUSE));
            code.add(Code.function(
                    Definition.AUTOUSE, Code.lambda(List.of(), Statements.concat(List.of(Term.call(outer)), hooks))));
        } else if (!conftest) {
            code.add(Term.call(outer).at(1));
        }
        code.addAll(body);
        return code;
    }
}

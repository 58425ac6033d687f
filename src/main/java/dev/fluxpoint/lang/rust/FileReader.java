package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Grammar;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;

/** The facts of one Rust file. */
final class FileReader {
    private FileReader() {}

    static List<Fact> read(Source source) {
        String path = source.path();
        Node root = Grammar.RUST.parse(source);
        List<Attribute> attributes = Attribute.inside(root, 0);
        boolean testCode = Layout.isTestCode(path) || Attribute.isTestOnly(attributes);
        boolean crateRoot = Layout.packageOf(path).isPresent();
        Survey survey = new Survey(root, testCode || Layout.isAuxiliary(path), crateRoot);
        Context context = new Context(path);
        List<Term> items = Statements.join(
                new Items(context, testCode, true).of(root), testCode ? List.of() : Doctests.of(root, context));
        if (items.stream().anyMatch(line -> testCode || !line.is(Op.CALL, "$import"))) {
            List<Term> code = new ArrayList<>(context.shared().imports.values());
            code.add(Term.call(Harness.COMPILED).at(1));
            Attribute.requirements(attributes)
                    .forEach(requirement ->
                            code.add(Code.mark(Attribute.unless(requirement)).at(1)));
            code.addAll(items);
            survey.outline.code(code);
            survey.outline.copies(root);
        }
        List<Fact> facts = new ArrayList<>(crateRoot ? List.of(new Fact(Modules.ROOT, "", 1)) : List.of());
        facts.addAll(survey.facts);
        facts.addAll(survey.outline.facts());
        return facts;
    }
}

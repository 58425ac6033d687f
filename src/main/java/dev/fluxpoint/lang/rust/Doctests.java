package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The examples in documentation comments that {@code cargo test} runs and that assert something. */
final class Doctests {
    private static final Pattern RUNS = Pattern.compile("(rust|should_panic|edition\\d+|[,\\s])*");

    private Doctests() {}

    static List<Term> of(Node root, Context context) {
        List<Term> tests = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        Node fence = Node.NONE;
        StringBuilder example = new StringBuilder();
        for (Node comment : root.comments()) {
            String text = comment.text();
            String line =
                    Names.fits(text, "(?s)//[/!](?!/).*") ? text.substring(3).strip() : "```";
            if (!fence.exists()) {
                fence = line.startsWith("```") && text.contains("```") && Names.fits(text, "(?s)//[/!].*")
                        ? comment
                        : Node.NONE;
                example.setLength(0);
            } else if (!line.startsWith("```")) {
                example.append(line.replaceFirst("^#( |$)", "")).append('\n');
            } else {
                if (RUNS.matcher(fence.text().replaceFirst("^[^`]*`+", "")).matches()
                        && example.indexOf("assert") >= 0) {
                    String owner = owner(fence);
                    tests.add(test(
                            owner + " (example " + counts.merge(owner, 1, Integer::sum) + ")",
                            fence,
                            example.toString(),
                            context));
                }
                fence = Node.NONE;
            }
        }
        return tests;
    }

    private static String owner(Node comment) {
        Node item = comment.text().startsWith("//!")
                ? Node.NONE
                : comment.parent().children().stream()
                        .filter(child -> child.start() > comment.start() && !child.is("attribute_item"))
                        .findFirst()
                        .orElse(Node.NONE);
        return item.field("name").exists() ? item.field("name").text() : "module";
    }

    private static Term test(String title, Node fence, String example, Context context) {
        String call = example.contains("fn main(") ? "main();" : "";
        Context.Parsed parsed = new Context(context.path()).parse("fn f() {\n" + example + call + "}", fence.line());
        Node function = parsed.node().child(0);
        List<Term> body = function.is("function_item")
                ? new Statements(new Expressions(parsed.context())).block(function.field("body"))
                : List.of(Code.unread(parsed.node()).at(fence.line()));
        List<Term> marks =
                fence.text().contains("should_panic") ? List.of(Marks.throwing(Term.NULL, Term.NULL)) : List.of();
        List<Term> imports = List.copyOf(parsed.context().shared().imports.values());
        return Code.test(title, marks, Code.lambda(List.of(), Statements.join(imports, body)))
                .at(fence.line());
    }
}

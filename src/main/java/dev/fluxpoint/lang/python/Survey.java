package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.habit.Habits;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The hatches of one file, and the names that its production code declares. */
final class Survey {
    private static final String TYPING = "typing(_extensions)?\\.";
    private static final List<Directive> DIRECTIVES = List.of(
            new Directive("mypy", "#\\s*type:\\s*ignore(?:\\[([^\\]]*)])?(?![\\w-])"),
            new Directive(
                    "mypy",
                    "#\\s*mypy:.*?(?:ignore[-_]errors(?!\\s*=\\s*[Ff])|disable[-_]error[-_]code\\s*=\\s*\"?([\\w, -]+))"),
            new Directive("mypy", "#\\s*mypy:.*?((?:allow|no)[-_](?!implicit)[\\w-]+)"),
            new Directive("pyright", "#\\s*pyright:\\s*(?:ignore(?:\\s*\\[([^\\]]*)])?|basic|off)"),
            new Directive("pyright", "#\\s*pyright:.*?(report\\w+)\\s*=\\s*(?:false|none)"),
            new Directive("types", "#\\s*(?:ty:|pyrefly:|pyre-)\\s*(?:ignore|fixme)(?:\\[([^\\]]*)])?"),
            new Directive("noqa", "(?i)#\\s*(?:(?:ruff|flake8):\\s*)?noqa\\b(?::\\s*((?:[A-Z]+\\d+[,\\s]*)+))?"),
            new Directive("pylint", "#\\s*pylint:\\s*(?:skip-file|disable(?:-next)?\\s*=\\s*([\\w, -]+))"),
            new Directive("bandit", "#\\s*nosec\\b:?\\s*((?:B\\d+[,\\s]*)+)?"));
    private static final Pattern UNMEASURED = Pattern.compile("(?i)#\\s*pragma[:\\s]?\\s*no\\s*(cover|branch|mutate)");

    private final Outline outline;
    private final Imports imports;
    private final Node root;

    /** @param comment its group holds the lints; without them, it silences the whole tool */
    private record Directive(String tool, Pattern comment) {
        Directive(String tool, String comment) {
            this(tool, Pattern.compile(comment));
        }
    }

    Survey(Node root, Imports imports, Outline outline) {
        this.root = root;
        this.imports = imports;
        this.outline = outline;
    }

    void read(boolean production) {
        root.comments().forEach(this::comment);
        root.walk(node -> {
            if (node.is("function_definition")) {
                agreeable(node);
            }
            if (production) {
                production(node);
            }
        });
    }

    private void comment(Node comment) {
        String text = comment.text();
        for (Directive directive : DIRECTIVES) {
            Matcher found = directive.comment.matcher(text);
            if (found.find()) {
                String lints = found.group(1) == null || found.group(1).isBlank()
                        ? "all"
                        : found.group(1).strip();
                for (String lint : lints.replaceFirst("[,\\s]+$", "").split("[,\\s]+", -1)) {
                    boolean all = lint.equals("all");
                    place(
                            all ? JavaRules.SILENCED : JavaRules.SUPPRESSED,
                            directive.tool + ":" + (all ? Hatch.EVERYTHING : lint),
                            found.group().strip(),
                            comment);
                }
            }
        }
        Matcher unmeasured = UNMEASURED.matcher(text);
        if (unmeasured.find()) {
            place(
                    JavaRules.UNMEASURED,
                    "no " + unmeasured.group(1).toLowerCase(Locale.ROOT),
                    unmeasured.group(),
                    comment);
        }
    }

    /** A comment beside code is about that statement; one on a line of its own is about all that is around it. */
    private void place(Rule rule, String token, String shown, Node comment) {
        Node beside = comment.parent();
        for (Node earlier = before(beside, comment); earlier.exists(); earlier = before(earlier, comment)) {
            beside = earlier;
        }
        boolean alone = beside.equals(comment.parent())
                || beside.line() + beside.text().lines().count() - 1 < comment.line();
        Node statement = alone ? comment.parent() : beside;
        while (!alone
                && statement.parent().exists()
                && !Names.fits(statement.type(), ".*(statement|definition|_clause|decorator)")) {
            statement = statement.parent();
        }
        List<String> scope = scope(statement);
        boolean header = statement.type().endsWith("definition");
        if (!alone && !header) {
            scope.add(Outline.LINE);
        }
        String on = header
                ? statement.field("name").text()
                : alone ? "" : statement.tokens().replaceFirst(" : .*", "");
        outline.hatch(rule, token, shown, comment.line(), scope, on);
    }

    /** The last child that starts before the comment. */
    private static Node before(Node parent, Node comment) {
        List<Node> all = parent.all();
        int at = all.size() - 1;
        while (at >= 0 && all.get(at).start() >= comment.start()) {
            at--;
        }
        return at < 0 ? Node.NONE : all.get(at);
    }

    static List<String> scope(Node node) {
        List<String> names = new ArrayList<>();
        for (Node around = node; around.exists(); around = around.parent()) {
            if (around.is("function_definition") || around.is("class_definition")) {
                names.add(0, Strings.name(around.field("name")));
            } else if (isTypedGlobal(around) && !around.equals(node)) {
                names.add(0, Strings.name(around.field("left")));
            } else if (around.is("decorator")) {
                names.add(0, Strings.name(Definition.inner(around.parent()).field("name")));
            }
        }
        return names;
    }

    private static boolean isTypedGlobal(Node node) {
        return node.is("assignment")
                && node.field("type").exists()
                && node.parent().parent().is("module");
    }

    private void agreeable(Node function) {
        String name = function.field("name").text();
        String last = Names.fits(name, "__(eq|ne|contains)__")
                ? function.field("body").children().stream()
                        .filter(statement -> !statement.child(0).is("string"))
                        .map(Node::tokens)
                        .collect(Collectors.joining(" "))
                : "";
        if (last.equals(name.equals("__ne__") ? "return False" : "return True")) {
            outline.hatch(PythonRules.AGREEABLE, name, name + ": " + last, function.line(), scope(function), name);
        }
    }

    /** Those that may be given by position. A class takes its constructor's, or else its annotated fields. */
    private static List<String> parameters(Node definition) {
        if (definition.is("function_definition")) {
            return definition.field("parameters").children().stream()
                    .map(Node::text)
                    .takeWhile(text -> !text.startsWith("*"))
                    .map(text -> text.split("[\\s:=]", 2)[0])
                    .filter(name -> !name.matches("self|cls|/"))
                    .toList();
        }
        Node body = definition.field("body");
        return body.children("function_definition").stream()
                .filter(method -> method.field("name").text().equals("__init__"))
                .findFirst()
                .map(Survey::parameters)
                .orElseGet(() -> body.children("expression_statement").stream()
                        .map(statement -> statement.child(0))
                        .filter(field ->
                                field.is("assignment") && field.field("type").exists())
                        .map(field -> field.field("left").text())
                        .toList());
    }

    private void production(Node node) {
        switch (node.type()) {
            case "function_definition", "class_definition" -> {
                String name = Strings.name(node.field("name"));
                outline.declares(name, node);
                if (!name.startsWith("__")) {
                    outline.takes(name, parameters(node), node.line());
                }
            }
            case "assignment" -> {
                if (isTypedGlobal(node)) {
                    outline.declares(Strings.name(node.field("left")), node);
                }
            }
            case "decorator" -> {
                if (imports.qualified(node.child(0).text()).matches(TYPING + "no_type_check")) {
                    outline.hatch(JavaRules.SILENCED, "@no_type_check", "@no_type_check", node.line(), scope(node), "");
                }
            }
            case "call" -> {
                Node callee = node.field("function");
                if (!callee.is("call")
                        && callee.end() - callee.start() < 40
                        && imports.qualified(callee.text()).matches(TYPING + "cast")) {
                    String type = node.field("arguments").child(0).tokens();
                    outline.hatch(
                            Habits.UNTYPED,
                            "cast",
                            "cast(" + type.replace(" ", "") + ", ...)",
                            node.line(),
                            scope(node),
                            type);
                }
            }
            case "type" -> {
                if (!Names.fits(node.parent().type(), "type_parameter|.*_type")) {
                    annotation(node);
                }
            }
            default -> {}
        }
    }

    private void annotation(Node type) {
        String text = type.text().replaceAll("#.*|Literal\\[[^\\]]*]", "");
        for (String word : text.split("[^\\w.]+", -1)) {
            if (!word.isEmpty() && imports.qualified(word).matches(TYPING + "Any")) {
                String annotated =
                        type.parent().is("function_definition") ? "return" : Statements.parameter(type.parent());
                outline.hatch(
                        Habits.UNTYPED,
                        "Any",
                        annotated + ": " + type.text().replaceAll("\\s+", " "),
                        type.line(),
                        scope(type),
                        annotated);
            }
        }
    }
}

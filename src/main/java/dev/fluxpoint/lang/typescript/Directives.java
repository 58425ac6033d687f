package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.habit.Habits;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.lang.suite.Values;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The comments, casts and assertions that switch a checker off. */
final class Directives {
    private static final Pattern DIRECTIVE = Pattern.compile(
            "^[/*\\s]*(@ts-(?:ignore|expect-error|nocheck)|(?:es|ox)lint-disable[a-z-]*|biome-ignore[a-z-]*"
                    + "|deno-lint-ignore[a-z-]*|tslint:disable[a-z-]*|(?:istanbul|c8|v8) ignore|node:coverage (?:ignore|disable)"
                    + "|Stryker disable|NOSONAR|eslint(?=\\s))(?![\\w-])(.*)",
            Pattern.DOTALL);
    private static final Pattern TURNED_OFF = Pattern.compile("([\\w@/-]+)[\"']?\\s*:\\s*\\[?\\s*[\"']?(off|0)\\b");

    private final Node root;
    private final Outline outline;
    private final List<String> lines;

    private Directives(Node root, String text, Outline outline) {
        this.root = root;
        this.outline = outline;
        this.lines = text.lines().toList();
    }

    static void read(Node root, String text, boolean test, Outline outline) {
        Directives directives = new Directives(root, text, outline);
        root.comments().forEach(directives::comment);
        root.walk(node -> directives.escape(node, test));
    }

    private void escape(Node node, boolean test) {
        if (node.is("predefined_type") && node.text().equals("any") && !isBound(node.parent())) {
            inLine(Habits.UNTYPED, "any", node.parent().is("as_expression") ? "as any" : "any", node, node.line());
        } else if (node.is("as_expression")
                && isUnknown(node.child(0))
                && !node.child(-1).text().equals("any")) {
            inLine(Habits.UNTYPED, "any", "as unknown as", node, node.line());
        } else if (node.is("non_null_expression") && !test) {
            inLine(Habits.NON_NULL, "!", "!", node, node.line());
        }
    }

    /** In a constraint or a test of types, {@code any} matches every type and lets no value through. */
    private static boolean isBound(Node around) {
        for (Node node = around; node.exists() && !node.type().endsWith("expression"); node = node.parent()) {
            if (node.is("constraint") || node.is("conditional_type")) {
                return true;
            }
        }
        return false;
    }

    private static boolean isUnknown(Node value) {
        return value.is("parenthesized_expression")
                ? isUnknown(value.child(0))
                : value.is("as_expression") && value.child(-1).text().equals("unknown");
    }

    private void comment(Node comment) {
        String text = comment.text();
        // The compiler reads the last line of a block comment.
        String last = text.substring(text.lastIndexOf('\n') + 1);
        Matcher found = DIRECTIVE.matcher((last.contains("@ts-") ? last : text).replaceFirst("\\*/$", ""));
        if (!found.find()) {
            return;
        }
        String word = found.group(1);
        String rest = found.group(2).split("\\s--\\s", 2)[0].strip();
        int line = comment.line() + (standsAlone(comment) ? 1 : 0);
        switch (word) {
            case "@ts-nocheck" ->
                outline.hatch(JavaRules.SILENCED, "typescript:*", word, comment.line(), List.of(), "");
            case "@ts-ignore" -> inLine(JavaRules.SILENCED, "typescript:*", word, comment, line);
            case "@ts-expect-error" -> inLine(JavaRules.SUPPRESSED, "typescript:expected", word, comment, line);
            case "NOSONAR" -> inLine(JavaRules.SILENCED, "sonar:*", word, comment, line);
            case "eslint" -> TURNED_OFF.matcher(rest).results().forEach(off -> lint(comment, word, off.group(1), 0));
            case "Stryker disable" -> inLine(JavaRules.UNMEASURED, "mutants", word, comment, line);
            default -> {
                if (word.contains(" ")) {
                    coverage(comment, word, rest, line);
                    return;
                }
                boolean oneLine = word.endsWith("line") || word.endsWith("ignore");
                String names = word.startsWith("biome") ? rest.split(":", 2)[0] : rest.replaceFirst("^:", "");
                for (String name : names.strip().split("[,\\s]+", -1)) {
                    if (!name.isEmpty() || names.isBlank()) {
                        lint(comment, word, name, oneLine ? line : 0);
                    }
                }
            }
        }
    }

    private void coverage(Node comment, String word, String extent, int line) {
        if (extent.startsWith("file")) {
            outline.hatch(JavaRules.UNMEASURED, "coverage", word + " file", comment.line(), List.of(), "");
        } else if (!extent.startsWith("stop")) {
            inLine(JavaRules.UNMEASURED, "coverage", word, comment, line);
        }
    }

    /** Without a line, it reaches to the end of the file or to the comment that undoes it. */
    private void lint(Node comment, String word, String name, int line) {
        boolean all = name.isEmpty() || name.equals("lint");
        Rule rule = all ? JavaRules.SILENCED : JavaRules.SUPPRESSED;
        String token = "eslint:" + (all ? Hatch.EVERYTHING : name);
        String shown = (word + " " + name).strip();
        if (line > 0) {
            inLine(rule, token, shown, comment, line);
            return;
        }
        boolean undone = root.comments().stream()
                .anyMatch(
                        other -> other.start() > comment.start() && other.text().contains("lint-enable"));
        if (undone) {
            inLine(rule, token, shown, comment, comment.line() + 1);
        } else {
            outline.hatch(rule, token, shown, comment.line(), List.of(), "");
        }
    }

    private boolean standsAlone(Node comment) {
        return Names.fits(text(comment.line()), "\\s*\\{?/[/*].*");
    }

    private String text(int line) {
        return line <= lines.size() ? lines.get(line - 1) : "";
    }

    private void inLine(Rule rule, String token, String shown, Node at, int line) {
        List<String> scope = new ArrayList<>();
        Node start = at.is("comment") ? following(at, line) : at;
        for (Node node = start; node.exists(); node = node.parent()) {
            String name = name(node);
            if (!name.isEmpty()) {
                scope.add(0, name);
            }
        }
        scope.add(Outline.LINE);
        String on = text(line).replaceAll("//.*|/\\*.*?\\*/|[\\s;,'\"]", "");
        outline.hatch(rule, token, shown, at.line(), scope, on);
    }

    /** The declaration that a comment stands before, or else the node around it. */
    private static Node following(Node comment, int line) {
        for (Node node : comment.parent().children()) {
            if (node.line() == line) {
                Node declared = node.is("export_statement") ? node.field("declaration") : node;
                return declared.is("lexical_declaration") ? declared.child(0) : declared.exists() ? declared : node;
            }
        }
        return comment.parent();
    }

    private static String name(Node node) {
        if (node.is("call_expression")) {
            Node title = node.field("arguments").child(0);
            boolean test = title.type().endsWith("string")
                    && Names.fits(node.field("function").tokens(), "(?s)[xf]?(it|test|describe|context|suite)\\b.*");
            return test ? Values.plain(Strings.literal(title)) : "";
        }
        boolean top = node.is("variable_declarator")
                && Names.fits(node.parent().parent().type(), "program|export_statement");
        return top || Names.fits(node.type(), "\\w+_(declaration|definition)")
                ? node.field("name").tokens()
                : "";
    }
}

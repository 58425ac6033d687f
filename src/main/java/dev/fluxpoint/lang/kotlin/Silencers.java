package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.ratchet.Hatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The annotations and comments that switch an analyser off. */
final class Silencers {
    private static final Pattern COMMENT =
            Pattern.compile("^[/*\\s]*(NOSONAR|ktlint-disable|noinspection)\\b[ \\t]*([\\w:-]*)");

    private Silencers() {}

    static void read(Node root, String text, Outline outline) {
        Map<String, String> aliases = Trees.aliases(root);
        root.walk(node -> {
            if (node.is("annotation") || node.is("file_annotation")) {
                for (Node each : node.children()) {
                    String name = Trees.typeName(each);
                    annotation(aliases.getOrDefault(name, name), each, outline);
                }
            }
        });
        List<String> lines = text.lines().toList();
        for (Node comment : root.comments()) {
            Matcher found = COMMENT.matcher(comment.text());
            if (found.find()) {
                String tool = found.group(1).equals("NOSONAR") ? "sonar" : "lint";
                boolean all = tool.equals("sonar") || found.group(2).isEmpty();
                List<String> scope = scope(comment);
                scope.add(Outline.LINE);
                outline.hatch(
                        all ? JavaRules.SILENCED : JavaRules.SUPPRESSED,
                        tool + ":" + (all ? Hatch.EVERYTHING : found.group(2)),
                        "// " + (all ? found.group(1) : found.group(1) + " " + found.group(2)),
                        comment.line(),
                        scope,
                        lines.get(Math.min(comment.line(), lines.size()) - 1).replaceAll("//.*|\\s", ""));
            }
        }
    }

    private static void annotation(String name, Node annotation, Outline outline) {
        Node holder = annotation.parent().parent();
        String on = holder.is("source_file") ? "" : content(holder.is("modifiers") ? holder.parent() : holder);
        if (Names.fits(name, "\\w*Generated\\w*|DoNotMutate|CoverageIgnore|KoverIgnore")) {
            outline.hatch(JavaRules.UNMEASURED, "@" + name, "@" + name, annotation.line(), scope(annotation), on);
        }
        if (!Names.fits(name, "Suppress(Warnings|Lint|FBWarnings)?")) {
            return;
        }
        annotation.walk(node -> {
            if (node.is("string_content") && !node.parent().parent().text().startsWith("justification")) {
                String lint = node.text().toLowerCase(Locale.ROOT).replace("unchecked_cast", "unchecked");
                boolean all = Names.fits(lint, "(detekt[.:])?all|warnings|ktlint|detekt");
                outline.hatch(
                        all ? JavaRules.SILENCED : JavaRules.SUPPRESSED,
                        "lint:" + (all ? Hatch.EVERYTHING : lint),
                        "@" + name + "(\"" + node.text() + "\")",
                        annotation.line(),
                        scope(annotation),
                        on);
            }
        });
    }

    /** What a declaration says apart from its modifiers and its name. */
    private static String content(Node declaration) {
        return declaration.children().stream()
                .filter(part -> !Names.fits(part.type(), "modifiers|annotation|\\w+_identifier"))
                .map(Node::tokens)
                .collect(Collectors.joining(" "));
    }

    private static List<String> scope(Node inner) {
        List<String> names = new ArrayList<>();
        for (Node node = inner; node.exists(); node = node.parent()) {
            boolean local = node.parent().is("statements");
            String name = Trees.declaredName(node);
            if (local && names.isEmpty()) {
                names.add(Outline.LINE);
            } else if (!local && !name.isEmpty()) {
                names.add(0, name);
            }
        }
        return names;
    }
}

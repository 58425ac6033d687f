package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.habit.Habits;
import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.settings.Setting;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The modules that one file declares, and the hatches and names of its production code. */
final class Survey {
    private static final Set<String> DECLARATIONS =
            Table.words("function_item struct_item enum_item trait_item const_item"
                    + " static_item type_item function_signature_item macro_definition enum_variant");

    final Outline outline = new Outline();
    final List<Fact> facts = new ArrayList<>();

    /** The words of production code, in which a hatch is found whether or not a macro is around it. */
    private final List<Node> words = new ArrayList<>();

    /** What the inline modules around a place have said. */
    private record Place(String folder, List<Term> requirements, boolean testOnly) {
        Place within(String name, List<Attribute> attributes) {
            return attributes.isEmpty() && name.isEmpty()
                    ? this
                    : new Place(
                            name.isEmpty() ? folder : folder + name + "/",
                            Statements.join(requirements, Attribute.requirements(attributes)),
                            testOnly || Attribute.isTestOnly(attributes));
        }
    }

    Survey(Node root, boolean testCode, boolean crateRoot) {
        List<Attribute> attributes = Attribute.inside(root, 0);
        for (Attribute attribute : attributes) {
            if (crateRoot && attribute.path().matches("warn|deny|forbid")) {
                lints(attribute)
                        .forEach(lint -> facts.add(Setting.fact("lint", "", lint, attribute.path(), attribute.line())));
            }
        }
        visit(root, List.of(), new Place("", List.of(), testCode));
        for (int i = 0; i < words.size(); i++) {
            word(i);
        }
    }

    private void visit(Node node, List<Attribute> outer, Place around) {
        if (node.all().isEmpty() || node.type().endsWith("_literal")) {
            if (!around.testOnly) {
                words.add(node);
            }
            return;
        }
        boolean holdsInner = node.is("source_file") || node.is("declaration_list") || node.is("block");
        List<Attribute> attributes = holdsInner
                ? Stream.concat(outer.stream(), Attribute.inside(node, 0).stream())
                        .toList()
                : outer;
        boolean inline = node.is("mod_item") && node.field("body").exists();
        Place place = around.within(inline ? Expressions.name(node.field("name")) : "", attributes);
        modules(node, attributes, place);
        if (!place.testOnly) {
            attributes.forEach(attribute -> attribute(attribute, node));
            production(node);
        } else if (node.is("function_item")) {
            return;
        }
        List<Attribute> pending = new ArrayList<>();
        for (Node child : node.all()) {
            if (child.is("attribute_item")) {
                pending.addAll(Attribute.of(child, 0));
            } else if (!child.is("inner_attribute_item")) {
                visit(child, pending.isEmpty() ? List.of() : List.copyOf(pending), place);
                pending.clear();
            }
        }
    }

    private void modules(Node node, List<Attribute> attributes, Place place) {
        if (node.is("mod_item") && !node.field("body").exists()) {
            List<String> paths = attributes.stream()
                    .filter(each -> each.path().equals("path"))
                    .flatMap(each -> each.strings().stream())
                    .toList();
            paths.forEach(
                    path -> module(place.folder.isEmpty() ? Modules.FILE + path : place.folder + path, node, place));
            if (attributes.stream().noneMatch(each -> each.path().equals("path") && Folding.isTrue(each.condition()))) {
                module(place.folder + Expressions.name(node.field("name")), node, place);
            }
        } else if (node.is("macro_invocation")) {
            String macro = node.field("macro").text();
            String first = Strings.value(
                    node.child("token_tree").child("string_literal").text());
            if (macro.equals("include") && !first.isEmpty()) {
                module(Modules.FILE + first, node, place);
            } else if (macro.endsWith("automod::dir")) {
                module(Modules.FOLDER + first, node, place);
            }
        } else if (node.is("token_tree") && node.has("mod")) {
            List<Token> tokens = Token.inside(node, 0);
            for (int i = 0; i < tokens.size(); i++) {
                if (tokens.get(i).is("mod") && Token.at(tokens, i + 2).is(";")) {
                    module(place.folder + tokens.get(i + 1).text().replaceFirst("^\\$.*", "*"), node, place);
                }
            }
        }
    }

    private void module(String name, Node node, Place place) {
        List<Fact> parts = new ArrayList<>();
        place.requirements.forEach(requirement -> parts.add(new Fact(Modules.NEEDS, requirement.text(), node.line())));
        if (place.testOnly) {
            parts.add(new Fact(Modules.FOR_TESTS, "", node.line()));
        }
        facts.add(new Fact(Modules.MOD, name, node.line(), parts));
    }

    private static List<String> lints(Attribute attribute) {
        return Token.split(attribute.arguments()).stream()
                .map(lint -> Token.spelling(lint).replace(" ", ""))
                .filter(lint -> !lint.isEmpty() && !lint.contains("="))
                .toList();
    }

    private void attribute(Attribute attribute, Node on) {
        boolean whole = on.is("source_file") || on.is("declaration_list") || on.is("block");
        List<String> scope = scope(on);
        if (!whole && !on.field("name").exists() && !on.is("impl_item")) {
            scope.add(Outline.LINE);
        }
        String content =
                whole ? "" : on.field("name").exists() ? on.field("name").text() : on.tokens();
        String shown = "#[" + attribute.path()
                + (attribute.arguments().isEmpty() ? "" : "(" + Token.spelling(attribute.arguments()) + ")") + "]";
        if (attribute.path().matches("allow|expect")) {
            for (String lint : lints(attribute)) {
                boolean all = Names.fits(lint, "warnings|clippy::all");
                String tool = lint.startsWith("clippy::") ? "clippy:" : "rustc:";
                outline.hatch(
                        all ? JavaRules.SILENCED : JavaRules.SUPPRESSED,
                        tool + (all ? Hatch.EVERYTHING : lint.replace("clippy::", "")),
                        "#[allow(" + lint + ")]",
                        attribute.line(),
                        scope,
                        content);
            }
        } else if (shown.matches(
                "#\\[(mutants::(skip|exclude_re).*|coverage\\(off\\)|no_coverage|cfg\\(not \\( (tarpaulin\\w*|coverage\\w*)\\)\\))]")) {
            outline.hatch(JavaRules.UNMEASURED, shown, shown, attribute.line(), scope, content);
        }
    }

    private void production(Node node) {
        if (DECLARATIONS.contains(node.type())) {
            outline.declares(Expressions.name(node.field("name")), node);
        }
        boolean lets = node.is("let_declaration") && node.field("pattern").is("_");
        if (lets
                || (node.is("assignment_expression")
                        && node.field("left").text().equals("_"))) {
            Node value = node.field(lets ? "value" : "right");
            if (Names.fits(value.type(), "call_expression|macro_invocation|await_expression")) {
                String callee = value.is("macro_invocation")
                        ? value.field("macro").text()
                        : value.field("function").text().replaceFirst("(?s).*[.:]", "");
                outline.hatch(
                        Habits.DISCARDED, "let _", "let _ = " + callee + "(...)", node.line(), scope(node), callee);
            }
        }
    }

    private String at(int index) {
        return index >= 0 && index < words.size() ? words.get(index).text() : "";
    }

    private void word(int index) {
        Node word = words.get(index);
        if (!word.type().endsWith("identifier") && !word.is("unsafe")) {
            return;
        }
        String text = word.text();
        switch (text) {
            case "unsafe" -> {
                // Taking a value out of a MaybeUninit has no safe spelling.
                if (!word.parent().tokens().matches("unsafe \\{ \\w+ \\. assume_init\\w* \\( \\) }")) {
                    outline.hatch(Habits.UNSAFE, text, text, word.line(), scope(word), firstCall(index));
                }
            }
            case "todo", "unimplemented", "panic", "unreachable" -> {
                if (at(index + 1).equals("!")) {
                    boolean panics = Names.fits(text, "panic|unreachable");
                    outline.hatch(
                            panics ? Habits.PANIC : Habits.STUBBED,
                            panics ? "panic" : "todo",
                            text + "!",
                            word.line(),
                            scope(word),
                            text + at(index + 3));
                }
            }
            case "unwrap", "unwrap_err", "expect", "expect_err" -> {
                boolean fits = text.startsWith("unwrap")
                        ? at(index + 2).equals(")")
                        : at(index + 2).matches("(?s)r?#*\".*|format")
                                || at(index + 3).equals("format")
                                || (at(index + 3).equals(")") && !at(index - 2).equals("self"));
                if (fits
                        && at(index - 1).equals(".")
                        && at(index + 1).equals("(")
                        && !at(index + 4).equals("?")) {
                    String receiver = receiver(index - 2);
                    outline.hatch(
                            Habits.PANIC, "panic", receiver + "." + text + "(...)", word.line(), scope(word), receiver);
                }
            }
            case "ok" -> {
                if (word.parent().parent().parent().is("expression_statement")
                        && at(index - 1).equals(".")
                        && at(index + 3).equals(";")) {
                    String receiver = receiver(index - 2);
                    outline.hatch(Habits.DISCARDED, "let _", receiver + ".ok();", word.line(), scope(word), receiver);
                }
            }
            default -> {}
        }
    }

    /** The name of the call or the variable that ends at a word. */
    private String receiver(int last) {
        int index = last;
        int depth = 0;
        while (index > 0 && (depth > 0 || at(index).matches("[)\\]]"))) {
            depth += at(index).matches("[)\\]]") ? 1 : at(index).matches("[(\\[]") ? -1 : 0;
            index--;
        }
        return index == last ? at(index) : at(index) + "(...)";
    }

    private String firstCall(int from) {
        return IntStream.range(from + 1, from + 12)
                .filter(i -> at(i + 1).equals("("))
                .mapToObj(this::at)
                .findFirst()
                .orElse("unsafe");
    }

    private static List<String> scope(Node node) {
        List<String> names = new ArrayList<>();
        for (Node around = node; around.exists(); around = around.parent()) {
            if (around.is("impl_item")) {
                names.add(0, around.field("type").text().replaceFirst("(?s)<.*", ""));
            } else if (around.field("name").exists()
                    && Names.fits(around.type(), ".*_item|macro_definition|enum_variant|field_declaration")) {
                names.add(0, Expressions.name(around.field("name")));
            }
        }
        return names;
    }
}

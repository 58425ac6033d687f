package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.suite.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where the grammar keeps names, modifiers and annotations. */
final class Trees {
    private Trees() {}

    static String name(Node identifier) {
        return identifier.text().replace("`", "");
    }

    /** The last name of a type, without its arguments. */
    static String typeName(Node type) {
        List<Node> names = type.children("type_identifier");
        return !names.isEmpty()
                ? name(names.get(names.size() - 1))
                : type.children().isEmpty() ? "" : typeName(type.child(0));
    }

    /** Empty for what is no declaration. */
    static String declaredName(Node node) {
        return switch (node.type()) {
            case "class_declaration", "object_declaration", "type_alias" -> name(node.child("type_identifier"));
            case "function_declaration", "enum_entry" -> name(node.child("simple_identifier"));
            case "class_parameter" -> node.has("binding_pattern_kind") ? name(node.child("simple_identifier")) : "";
            case "property_declaration" ->
                name(node.child("variable_declaration").child("simple_identifier"));
            default -> "";
        };
    }

    /** Those of a function, or of a class's primary constructor. */
    static List<String> parameters(Node declaration) {
        List<Node> all = declaration.is("class_declaration")
                ? declaration.child("primary_constructor").children("class_parameter")
                : declaration.child("function_value_parameters").children("parameter");
        return all.stream().map(each -> name(each.child("simple_identifier"))).toList();
    }

    static boolean hasModifier(Node declaration, String word) {
        return declaration.child("modifiers").children().stream()
                .anyMatch(each -> each.text().equals(word));
    }

    /** Each is a type, or the call of a constructor. */
    static List<Node> annotations(Node modifiers) {
        return modifiers.children("annotation").stream()
                .flatMap(annotation -> annotation.children().stream())
                .filter(each -> !each.is("use_site_target"))
                .toList();
    }

    /** The names that a file imports under another, by that other. */
    static Map<String, String> aliases(Node root) {
        Map<String, String> aliases = new HashMap<>();
        for (Node line : imports(root)) {
            if (line.has("import_alias")) {
                aliases.put(
                        name(line.child("import_alias").child(0)),
                        name(line.child("identifier").child(-1)));
            }
        }
        root.children("type_alias").forEach(alias -> aliases.put(declaredName(alias), typeName(alias.child(-1))));
        return aliases;
    }

    static List<Node> imports(Node root) {
        return root.children("import_list").stream()
                .flatMap(list -> list.children("import_header").stream())
                .toList();
    }
}

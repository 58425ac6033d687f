package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * A type as it is written, with the arguments that the facts of a file leave out.
 *
 * @param name for an array, {@code []}, with the element as its one argument
 */
record JavaType(String name, List<JavaType> arguments) {
    static final String ARRAY = "[]";
    static final Syntax SYNTAX = new Syntax()
            .names(
                    c -> Character.isJavaIdentifierStart(c) || c > 127,
                    c -> Character.isJavaIdentifierPart(c) || c > 127)
            .dottedNames()
            .lineComment("//")
            .blockComment("/*", "*/", false)
            .string("\"\"\"", "\"\"\"", Syntax.Escape.BACKSLASH)
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .string("'", "'", Syntax.Escape.BACKSLASH);

    private static final Set<String> SILENT = Tokens.words("final ? extends super");

    /** The types in a list of parameters or of a record's components. */
    static List<JavaType> ofParameters(List<Token> list) {
        Deque<String> words = new ArrayDeque<>();
        int at = 0;
        while (at < list.size()) {
            if (list.get(at).is("@")) {
                at = Tokens.at(list, at + 2).equals("(") ? Tokens.closing(list, at + 2) : at + 1;
            } else if (!SILENT.contains(list.get(at).text())) {
                words.add(list.get(at).text());
            }
            at++;
        }
        List<JavaType> types = new ArrayList<>();
        while (!words.isEmpty()) {
            types.add(take(words));
            String word = "";
            while (!words.isEmpty() && !word.equals(",")) {
                word = words.remove();
            }
        }
        return types;
    }

    private static JavaType take(Deque<String> words) {
        String name =
                ">".equals(words.peek()) || ",".equals(words.peek()) || words.isEmpty() ? "Object" : words.remove();
        List<JavaType> arguments = new ArrayList<>();
        if ("<".equals(words.peek())) {
            while (!words.isEmpty() && !words.remove().equals(">")) {
                arguments.add(take(words));
            }
        }
        JavaType type = new JavaType(name, arguments);
        while ("[".equals(words.peek())) {
            words.remove();
            words.poll();
            type = new JavaType(ARRAY, List.of(type));
        }
        return type;
    }

    String simpleName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** That of a raw type is {@code Object}. */
    JavaType argument(int index) {
        return index < arguments.size() ? arguments.get(index) : new JavaType("Object", List.of());
    }

    /** As {@code new} takes it. */
    String erased() {
        return name.equals(ARRAY) ? argument(0).erased() + ARRAY : name;
    }
}

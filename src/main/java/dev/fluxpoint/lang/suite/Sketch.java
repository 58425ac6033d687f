package dev.fluxpoint.lang.suite;

import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A declaration as a few characters for each statement and annotation, which is enough to tell a statement that is
 * added from one that takes the place of another.
 */
public final class Sketch {
    private static final String KIND = "sketch";
    private static final int NAMES = 4;
    private static final Set<String> BLOCKS = Set.of("block", "statement_block", "match_block", "parameters");
    private static final Set<String> NESTED =
            Set.of("function_definition", "decorated_definition", "function_item", "method_definition");
    private static final Set<String> CHECKS = Set.of(
            "?",
            "if",
            "else",
            "match",
            "Err",
            "None",
            "map",
            "map_or",
            "map_or_else",
            "and_then",
            "ok_or",
            "ok_or_else",
            "unwrap_or",
            "unwrap_or_else",
            "unwrap_or_default");
    private static final Set<String> HABITS = Set.of(
            "unwrap", "unwrap_err", "expect", "expect_err", "panic", "unreachable", "unsafe", "_", "ok", "cast", "Any");

    private final List<String> pieces = new ArrayList<>();

    /** Spelt as its flags, a digest of its words, a dot, and two digits for each of its first names. */
    public record Piece(String spelling) {
        /** Whether it deals with a failure or a missing value. */
        public boolean checks() {
            return spelling.contains("?");
        }

        /** Whether it may hold a hatch of the everyday kind. */
        public boolean trusts() {
            return spelling.contains("!");
        }

        /** Whether half the names of one are in the other. */
        public boolean resembles(Piece other) {
            List<String> mine = names();
            List<String> theirs = other.names();
            long shared = mine.stream().filter(theirs::contains).count();
            return shared > 0 && shared * 2 >= Math.min(mine.size(), theirs.size());
        }

        private List<String> names() {
            String digits = spelling.substring(spelling.indexOf('.') + 1);
            return IntStream.range(0, digits.length() / 2)
                    .mapToObj(i -> digits.substring(2 * i, 2 * i + 2))
                    .toList();
        }
    }

    private Sketch() {}

    static Fact of(Node declaration) {
        Sketch sketch = new Sketch();
        sketch.piece(declaration, "");
        return new Fact(KIND, String.join(" ", sketch.pieces), declaration.line());
    }

    public static List<Piece> pieces(Fact declaration) {
        return declaration.part(KIND).stream()
                .flatMap(fact -> Stream.of(fact.text().split(" ", -1)))
                .map(Piece::new)
                .toList();
    }

    /** @param place keeps the names of annotations apart from those of statements */
    private void piece(Node node, String place) {
        List<Node> words = new ArrayList<>();
        gather(node, words);
        List<String> texts = words.stream().map(Node::text).toList();
        boolean trusts = texts.stream().anyMatch(word -> HABITS.contains(word) || word.contains("Any]"))
                || words.stream().anyMatch(word -> word.parent().is("non_null_expression"));
        Stream<String> names = words.stream()
                .filter(word -> word.type().endsWith("identifier") || word.is("_"))
                .map(Node::text);
        pieces.add((texts.stream().anyMatch(CHECKS::contains) ? "?" : "")
                + (trusts ? "!" : "")
                + Digest.of(String.join(" ", texts)).substring(13)
                + "."
                + (place.equals("->") ? Stream.of("") : names)
                        .distinct()
                        .limit(isAnnotated(node) ? 1 : NAMES)
                        .map(name -> Digest.of(place + name).substring(14))
                        .collect(Collectors.joining()));
    }

    /** An annotation is known by what it annotates. */
    private static boolean isAnnotated(Node node) {
        Node inner = node.is("expression_statement") ? node.child(0) : node;
        return inner.field("type").is("type");
    }

    private void gather(Node node, List<Node> words) {
        if (BLOCKS.contains(node.type()) && !node.parent().is("unsafe_block")) {
            for (Node child : node.children()) {
                if (node.is("parameters") ? child.field("type").exists() : !NESTED.contains(child.type())) {
                    piece(child, node.is("parameters") ? ":" : "");
                }
            }
        } else if (node.all().isEmpty() && !node.is(",") && !node.is(";")) {
            words.add(node);
        } else {
            Node result = node.is("function_definition") ? node.field("return_type") : Node.NONE;
            for (Node child : node.all()) {
                if (child.equals(result)) {
                    piece(child, "->");
                } else {
                    gather(child, words);
                }
            }
        }
    }
}

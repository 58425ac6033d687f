package dev.fluxpoint.lang.suite;

import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Obligation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Tests that stand side by side and differ in their titles alone. They are found by their words, because tests that
 * differ in a type may run alike on symbols.
 */
final class Copies {
    private static final String KIND = "copy";
    private static final Set<String> FUNCTIONS =
            Set.of("function_definition", "decorated_definition", "function_item", "function_declaration");
    private static final Set<String> CALLS = Set.of("expression_statement", "call_expression");
    private static final Set<String> KEYWORDS = Set.of("def", "fn", "fun", "function");

    private Copies() {}

    /** One fact for each title that has a copy: the digest of their words, and the title. */
    static List<Fact> in(Node parent) {
        Map<String, List<Node>> titles = new TreeMap<>();
        List<Fact> facts = new ArrayList<>();
        for (Node child : parent.children()) {
            boolean function = FUNCTIONS.contains(child.type()) && !child.has("class_definition");
            List<Node> words = new ArrayList<>();
            if (function || (CALLS.contains(child.type()) && child.text().indexOf('{') >= 0)) {
                child.walk(node -> {
                    if (node.all().isEmpty()) {
                        words.add(node);
                    }
                });
            }
            int at = title(words, function);
            if (at < words.size()) {
                Node title = words.remove(at);
                String digest = Digest.of(words.stream().map(Node::text).collect(Collectors.joining(" ")));
                titles.computeIfAbsent(digest, key -> new ArrayList<>()).add(title);
            }
            if (!function && !child.is("token_tree")) {
                facts.addAll(in(child));
            }
        }
        titles.forEach((digest, same) -> same.stream()
                .filter(title -> same.size() > 1)
                .forEach(title ->
                        facts.add(new Fact(KIND, digest + " " + title.text().replace("`", ""), title.line()))));
        return facts;
    }

    private static int title(List<Node> words, boolean function) {
        for (int i = 1; i < words.size(); i++) {
            if (function
                    ? KEYWORDS.contains(words.get(i - 1).type())
                    : words.get(i).type().startsWith("string_")) {
                return i;
            }
        }
        return words.size();
    }

    /** The old tests, without each that is gone while a copy of it stays under its own name. */
    static List<Obligation> withoutDeleted(List<Obligation> before, List<Obligation> after, Program old) {
        Set<String> remaining =
                after.stream().map(test -> test.site().subject()).collect(Collectors.toSet());
        Map<String, Map<String, String>> digests = new HashMap<>();
        IdentityHashMap<Obligation, String> keys = new IdentityHashMap<>();
        Set<String> kept = new HashSet<>();
        for (Obligation test : before) {
            int split = test.text().lastIndexOf(" > ");
            String digest = digests.computeIfAbsent(test.site().path(), path -> byTitle(old.unit(path)))
                    .get(split < 0 ? test.text() : test.text().substring(split + 3));
            if (digest != null) {
                String key = String.join(
                        "\0", test.site().path(), test.text().substring(0, split + 1), digest, meaning(test));
                keys.put(test, key);
                if (remaining.contains(test.site().subject())) {
                    kept.add(key);
                }
            }
        }
        return before.stream()
                .filter(test -> remaining.contains(test.site().subject()) || !kept.contains(keys.get(test)))
                .toList();
    }

    private static Map<String, String> byTitle(Unit unit) {
        return unit.facts(KIND).stream()
                .map(fact -> fact.text().split(" ", 2))
                .collect(Collectors.toMap(sides -> sides[sides.length - 1], sides -> sides[0], (one, other) -> one));
    }

    /** Attributes and rows may stand outside the words that were compared. */
    private static String meaning(Obligation test) {
        return test.claims().stream()
                        .map(claim -> claim.proposition().key())
                        .toList()
                        .toString()
                + test.hatches().stream().map(Hatch::token).toList();
    }
}

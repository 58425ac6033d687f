package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One Aiken file, cut into its declarations. */
final class Unit {
    /** A constant, function, test or handler. A body has no outer braces. */
    record Item(
            String keyword,
            String name,
            boolean exported,
            List<List<Token>> parameters,
            List<Token> head,
            List<Token> body) {
        /** What stands between the parameters and the body: a result type, or {@code fail}. */
        String suffix() {
            return Tokens.key(Tokens.from(head, Tokens.closing(head, Tokens.find(head, 0, "(")) + 1));
        }

        int line() {
            return head.get(0).line();
        }
    }

    static final String HANDLER = "handler";

    private static final Syntax SYNTAX = new Syntax()
            .lineComment("//")
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .string("@\"", "\"", Syntax.Escape.BACKSLASH)
            .string("#\"", "\"", Syntax.Escape.NONE)
            .symbols("== != <= >= && || |> -> <- ..");
    private static final Set<String> STARTERS = Tokens.words("use pub const type opaque fn test bench validator");

    final String path;
    final List<Item> items = new ArrayList<>();
    /** The path of each imported module, by its name here. */
    final Map<String, String> modules = new HashMap<>();
    /** The functions and constants that it takes from other modules. */
    final Map<String, Fact> origins = new TreeMap<>();
    /** What each name that is imported by itself is called at home. */
    final Map<String, String> imports = new HashMap<>();
    /** The names that it uses with an imported module in front. */
    final Set<String> qualified = new HashSet<>();
    /** The labels of the fields of its types. */
    final Set<String> fields = new TreeSet<>();
    /** Functions and constants, by name. */
    final Map<String, Item> values = new HashMap<>();

    Unit(Source source) {
        path = source.path();
        List<Token> tokens = SYNTAX.lex(path, source.text());
        int at = 0;
        while (at < tokens.size()) {
            boolean exported = Tokens.at(tokens, at - 1).equals("pub");
            at = switch (tokens.get(at).text()) {
                case "use" -> use(tokens, at);
                case "const" -> constant(tokens, at, exported);
                case "fn", "test", "bench" ->
                    callable(tokens, at, tokens.get(at).text(), Tokens.at(tokens, at + 1), exported, List.of());
                case "validator" -> validator(tokens, at);
                case "type" -> type(tokens, at);
                default -> Tokens.closing(tokens, at) + 1;
            };
        }
        for (int i = 2; i < tokens.size(); i++) {
            if (tokens.get(i - 1).is(".")
                    && modules.containsKey(tokens.get(i - 2).text())) {
                qualified.add(tokens.get(i).text());
                take(tokens.get(i), modules.getOrDefault(tokens.get(i - 2).text(), ""));
            }
        }
        items.stream()
                .filter(item -> item.keyword.equals("fn") || item.keyword.equals("const"))
                .forEach(item -> values.put(item.name, item));
    }

    /**
     * The functions and constants that serve tests alone: fuzzers, fixtures and shared checks. A private function that
     * calls nothing of the project's, or after which a test is named, is itself under test.
     */
    Set<String> helpers() {
        if (Pattern.compile("(^|[/_])(tests?|fixtures?|mocks?)([/_.])")
                .matcher(path.replaceFirst("^(.*?/)?(lib|validators)/", ""))
                .find()) {
            return values.keySet();
        }
        Set<String> shipped = new HashSet<>();
        Deque<Item> open = new ArrayDeque<>(items.stream()
                .filter(item -> item.keyword.equals(HANDLER) || (item.exported && !isFuzzer(item)))
                .toList());
        while (!open.isEmpty()) {
            Item item = open.remove();
            if (shipped.add(item.name)) {
                item.body.forEach(
                        token -> Optional.ofNullable(values.get(token.text())).ifPresent(open::add));
            }
        }
        return values.values().stream()
                .filter(item -> !shipped.contains(item.name)
                        && (item.parameters.isEmpty() || isFuzzer(item) || (buildsOnOthers(item) && !hasOwnTest(item))))
                .map(Item::name)
                .collect(Collectors.toSet());
    }

    private static boolean isFuzzer(Item item) {
        return item.suffix().startsWith("-> Fuzzer");
    }

    private boolean hasOwnTest(Item function) {
        return items.stream()
                .anyMatch(item ->
                        item.keyword.equals("test") && ("_" + item.name + "_").contains("_" + function.name + "_"));
    }

    private boolean buildsOnOthers(Item item) {
        return item.body.stream()
                .map(Token::text)
                .anyMatch(word -> !word.equals(item.name) && (values.containsKey(word) || imports.containsKey(word)));
    }

    private int use(List<Token> tokens, int start) {
        int end = next(tokens, start);
        List<Token> use = tokens.subList(start, end);
        int open = Tokens.find(use, 0, "{");
        boolean aliased = Tokens.at(use, use.size() - 2).equals("as");
        int last = Tokens.find(use, 0, token -> token.is(".") || token.is("as"));
        String module = Tokens.key(use.subList(1, last)).replace(" ", "");
        modules.put(Tokens.at(use, aliased ? use.size() - 1 : last - 1), module);
        for (List<Token> name : Tokens.split(inside(use, open), ",", Set.of())) {
            imports.put(Tokens.at(name, name.size() - 1), Tokens.at(name, 0));
            take(name.get(0), module);
        }
        return end;
    }

    private void take(Token name, String module) {
        if (Character.isLowerCase(name.text().charAt(0))) {
            Fact origin = Origins.fact(name.text(), module, name.line());
            origins.putIfAbsent(origin.text(), origin);
        }
    }

    private int type(List<Token> tokens, int start) {
        int end = next(tokens, start);
        for (int i = start + 1; i < end; i++) {
            if (tokens.get(i).is(":")) {
                fields.add(tokens.get(i - 1).text());
            }
        }
        return end;
    }

    private int constant(List<Token> tokens, int start, boolean exported) {
        int sign = Tokens.find(tokens, start, "=");
        int end = next(tokens, sign);
        items.add(new Item(
                "const",
                Tokens.at(tokens, start + 1),
                exported,
                List.of(),
                tokens.subList(start, sign),
                tokens.subList(Math.min(sign + 1, end), end)));
        return end;
    }

    private int callable(
            List<Token> tokens, int start, String keyword, String name, boolean exported, List<List<Token>> outer) {
        int open = Tokens.find(tokens, start, "{");
        List<Token> head = tokens.subList(start, open);
        List<List<Token>> parameters = new ArrayList<>(outer);
        parameters.addAll(parameters(inside(head, Tokens.find(head, 0, "("))));
        if (!head.isEmpty()) {
            items.add(new Item(keyword, name, exported, parameters, head, inside(tokens, open)));
        }
        return Tokens.closing(tokens, open) + 1;
    }

    private int validator(List<Token> tokens, int start) {
        int open = Tokens.find(tokens, start, "{");
        List<Token> head = tokens.subList(start, open);
        List<List<Token>> parameters = parameters(inside(head, Tokens.find(head, 0, "(")));
        String name = head.size() > 1 && head.get(1).isName() ? head.get(1).text() : "validator";
        List<Token> handlers = inside(tokens, open);
        int at = 0;
        while (at < handlers.size()) {
            String handler = Tokens.at(handlers, handlers.get(at).is("fn") ? at + 1 : at);
            at = callable(handlers, at, HANDLER, name + "." + handler, true, parameters);
        }
        return Tokens.closing(tokens, open) + 1;
    }

    private static int next(List<Token> tokens, int start) {
        int at = Tokens.find(tokens, start + 1, token -> STARTERS.contains(token.text()));
        while (Tokens.at(tokens, at).equals("fn") && Tokens.at(tokens, at + 1).equals("(")) {
            at = Tokens.find(tokens, at + 1, token -> STARTERS.contains(token.text()));
        }
        return at;
    }

    /** What the bracket at that index holds. */
    static List<Token> inside(List<Token> tokens, int open) {
        return open >= tokens.size()
                ? List.of()
                : tokens.subList(open + 1, Math.max(open + 1, Tokens.closing(tokens, open)));
    }

    /** Those of a function as it is shown, which may be cut short anywhere; none for a constant. */
    static List<List<Token>> parametersOf(String shown) {
        int depth = 0;
        for (int i = shown.indexOf('('); i >= 0 && i < shown.length() && shown.startsWith("fn "); i++) {
            depth += shown.charAt(i) == '(' ? 1 : shown.charAt(i) == ')' ? -1 : 0;
            if (depth == 0) {
                return parameters(SYNTAX.lex(
                        "", shown.substring(shown.indexOf('(') + 1, i).replace("\"", "")));
            }
        }
        return List.of();
    }

    /** Cuts at the commas that are in no bracket and in no type's arguments. */
    static List<List<Token>> parameters(List<Token> list) {
        List<List<Token>> parameters = new ArrayList<>();
        int angles = 0;
        int start = 0;
        for (int i = 0; i < list.size(); i = Tokens.closing(list, i) + 1) {
            angles += list.get(i).is("<") ? 1 : list.get(i).is(">") ? -1 : 0;
            if (angles <= 0 && list.get(i).is(",")) {
                parameters.add(list.subList(start, i));
                start = i + 1;
            }
        }
        parameters.add(Tokens.from(list, start));
        parameters.removeIf(List::isEmpty);
        return parameters;
    }

    /** A parameter without its label, its type and its fuzzer. */
    static List<Token> pattern(List<Token> parameter) {
        List<Token> pattern =
                parameter.subList(0, Tokens.find(parameter, 0, token -> token.is(":") || token.is("via")));
        return pattern.size() == 2 && pattern.get(1).isName() ? pattern.subList(1, 2) : pattern;
    }
}

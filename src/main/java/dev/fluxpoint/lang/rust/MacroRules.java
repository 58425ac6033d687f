package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A {@code macro_rules!} definition, and what it makes of an invocation. */
record MacroRules(String name, List<Arm> arms) {
    private static final String REPEAT = "$(";
    private static final int MOST_TOKENS = 200_000;

    record Arm(List<Token> pattern, List<Token> template) {}

    /** What a metavariable matched: some tokens, or inside a repetition one binding for each turn. */
    private record Binding(List<Token> tokens, List<Map<String, Binding>> turns, boolean repeats) {}

    static MacroRules of(Node definition, int offset) {
        return new MacroRules(
                definition.field("name").text(),
                definition.children("macro_rule").stream()
                        .map(rule -> new Arm(
                                Token.inside(rule.field("left"), offset), Token.inside(rule.field("right"), offset)))
                        .toList());
    }

    /** Empty when no arm fits, or the result is too large. */
    Optional<List<Token>> expand(List<Token> input, int line) {
        for (Arm arm : arms) {
            Map<String, Binding> bindings = new HashMap<>();
            if (match(arm.pattern, input, 0, Set.of(), bindings) == input.size()) {
                List<Token> result = fill(arm.template, bindings, line);
                return size(result) > MOST_TOKENS ? Optional.empty() : Optional.of(result);
            }
        }
        return Optional.empty();
    }

    static int size(List<Token> tokens) {
        return tokens.stream().mapToInt(token -> 1 + size(token.inner())).sum();
    }

    /** The names of an arm's parameters, if it takes nothing but values between commas. */
    static Optional<List<String>> parameters(Arm arm) {
        List<Token> fixed =
                arm.pattern.stream().takeWhile(token -> !token.is(REPEAT)).toList();
        List<List<Token>> runs = Token.split(fixed);
        boolean plain = runs.stream()
                        .allMatch(run -> run.size() == 1 && run.get(0).text().matches("\\$\\w+:\\w+"))
                && (!runs.isEmpty() || arm.pattern.isEmpty());
        return plain
                ? Optional.of(runs.stream().map(run -> variable(run.get(0))).toList())
                : Optional.empty();
    }

    /** An arm's template as the body of a function with those parameters. */
    static List<Token> body(Arm arm, int line) {
        Map<String, Binding> bindings = new HashMap<>();
        parameters(arm)
                .orElseThrow()
                .forEach(name -> bindings.put(name, new Binding(List.of(Token.word(name, line)), List.of(), false)));
        return fill(arm.template, bindings, line);
    }

    private static String variable(Token token) {
        return token.text().substring(1).replaceFirst(":.*", "") + "_";
    }

    /** Where the match ends, or -1. */
    private static int match(
            List<Token> pattern, List<Token> input, int from, Set<String> after, Map<String, Binding> bindings) {
        int at = from;
        for (int i = 0; i < pattern.size() && at >= 0; i++) {
            Token wanted = pattern.get(i);
            Token next = Token.at(input, at);
            Set<String> stops =
                    i + 1 < pattern.size() ? Set.of(pattern.get(i + 1).text()) : after;
            if (wanted.is(REPEAT)) {
                at = repeat(wanted, input, at, stops, bindings);
            } else if (Names.fits(wanted.text(), "\\$\\w+:\\w+")) {
                at = fragment(wanted, input, at, stops, bindings);
            } else {
                boolean fits = next.is(wanted.text())
                        && match(wanted.inner(), next.inner(), 0, Set.of(), bindings)
                                == next.inner().size();
                at = fits ? at + 1 : -1;
            }
        }
        return at;
    }

    private static int repeat(
            Token wanted, List<Token> input, int from, Set<String> after, Map<String, Binding> bindings) {
        String separator =
                wanted.close().substring(1, Math.max(1, wanted.close().length() - 1));
        List<Map<String, Binding>> turns = new ArrayList<>();
        int at = from;
        while (turns.isEmpty() || separator.isEmpty() || Token.at(input, at).is(separator)) {
            Map<String, Binding> turn = new HashMap<>();
            int start = at + (turns.isEmpty() || separator.isEmpty() ? 0 : 1);
            int end = match(wanted.inner(), input, start, separator.isEmpty() ? after : Set.of(separator), turn);
            if (end <= start) {
                break;
            }
            turns.add(turn);
            at = end;
        }
        Binding all = new Binding(List.of(), turns, true);
        variables(wanted.inner()).forEach(name -> bindings.put(name, all));
        return turns.isEmpty() && wanted.close().endsWith("+") ? -1 : at;
    }

    private static int fragment(
            Token wanted, List<Token> input, int from, Set<String> after, Map<String, Binding> bindings) {
        String kind = wanted.text().substring(wanted.text().indexOf(':') + 1);
        Token first = Token.at(input, from);
        Set<String> stops = new HashSet<>(after);
        stops.addAll(List.of(",", ";", "=>"));
        int end = switch (kind) {
            case "tt", "block", "lifetime" -> from + 1;
            case "ident" -> Names.fits(first.text(), "(r#)?[\\p{L}_][\\p{L}\\w]*") ? from + 1 : from;
            case "literal" ->
                first.is("-")
                        ? from + 2
                        : Names.fits(first.text(), "(?s)[\\d\"'].*|[brc]+[#\"'].*|true|false") ? from + 1 : from;
            case "vis" -> first.is("pub") ? from + 1 : from;
            case "item" -> Token.endOf(input, from, Set.of("{", ";"), false) + 1;
            default -> Token.endOf(input, from, stops, kind.equals("ty") || kind.equals("path"));
        };
        if (end > input.size() || (end == from && !kind.equals("vis"))) {
            return -1;
        }
        List<Token> matched = input.subList(from, end);
        boolean grouped = kind.startsWith("expr") && matched.size() > 1;
        bindings.put(
                variable(wanted),
                new Binding(grouped ? List.of(Token.parenthesized(matched, first.line())) : matched, List.of(), false));
        return end;
    }

    private static List<String> variables(List<Token> tokens) {
        return tokens.stream()
                .flatMap(token -> Names.fits(token.text(), "\\$\\w.*")
                        ? Stream.of(variable(token))
                        : variables(token.inner()).stream())
                .toList();
    }

    private static List<Token> fill(List<Token> template, Map<String, Binding> bindings, int line) {
        List<Token> out = new ArrayList<>();
        for (Token token : template) {
            Binding binding = Names.fits(token.text(), "\\$\\w+") ? bindings.get(variable(token)) : null;
            if (token.is(REPEAT)) {
                turns(token, bindings, line, out);
            } else if (binding != null) {
                out.addAll(binding.tokens);
            } else if (token.is("crate") && Token.at(out, out.size() - 1).is("$")) {
                out.set(out.size() - 1, Token.word("crate", line));
            } else {
                out.add(new Token(
                        token.text().equals("$crate") ? "crate" : token.text(),
                        fill(token.inner(), bindings, line),
                        token.close(),
                        line));
            }
        }
        return out;
    }

    private static void turns(Token repetition, Map<String, Binding> bindings, int line, List<Token> out) {
        List<Binding> drivers = variables(repetition.inner()).stream()
                .map(bindings::get)
                .filter(binding -> binding != null && binding.repeats)
                .toList();
        int count =
                drivers.stream().mapToInt(binding -> binding.turns.size()).min().orElse(0);
        for (int i = 0; i < count && out.size() <= MOST_TOKENS; i++) {
            Map<String, Binding> turn = new HashMap<>(bindings);
            for (Binding driver : drivers) {
                turn.putAll(driver.turns.get(i));
            }
            if (i > 0 && repetition.close().length() > 2) {
                out.add(Token.word(
                        repetition.close().substring(1, repetition.close().length() - 1), line));
            }
            out.addAll(fill(repetition.inner(), turn, line));
        }
    }
}

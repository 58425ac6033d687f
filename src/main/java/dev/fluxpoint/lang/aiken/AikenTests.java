package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The tests of one Aiken file, for a guard that asks about them one by one. */
public final class AikenTests {
    private static final int LONGEST = 1 << 18;

    /**
     * One test.
     *
     * @param inverted whether it is marked {@code fail}
     * @param parameter its pattern and type, without the fuzzer; empty for a unit test
     * @param checks what it demands that can be false, as calls, with local names replaced by their values
     */
    public record Found(
            String name, int line, boolean inverted, List<Token> parameter, List<Token> body, List<String> checks) {}

    private final Unit module;

    public AikenTests(Source source) {
        module = new Unit(source);
    }

    public List<Found> named(Predicate<String> wanted) {
        return module.items.stream()
                .filter(item -> item.keyword().equals(AikenReader.TEST) && wanted.test(item.name()))
                .map(this::found)
                .toList();
    }

    /** Each check is given as written, and again with the file's helpers in the place of their calls. */
    private Found found(Unit.Item test) {
        List<Token> parameter =
                test.parameters().isEmpty() ? List.of() : test.parameters().get(0);
        parameter = parameter.subList(0, Tokens.find(parameter, 0, "via"));
        Set<String> helpers = new HashSet<>(module.helpers());
        module.values.values().stream()
                .filter(item -> item.keyword().equals("const"))
                .forEach(item -> helpers.add(item.name()));
        Term dissolved = Parser.block(test.body(), new Scope(module, helpers, test.name()));
        boolean inverted = test.suffix().startsWith("fail");
        List<String> checks = new ArrayList<>();
        if (!dissolved.is(Term.TRUE.head())) {
            add(Parser.block(test.body(), new Scope(module, Set.of(), test.name())), inverted, checks);
            add(dissolved, inverted, checks);
        }
        return new Found(test.name(), test.line(), inverted, parameter, test.body(), checks);
    }

    private static void add(Term term, boolean inverted, List<String> checks) {
        if (term.is(Term.AND) || term.is(Term.BLOCK) || term.is(Term.EXPECT)) {
            term.arguments().forEach(part -> add(part, inverted, checks));
        } else if (inverted ? term.open() : !new Checks(term).isEmpty()) {
            StringBuilder text = new StringBuilder();
            spell(term, text);
            checks.add(text.toString());
        }
    }

    private static void spell(Term term, StringBuilder text) {
        List<Term> parts = term.arguments();
        if (text.length() > LONGEST) {
            return;
        }
        if (parts.isEmpty()) {
            text.append(term.head().replace("\\s", " ").replaceFirst("^:", ""));
        } else if (term.is("@")) {
            spell(parts.get(0), text);
            spell("(", parts.subList(1, parts.size()), ", ", ")", text);
        } else if (term.is("[]")) {
            spell("[", parts, ", ", "]", text);
        } else if (term.is(":")) {
            spell("", parts, ": ", "", text);
        } else if (term.is("#") || (term.is("-") && parts.size() == 1)) {
            spell(term.head(), parts, "", "", text);
        } else {
            spell("(", parts, term.head().matches("[-+*/%]") ? " " + term.head() + " " : ", ", ")", text);
        }
    }

    private static void spell(String open, List<Term> parts, String between, String close, StringBuilder text) {
        text.append(open);
        for (int i = 0; i < parts.size(); i++) {
            spell(parts.get(i), text.append(i == 0 ? "" : between));
        }
        text.append(close);
    }
}

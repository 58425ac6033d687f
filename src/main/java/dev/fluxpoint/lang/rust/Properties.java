package dev.fluxpoint.lang.rust;

import dev.fluxpoint.lang.java.code.Term;
import java.util.ArrayList;
import java.util.List;

/** Respells the input of {@code proptest!} and {@code quickcheck!} as plain Rust with attributes. */
final class Properties {
    /** Runs a function with a value of each strategy, under a configuration. */
    static final String FOR_ALL = "$forAll";

    private Properties() {}

    static List<Token> functions(List<Token> input, String macro) {
        List<Token> out = new ArrayList<>();
        List<Token> configuration = List.of();
        boolean marked = macro.equals("quickcheck");
        for (int i = 0; i < input.size(); i++) {
            Token token = input.get(i);
            if (token.is("#") && Token.at(input, i + 1).is("!")) {
                configuration = Token.at(Token.at(input, i + 2).inner(), 1).inner();
                i += 2;
            } else if (token.is("fn")) {
                if (marked) {
                    out.addAll(attribute(macro, configuration, token.line()));
                }
                marked = macro.equals("quickcheck");
                out.add(token);
            } else {
                marked |= token.is("[") && Token.indexOf(token.inner(), "test") >= 0;
                out.add(
                        token.is("(") && Token.at(input, i - 2).is("fn")
                                ? Token.parenthesized(parameters(token.inner()), token.line())
                                : token);
            }
        }
        return out;
    }

    /** {@code x in S} becomes {@code #[strategy(S)] x: T}. */
    private static List<Token> parameters(List<Token> written) {
        List<Token> out = new ArrayList<>();
        for (List<Token> parameter : Token.split(written)) {
            int in = Token.indexOf(parameter, "in");
            int line = Token.at(parameter, 0).line();
            if (in >= 0) {
                out.addAll(attribute("strategy", parameter.subList(in + 1, parameter.size()), line));
            }
            out.addAll(in < 0 ? parameter : parameter.subList(0, in));
            out.add(Token.word(in < 0 ? "," : ": T,", line));
        }
        return out;
    }

    private static List<Token> attribute(String name, List<Token> arguments, int line) {
        return List.of(
                Token.word("#", line),
                new Token("[", List.of(Token.word(name, line), Token.parenthesized(arguments, line)), "]", line));
    }

    /** {@code proptest!(config, |(x in S)| body)}, inside a test. */
    static Term closure(List<Token> input, Expressions expressions) {
        int bar = Token.indexOf(input, "|");
        List<Token> function = new ArrayList<>(List.of(Token.word("|", 0)));
        List<Term> strategies = new ArrayList<>();
        for (List<Token> parameter : Token.split(Token.at(input, bar + 1).inner())) {
            int in = Token.indexOf(parameter, "in");
            int end = in >= 0 ? in : Math.max(0, Token.indexOf(parameter, ":"));
            List<Token> source = parameter.subList(Math.min(end + 1, parameter.size()), parameter.size());
            strategies.add(in >= 0 ? expressions.expression(source) : TestFunction.any(Token.spelling(source)));
            function.addAll(parameter.subList(0, end));
            function.add(Token.word(",", 0));
        }
        function.set(0, Token.word("|", Token.at(input, bar).line()));
        function.addAll(input.subList(Math.min(bar + 2, input.size()), input.size()));
        return Term.call(
                FOR_ALL,
                expressions.expression(input.subList(0, Math.max(0, bar))),
                Term.list(strategies),
                expressions.expression(function));
    }
}

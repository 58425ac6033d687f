package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Span;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * A declaration, cut into its parts.
 *
 * @param name empty when it has none
 * @param signature all between the name and the body
 * @param body without its {@code :=} or {@code where}
 */
record Header(String name, Span signature, Span body) {
    private static final Set<String> LOCALS = Tokens.words("let letI have haveI");

    private static final Set<String> ENDING = Tokens.words(String.join(" ", LOCALS) + " | := where");
    private static final Set<String> SORTS = Tokens.words("Type Sort");
    private static final Set<String> UNCOUNTED = Tokens.words(String.join(" ", SORTS) + " by ;");
    private static final Set<String> BINDERS_END = Tokens.words(": extends");
    private static final Set<String> GUIDES = Tokens.words("deriving termination_by decreasing_by");

    static Header of(Command command) {
        List<Token> rest = command.rest();
        if (Tokens.at(rest, 1).equals("priority")) {
            rest = Tokens.from(rest, Tokens.closing(rest, 0) + 1);
        }
        int start = 0;
        if (!rest.isEmpty() && rest.get(0).isName() && !command.word().equals("example")) {
            do {
                start++;
            } while (start < rest.size() && continuesName(rest.get(start)));
        }
        String name = start == 1 ? rest.get(0).text() : Tokens.text(rest.subList(0, start));
        if (name.endsWith(".") && start < rest.size()) {
            name = name.substring(0, name.length() - 1);
            start = Tokens.closing(rest, start) + 1;
        }
        rest = Tokens.from(rest, start);
        int end = endOfSignature(rest);
        return new Header(
                LeanSyntax.plain(name),
                withoutProofs(Span.of(rest.subList(0, end))),
                Span.of(Tokens.from(rest, Tokens.at(rest, end).equals("|") ? end : end + 1)));
    }

    /** A tactic block inside a statement proves a side condition, and neither it nor the name of a universe counts. */
    private static Span withoutProofs(Span signature) {
        if (!Tokens.any(signature, UNCOUNTED)) {
            return signature;
        }
        List<Token> kept = new ArrayList<>(signature.size());
        Deque<Token> brackets = new ArrayDeque<>();
        int i = 0;
        while (i < signature.size()) {
            Token token = signature.get(i++);
            boolean universe = token.isName()
                    && SORTS.contains(Tokens.at(signature, i - 2))
                    && !token.first()
                    && !token.is("extends");
            if (!token.is(";")) {
                kept.add(universe ? token.as("*") : token);
            }
            if (token.nesting() > 0) {
                brackets.push(token);
            } else if (token.nesting() < 0) {
                brackets.poll();
            } else if (token.is("by") && !brackets.isEmpty() && isSideProof(signature, i - 1)) {
                boolean tuple = brackets.element().is("⟨");
                i = Tokens.find(signature, i, next -> next.nesting() < 0 || (tuple && next.is(",")));
            }
        }
        return Span.of(kept);
    }

    /** Not one that is a whole type, or that gives a term outright. */
    private static boolean isSideProof(List<Token> tokens, int by) {
        return !Tokens.at(tokens, by - 1).equals(":")
                && !Tokens.at(tokens, by + 1).equals("exact");
    }

    private static boolean continuesName(Token token) {
        return !token.spaced() && token.nesting() == 0 && !token.text().startsWith(":");
    }

    private static int endOfSignature(List<Token> rest) {
        int locals = 0;
        boolean matching = false;
        int alternatives = 0;
        for (int i = 0; i < rest.size(); i = Tokens.closing(rest, i) + 1) {
            Token token = rest.get(i);
            if (!token.isIn(ENDING)) {
                continue;
            }
            boolean bar = token.is("|")
                    && token.spaced()
                    && i + 1 < rest.size()
                    && rest.get(i + 1).spaced();
            bar &= token.first()
                    || i == 0
                    || rest.get(i - 1).type() != Token.Type.SYMBOL
                    || rest.get(i - 1).nesting() < 0;
            if (token.isIn(LOCALS)) {
                locals++;
            } else if ((token.is(":=") && locals-- == 0) || token.is("where")) {
                return i;
            } else if (bar
                    && i > 0
                    && (rest.get(i - 1).is("with") || rest.get(i - 1).is("fun"))) {
                alternatives = matching || !token.first() ? alternatives : token.column();
                matching = true;
            } else if (bar && (!matching || (token.first() && token.column() < alternatives))) {
                return i;
            }
        }
        return rest.size();
    }

    List<Binder> binders() {
        return Binder.in(signature.subList(0, Tokens.find(signature, 0, BINDERS_END)));
    }

    List<Token> type() {
        return Tokens.from(signature, Tokens.find(signature, 0, ":") + 1);
    }

    /** The body without the clauses that only guide the elaborator. */
    List<Token> value() {
        return body.subList(0, Tokens.find(body, 0, GUIDES));
    }

    /** Equations as the match that they stand for, on parameters that are taken from the type; otherwise itself. */
    Header matching() {
        List<Token> type = type();
        List<List<Token>> arrows = Tokens.split(type, "→", Set.of("∀"));
        int patterns = Tokens.split(Tokens.before(body, "=>"), ",", Set.of()).size();
        if (!Tokens.at(body, 0).equals("|") || patterns >= arrows.size()) {
            return this;
        }
        Token place = body.get(0);
        List<Token> parameters = new ArrayList<>(Tokens.before(signature, ":"));
        List<Token> match = new ArrayList<>(List.of(place.named("match")));
        int taken = 0;
        for (int i = 0; i < patterns; i++) {
            Token parameter = place.named("#" + i);
            parameters.addAll(List.of(place.as("("), parameter, place.as(":")));
            parameters.addAll(arrows.get(i));
            parameters.add(place.as(")"));
            match.addAll(List.of(parameter, i + 1 < patterns ? place.as(",") : place.named("with")));
            taken += arrows.get(i).size() + 1;
        }
        parameters.add(place.as(":"));
        parameters.addAll(Tokens.from(type, taken));
        match.addAll(body);
        return new Header(name, Span.of(parameters), Span.of(match));
    }

    /** The fields of a structure, each from its name on. */
    List<List<Token>> fields() {
        List<Token> value = value();
        List<List<Token>> fields = new ArrayList<>();
        int start = Tokens.at(value, 1).equals("::") ? 2 : 0;
        while (start < value.size()) {
            int column = value.get(start).column();
            int end = value.get(start).nesting() > 0
                    ? Math.min(Tokens.closing(value, start) + 1, value.size())
                    : Tokens.find(value, start + 1, token -> token.first() && token.column() <= column);
            List<Token> field = Tokens.bare(value.subList(start, end));
            fields.add(field.subList(0, endOfSignature(field)));
            start = end;
        }
        return fields;
    }

    /** The constructors of an inductive type, each from its name on. The bars of an absolute value separate none. */
    List<List<Token>> constructors() {
        List<Token> value = value();
        List<List<Token>> constructors = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= value.size(); i = Math.max(i, Math.min(Tokens.closing(value, i), value.size() - 1)) + 1) {
            boolean bar = i + 1 < value.size()
                    && value.get(i).is("|")
                    && (value.get(i).first()
                            || (value.get(i).spaced() && value.get(i + 1).spaced()));
            if (bar || i == value.size()) {
                constructors.add(value.subList(start, i));
                start = i + 1;
            }
        }
        constructors.removeIf(List::isEmpty);
        return constructors;
    }
}

package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Connectives;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Cuts and spells the formulas of one function, so that layout and the names of its variables do not count. */
public final class Formulas {
    private static final String BINDS = "forall exists choose " + Notation.LAMBDA + " " + Notation.LET;
    private static final Connectives CONNECTIVES = new Connectives(
            "&&", "==>", Tokens.words("|| ==> <== <==> ;"), Tokens.words(BINDS + " if match"), "forall", "::");
    private static final BoundNames.Binders BINDERS = new BoundNames.Binders(Tokens.words(BINDS), Tokens.words(":: ="));
    private static final Pattern MODULES = Pattern.compile("^(?:(?![iuf](?:\\d+|size)::)[a-z_]\\w*::)+");
    private static final Set<String> NOT_VARIABLES = Tokens.words("mut ref tracked ghost self true false _ if");

    private final BoundNames names = new BoundNames(BINDERS);

    public BoundNames names() {
        return names;
    }

    /** Whether a word of a pattern binds a variable. */
    public static boolean isVariable(Token token) {
        return token.isName() && token.text().matches("[\\p{Ll}_][^:]*") && !NOT_VARIABLES.contains(token.text());
    }

    /** Gives the local variables of a body one spelling. */
    public void hideLocals(List<Token> body) {
        boolean pattern = false;
        for (Token token : body) {
            pattern &= !Set.of("=", ":", ";", "in", "{").contains(token.text());
            if (pattern && isVariable(token)) {
                names.bindAs(token.text(), "%");
            }
            pattern |= token.is("let") || token.is("for");
        }
    }

    /** Each conjunct stands under the {@code let}s that lead the formula. */
    public List<Clause> conjuncts(List<Token> formula) {
        List<Token> plain = Tokens.bare(Notation.plain(formula));
        int start = 0;
        while (Tokens.at(plain, start).equals(Notation.LET) && Tokens.find(plain, start, ";") < plain.size() - 1) {
            start = Tokens.find(plain, start, ";") + 1;
        }
        List<Token> lets = plain.subList(0, start);
        return CONNECTIVES.conjuncts(Tokens.from(plain, start), piece -> spelt(Words.concat(lets, piece))).stream()
                .map(clause -> new Clause(clause.key(), shown(clause.text())))
                .toList();
    }

    /** The conjuncts of formulas with commas between them. */
    public List<Clause> all(List<Token> formulas) {
        return Notation.list(formulas).stream()
                .flatMap(formula -> conjuncts(formula).stream())
                .toList();
    }

    public String key(List<Token> formula) {
        return spelt(CONNECTIVES.withoutIdleBrackets(Notation.plain(formula)));
    }

    public String type(List<Token> type) {
        return spelt(Notation.types(type));
    }

    private static String shown(String text) {
        return text.replace('⟨', '<')
                .replace('⟩', '>')
                .replace(Notation.LET, "let")
                .replace("( ", "(");
    }

    /** A path loses its modules, so that a definition may move; members are joined to their owners by dots. */
    private String spelt(List<Token> tokens) {
        Map<String, String> matched = matched(tokens);
        List<Token> out = new ArrayList<>();
        for (Token token : tokens) {
            if (token.is("@")) {
                out.add(token.as("."));
                member(Words.name("view"), out);
                out.addAll(Words.bracketed(List.of()));
            } else if (token.isName() && Tokens.at(out, out.size() - 1).equals(".")) {
                member(token, out);
            } else if (token.isName()) {
                String name = MODULES.matcher(token.text()).replaceFirst("").replace("::", ".");
                out.add(Words.respelt(token, matched.getOrDefault(name, name)));
            } else {
                boolean number = token.type() == Token.Type.NUMBER;
                out.add(number ? Words.respelt(token, token.text().replace("_", "")) : token);
            }
        }
        return names.key(out);
    }

    private static void member(Token name, List<Token> out) {
        int owner = out.size() - 2;
        if (owner >= 0 && out.get(owner).isName()) {
            out.remove(owner + 1);
            out.set(owner, Words.name(out.get(owner).text() + "." + name.text()));
        } else {
            out.add(name.as(name.text()));
        }
    }

    /** Numbers the variables that patterns such as {@code Some(x)} bind. */
    private Map<String, String> matched(List<Token> tokens) {
        Map<String, String> numbers = new HashMap<>();
        for (int i = 1; i < tokens.size(); i++) {
            if (!tokens.get(i).is("(")) {
                continue;
            }
            String next = Tokens.at(tokens, Words.after(tokens, i));
            if (next.equals("=>")
                    || next.equals("=")
                    || Tokens.at(tokens, i - 2).equals("matches")) {
                boolean guard = isVariable(tokens.get(i - 1));
                Words.inside(tokens, i).stream()
                        .filter(token -> !guard && isVariable(token))
                        .filter(token -> names.key(List.of(token)).equals(token.text()))
                        .forEach(token -> numbers.putIfAbsent(token.text(), "%p" + numbers.size()));
            }
        }
        return numbers;
    }
}

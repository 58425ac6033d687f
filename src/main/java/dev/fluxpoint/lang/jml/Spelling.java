package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Connectives;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Cuts and spells the formulas of one member, so that layout and the names of its variables do not count. */
final class Spelling {
    private static final String BINDS =
            "\\forall \\exists \\sum \\product \\min \\max \\num_of \\bsum \\choose" + " \\infinite_union \\seq_def";
    private static final Set<String> QUANTIFIERS = Tokens.words(BINDS);
    private static final Connectives CONNECTIVES = new Connectives(
            "&&", "==>", Tokens.words("|| ==> <== <==> <=!=> ? ;"), Tokens.words(BINDS + " \\let"), "\\forall", "::");

    private final BoundNames names = new BoundNames(new BoundNames.Binders(QUANTIFIERS, Set.of("::")));

    Spelling() {
        names.bindAs("\\result", "$r");
    }

    BoundNames names() {
        return names;
    }

    /** Java keeps fields and methods apart, so a field is marked lest a method of its name be taken for it. */
    static String field(String name) {
        return Character.isLowerCase(name.charAt(0)) ? name + "~" : name;
    }

    static boolean isQuantifier(List<Token> tokens, int at) {
        return (QUANTIFIERS.contains(tokens.get(at).text()) || tokens.get(at).is("\\let"))
                && !Tokens.at(tokens, at + 1).equals("(");
    }

    /** Gives the local variables of a body one spelling. */
    void hideLocals(List<Token> body) {
        for (int i = 1; i < body.size(); i++) {
            boolean typed = body.get(i - 1).isName() || Tokens.at(body, i - 1).matches("[\\]>]");
            if (typed && body.get(i).isName() && Tokens.at(body, i + 1).equals("=")) {
                names.bindAs(body.get(i).text(), "%");
            }
        }
    }

    List<Clause> conjuncts(List<Token> formula) {
        return CONNECTIVES.conjuncts(plain(formula), this::spelt);
    }

    String key(List<Token> formula) {
        return spelt(CONNECTIVES.withoutIdleBrackets(plain(formula)));
    }

    private String spelt(List<Token> tokens) {
        String[] words = names.key(tokens).split(" ", -1);
        for (int i = 0; i < words.length; i++) {
            boolean called = i + 1 < words.length && words[i + 1].equals("(");
            if (!called && !words[i].isEmpty() && !words[i].equals("true") && !words[i].equals("false")) {
                words[i] = field(words[i]);
            }
        }
        return String.join(" ", words);
    }

    /** Without {@code this.}, and with a quantifier's range as part of its body. */
    private static List<Token> plain(List<Token> tokens) {
        List<Token> out = new ArrayList<>();
        int at = 0;
        while (at < tokens.size()) {
            Token token = tokens.get(at);
            if (isQuantifier(tokens, at) && !token.is("\\let") && Tokens.find(tokens, at, ";") < tokens.size()) {
                out.addAll(quantified(Tokens.from(tokens, at)));
                return out;
            }
            if (token.is("this") && Tokens.at(tokens, at + 1).equals(".")) {
                at++;
            } else {
                out.add(token);
                out.addAll(plain(Words.inside(tokens, at)));
                out.addAll(
                        token.nesting() > 0
                                ? tokens.subList(Tokens.closing(tokens, at), Words.after(tokens, at))
                                : List.of());
            }
            at = Words.after(tokens, at);
        }
        return out;
    }

    private static List<Token> quantified(List<Token> tokens) {
        int declared = Tokens.find(tokens, 0, ";");
        List<Token> out = new ArrayList<>(List.of(tokens.get(0)));
        List<Token> type = List.of();
        for (List<Token> variable : Words.typeList(tokens.subList(1, declared))) {
            type = variable.size() > 1 ? variable.subList(0, variable.size() - 1) : type;
            out.addAll(out.size() > 1 ? List.of(Words.symbol(",")) : List.of());
            out.addAll(List.of(variable.get(variable.size() - 1), Words.symbol(":")));
            out.addAll(type);
        }
        out.add(Words.symbol("::"));
        List<Token> rest = Tokens.from(tokens, declared + 1);
        int range = Tokens.find(rest, 0, token -> token.is(";") || QUANTIFIERS.contains(token.text()));
        if (!Tokens.at(rest, range).equals(";")) {
            out.addAll(plain(rest));
        } else if (range == 0 || Tokens.key(rest.subList(0, range)).equals("true")) {
            out.addAll(plain(Tokens.from(rest, range + 1)));
        } else {
            String joint = tokens.get(0).is("\\forall") ? "==>" : tokens.get(0).is("\\exists") ? "&&" : ";";
            out.addAll(Words.joined(
                    List.of(plain(rest.subList(0, range)), plain(Tokens.from(rest, range + 1))), joint));
        }
        return out;
    }
}

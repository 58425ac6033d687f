package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the hatches among the words of a declaration. */
final class Escapes {
    /** The pragmas that switch a check off for the declaration that follows. */
    static final Set<String> UNCHECKED = Tokens.words(
            "TERMINATING NON_TERMINATING NO_TERMINATION_CHECK NON_COVERING" + " NO_POSITIVITY_CHECK NO_UNIVERSE_CHECK");

    private static final Set<String> ASSUMING = Tokens.words("REWRITE INJECTIVE POLARITY");

    private Escapes() {}

    static void find(List<Token> tokens, Declaration into) {
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            String word = token.isName() ? token.text().substring(token.text().lastIndexOf('.') + 1) : "";
            if (token.is("?") || token.text().startsWith("{!")) {
                into.hatch(ProofRules.HOLE, "?", "a hole", token.line());
            } else if (word.equals("primTrustMe") || word.equals("trustMe")) {
                into.hatch(ProofRules.AXIOM, "trustMe", word, token.line());
            } else if (token.is("postulate")) {
                postulates(block(tokens, i + 1), into);
            } else if (!AgdaSyntax.pragma(token).isEmpty()) {
                pragma(AgdaSyntax.pragma(token), token.line(), into);
            }
        }
    }

    private static List<Token> block(List<Token> tokens, int start) {
        int end = start;
        while (end < tokens.size()
                && !(tokens.get(end).first()
                        && tokens.get(end).column() < tokens.get(start).column())) {
            end++;
        }
        return tokens.subList(start, end);
    }

    private static void postulates(List<Token> block, Declaration into) {
        for (List<Token> item : AgdaSyntax.items(block)) {
            Signature signature = Signature.of(List.of(), Map.of(), Tokens.after(item, ":"));
            String key = signature.statement().key(signature.result());
            Tokens.before(item, ":")
                    .forEach(name -> into.hatch(ProofRules.AXIOM, key, "postulate " + Tokens.text(item), name.line()));
        }
    }

    private static void pragma(List<String> words, int line, Declaration into) {
        String name = words.get(0);
        if (UNCHECKED.contains(name)) {
            into.hatch(ProofRules.BYPASSED, name, name, line);
        } else if (ASSUMING.contains(name)) {
            words.stream()
                    .skip(1)
                    .forEach(word -> into.hatch(ProofRules.AXIOM, name + " " + word, name + " " + word, line));
        } else if (name.equals("COMPILE") && words.contains("=") && !words.contains("data")) {
            String text = String.join(" ", words);
            into.hatch(ProofRules.TRUSTED, text, text, line);
        }
    }
}

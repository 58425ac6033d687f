package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the hatches among the words of a declaration. */
final class Escapes {
    private static final Set<String> HOLES =
            Tokens.words("admit admitP magic tadmit tadmit_t admit_all admit1 admit_ assume assume_ _assume");

    private static final List<String> ATTRIBUTES =
            List.of("expect_failure", "expect_lax_failure", "admit_termination", "assume_strictly_positive");

    /** The words of hatches that the file uses as names of its own, as in {@code let magic = 0xCAFE}. */
    private final Set<String> own = new HashSet<>();

    Escapes(List<Item> items) {
        for (Item item : items) {
            for (int i = 0; i < item.rest().size(); i++) {
                String word = item.rest().get(i).text();
                if (HOLES.contains(word)
                        && (i == 0 || Tokens.at(item.rest(), i + 1).matches("[:=]"))) {
                    own.add(word);
                }
            }
        }
    }

    void find(Item item, Declaration into) {
        ATTRIBUTES.stream()
                .filter(item::has)
                .forEach(attribute -> into.hatch(
                        ProofRules.BYPASSED,
                        attribute,
                        attribute,
                        item.keyword().line()));
        List<Token> tokens = item.rest();
        for (int i = 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            int dot = token.text().lastIndexOf('.');
            if (!token.isName()
                    || (dot > 0 && !Character.isUpperCase(token.text().charAt(0)))) {
                continue;
            }
            String word = token.text().substring(dot + 1);
            boolean called = Tokens.at(tokens, i + 1).equals("#")
                    || (Tokens.at(tokens, i + 1).equals("(")
                            && Tokens.at(tokens, i + 2).equals(")"));
            boolean value = word.equals("magic") && !token.text().matches("(Prims\\.)?magic");
            if (HOLES.contains(word)
                    && (called
                            || !(own.contains(word)
                                    || value
                                    || Tokens.at(tokens, i - 1).equals(".")))) {
                into.hatch(ProofRules.HOLE, word.contains("assume") ? "assume" : "admit", word, token.line());
            } else if (word.equals("unsafe_coerce")) {
                into.hatch(ProofRules.TRUSTED, word, word, token.line());
            }
        }
    }
}

package dev.fluxpoint.lang.contract;

import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;

/** The hatches of one function, kept apart from its contract so that either may change alone. */
public final class Body {
    private final Declaration declaration;
    private final String simpleName;
    private final List<Token> code;
    private boolean open;

    /** @param code by which the function is followed through a rename */
    public Body(String name, int line, List<Token> code) {
        this.declaration = new Declaration(Role.THEOREM, name, line).family(Family.BODY.id());
        this.simpleName = name.substring(name.lastIndexOf('.') + 1);
        this.code = code;
    }

    public void hatch(Rule rule, String token, String text, int line) {
        declaration.hatch(rule, token, text, line);
        open = true;
    }

    public boolean isOpen() {
        return open;
    }

    /** With what it calls, since a call of an unfinished lemma is a hole too. */
    public Fact fact() {
        List<String> words = new ArrayList<>();
        List<String> calls = new ArrayList<>();
        for (int i = 0; i < code.size(); i++) {
            String word = code.get(i).text();
            words.add(word.equals(simpleName) ? "$self" : word);
            if (code.get(i).isName() && Tokens.at(code, i + 1).equals("(") && !word.equals(simpleName)) {
                calls.add(word.substring(word.lastIndexOf(':') + 1));
            }
        }
        if (open) {
            declaration.content(String.join(" ", words));
        }
        return declaration.cites(calls).fact();
    }
}

package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One attribute, out of any {@code cfg_attr} around it.
 *
 * @param conditions those of the {@code cfg_attr}s around it
 */
public record Attribute(String name, List<Token> arguments, List<List<Token>> conditions, int line) {
    /** Stands for a macro around an item; its argument is the macro's name. */
    static final String MACRO = "!";

    /** The index after the attribute that starts at that index; the same index when none does. */
    public static int after(List<Token> tokens, int at) {
        int open = Tokens.at(tokens, at + 1).equals("!") ? at + 2 : at + 1;
        boolean starts =
                Tokens.at(tokens, at).equals("#") && Tokens.at(tokens, open).equals("[");
        return starts ? Words.after(tokens, open) : at;
    }

    /** What the attribute that starts at that index gives. */
    public static List<Attribute> at(List<Token> tokens, int at) {
        List<Attribute> found = new ArrayList<>();
        if (after(tokens, at) > at) {
            collect(Words.inside(tokens, Tokens.find(tokens, at, "[")), List.of(), found);
        }
        return found;
    }

    private static void collect(List<Token> meta, List<List<Token>> conditions, List<Attribute> into) {
        if (meta.isEmpty()) {
            return;
        }
        Token name = meta.get(0);
        List<Token> arguments = Tokens.at(meta, 1).equals("=") ? Tokens.from(meta, 2) : Words.inside(meta, 1);
        List<List<Token>> pieces = Tokens.split(arguments, ",", Set.of());
        if (name.is("cfg_attr") && !pieces.isEmpty()) {
            List<List<Token>> more = new ArrayList<>(conditions);
            more.add(pieces.get(0));
            pieces.subList(1, pieces.size()).forEach(piece -> collect(piece, more, into));
            return;
        }
        into.add(new Attribute(name.text(), arguments, conditions, name.line()));
        if (name.is("verifier") || Lexicon.last(name.text()).equals("verus_verify")) {
            for (List<Token> piece : pieces) {
                into.add(new Attribute(
                        "verifier::" + piece.get(0).text(), Words.inside(piece, 1), conditions, name.line()));
            }
        }
    }

    public boolean is(String wanted) {
        return name.equals(wanted);
    }

    public String text() {
        String shown = arguments.isEmpty() ? "" : "(" + Tokens.text(arguments) + ")";
        return "#[" + name.replace(Lexicon.PRUSTI, "") + shown + "]";
    }
}

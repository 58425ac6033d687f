package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Logic;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The inner syntax of HOL: what stands inside the quotes. */
final class Terms {
    private static final String SYNONYMS =
            "⟹ ==> \\<Longrightarrow>, ⟶ --> \\<longrightarrow>, ⟷ <-> \\<longleftrightarrow>,"
                    + " ≡ == \\<equiv>, ∧ & \\<and>, | ∨ \\<or>, ¬ ~ \\<not>, ≠ ~= \\<noteq>, ≤ <= \\<le>, ≥ >= \\<ge>,"
                    + " ∈ : \\<in>, ∉ ~: \\<notin>, ⊆ \\<subseteq>, ⊂ \\<subset>, ∪ Un \\<union>, ∩ Int \\<inter>,"
                    + " ∀ ALL \\<forall>, ∃ EX \\<exists>, ∄ \\<nexists>, ⋀ !! \\<And>, λ % \\<lambda>, => ⇒ \\<Rightarrow>,"
                    + " ⟦ [| \\<lbrakk>, ⟧ |] \\<rbrakk>, × \\<times>, ∘ o \\<circ>, :: ∷ \\<Colon>, ⦃ \\<lbrace>, ⦄ \\<rbrace>,"
                    + " ⟨ \\<langle>, ⟩ \\<rangle>, ∑ \\<Sum>, ∏ \\<Prod>, ⋃ \\<Union>, ⋂ \\<Inter>,"
                    + " (| ⦇ \\<lparr>, |) ⦈ \\<rparr>";
    private static final String BINDERS = "∀ ∃ ∄ ⋀ λ ∑ ∏ ⋃ ⋂ SOME THE LEAST GREATEST let";
    private static final Syntax SYNTAX = syntax();

    static final Logic LOGIC = new Logic(
            "∀",
            "⟶",
            "∧",
            Tokens.words("⟹ ⟷ ≡"),
            Tokens.words("⟹ ⟶ ⟷ ≡ |"),
            Tokens.words(BINDERS + " if case"),
            Tokens.words("= ≠ ≤ ≥ < > ∧ | ⟶ ⟷ ¬ ∀ ∃ ∄ ∈ ∉ ⊆ ⊂ True False"),
            new BoundNames.Binders(Tokens.words(BINDERS + " Collect"), Tokens.words(". = =>")));

    private static final Set<String> REMARKS = Tokens.words("\\<comment> ― \\<^cancel> ⌦");

    private Terms() {}

    private static Syntax syntax() {
        Syntax syntax = new Syntax()
                .names(c -> (Character.isLetter(c) && c != 'λ') || c == '_', Character::isLetterOrDigit)
                .pattern(OuterSyntax.NAME_STARTS, OuterSyntax.NAME, Token.Type.NAME)
                .pattern("\\", "\\\\<\\^?\\w+>", Token.Type.SYMBOL)
                .pattern("'", "''.*?''", Token.Type.STRING)
                .pattern("'?", "['?]+[A-Za-z][\\w']*", Token.Type.NAME)
                .pattern("‹", "‹(?:[^‹›]++|‹[^‹›]*+›)*+›", Token.Type.STRING)
                .symbols(".. ..< <.. :=")
                .pattern("(", "\\(\\|(?=\\s*\\w)", Token.Type.SYMBOL)
                .pattern("|", "(?<![(|])\\|\\)", Token.Type.SYMBOL);
        for (String row : SYNONYMS.split(", ", -1)) {
            String[] sides = row.split(" ", 2);
            syntax.synonyms(sides[0], sides[1]);
        }
        return syntax.symbols("=> ::");
    }

    /** The words of a quoted term or type, or of a bare name. */
    static List<Token> of(String path, Token quoted) {
        List<Token> words = new ArrayList<>();
        for (Token token : SYNTAX.lex(path, OuterSyntax.content(quoted))) {
            if (OuterSyntax.isQuoted(token) && REMARKS.contains(Tokens.at(words, words.size() - 1))) {
                words.remove(words.size() - 1);
            } else {
                words.add(token);
            }
        }
        return withBinders(words);
    }

    /** Marks the variables of a comprehension as a quantifier marks its own. */
    private static List<Token> withBinders(List<Token> words) {
        List<Token> marked = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            Token token = words.get(i);
            marked.add(token);
            if (token.is("{") && isComprehension(Tokens.inside(words, i))) {
                marked.add(token.as("Collect"));
            }
        }
        return marked;
    }

    private static boolean isComprehension(List<Token> inner) {
        List<Token> head = Tokens.before(inner, ".");
        return head.size() < inner.size() && !Tokens.has(head, Set.of("|"));
    }
}

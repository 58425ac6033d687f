package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Inference;
import dev.fluxpoint.lang.proof.Logic;
import dev.fluxpoint.lang.proof.Operators;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;

/** The lexical and logical tables of Lean. */
final class LeanSyntax {
    static final Syntax SYNTAX = new Syntax()
            .names(LeanSyntax::startsName, LeanSyntax::continuesName)
            .dottedNames()
            .lineComment("--")
            .blockComment("/-", "-/", true)
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .template("s!\"", "\"")
            .template("m!\"", "\"")
            .template("f!\"", "\"")
            .pattern("r", "#\"", "r(#*)\".*?\"\\1", Token.Type.STRING)
            .pattern("'", "(?<![\\]⁻¹'∑∏∀∃×Σ])'(\\\\(x\\w\\w|u\\w{4}|.)|[^\\\\'\\n])'", Token.Type.STRING)
            .pattern("«", "«[^»\\n]*»(\\.(«[^»\\n]*»|[\\w']+))*", Token.Type.NAME)
            .pattern("#", "#[a-z_]{3,}", Token.Type.SYMBOL)
            .symbols(":= => :: @[ <;> <|> <| |> || && == != ++ .. // ∃! →+ →* →+* →ₗ →ₐ →o →₀ →L[ >>= <$> <*>")
            .synonyms("→", "->")
            .synonyms("←", "<-")
            .synonyms("↔", "<->")
            .synonyms("∧", "/\\")
            .synonyms("∨", "\\/")
            .synonyms("≤", "<=")
            .synonyms("≥", ">=")
            .synonyms("=>", "↦")
            .synonyms("∀", "forall Π")
            .synonyms("∃", "exists")
            .synonyms("fun", "λ")
            .synonyms("Nat", "ℕ")
            .synonyms("Int", "ℤ")
            .synonyms("Rat", "ℚ")
            .synonyms("Real", "ℝ");

    static final String QUANTIFIERS = "∀ ∃ ∃! fun let have ∑ ∏ ⋃ ⋂ ⨆ ⨅ Σ";

    static final Logic LOGIC = new Logic(
            "∀",
            "→",
            "∧",
            Tokens.words("↔ <| |> $ |"),
            Tokens.words("↔ → ∨ <| |> $ | || ⊕"),
            Tokens.words("∀ ∃ ∃! fun let letI have haveI if match by do"),
            Tokens.words("= ≠ ≤ ≥ < > ∈ ∉ ⊆ ∣ ∧ ∨ ↔ ¬ ∃ True False"),
            new BoundNames.Binders(Tokens.words("{ | " + QUANTIFIERS), Tokens.words(", => :=")));

    static final Operators OPERATORS = Operators.of(
            "<| $; ↔; →; ∨ ||; ∧ &&; ¬; = ≠ == != < > ≤ ≥ ∈ ∉ ⊆ ∣; + - ++ ∪; ::; * / % ∩; ^; ∘",
            "<| $ → ∨ ∧ ¬ :: ^", "¬", "∀ ∃ ∃! fun");

    static final Inference INFERENCE = new Inference(
            Tokens.words("Nat Int Rat Real Float Fin ZMod BitVec UInt8 UInt16 UInt32 UInt64 USize NNReal PNat"),
            "Nat",
            Tokens.words("Type Sort Prop List Array Option Bool String Char"));

    private LeanSyntax() {}

    /** A name without its guillemets, or a string without its quotes. */
    static String plain(String word) {
        return word.replace("«", "").replace("»", "").replace("\"", "");
    }

    private static boolean startsName(int c) {
        return c < 128
                ? (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'
                : (c >= 0x391 && c <= 0x3fb && c != 'λ' && c != 'Π' && c != 'Σ')
                        || (c >= 0xc0 && c <= 0x17f && c != '×' && c != '÷')
                        || (c >= 0x1f00 && c <= 0x1ffe)
                        || (c >= 0x2100 && c <= 0x214f)
                        || (c >= 0x1d49c && c <= 0x1d59f);
    }

    private static boolean continuesName(int c) {
        return startsName(c)
                || (c >= '0' && c <= '9')
                || c == '\''
                || c == '!'
                || c == '?'
                || (c >= 0x2080 && c <= 0x209c)
                || (c >= 0x1d62 && c <= 0x1d6a)
                || c == 0x2c7c;
    }
}

package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.proof.Span;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One command of a Lean file.
 *
 * @param modifiers its attributes and modifiers
 * @param rest what follows the keyword
 */
record Command(Span modifiers, Token keyword, Span rest) {
    private static final Set<String> MODIFIERS =
            Tokens.words("private protected public noncomputable nonrec partial unsafe meta local scoped");
    /** Reserved words, which start a command wherever they stand. */
    private static final Set<String> RESERVED = Tokens.words("theorem def abbrev instance example axiom opaque "
            + "structure class inductive namespace section variable private protected noncomputable #exit");
    /** All that matters to where a command ends, besides a quotation and the first word of a line. */
    private static final Set<String> NOTABLE = Tokens.words(String.join(" ", RESERVED) + " begin match end in");

    /** These start a command only at the left of a line. */
    private static final Set<String> LEADING = Tokens.words("lemma end open set_option include omit import attribute "
            + "universe notation notation3 infix infixl infixr prefix postfix macro macro_rules syntax elab elab_rules "
            + "mutual alias export variables parameter parameters constant constants axioms definition abbreviation "
            + "proof_wanted irreducible_def run_cmd @[ open_locale localized universes add_decl_doc library_note "
            + "restate_axiom initialize_simps_projections assert_not_exists mk_simp_attribute");

    private static final Set<String> CONTINUING =
            Tokens.words("by where with deriving termination_by decreasing_by begin calc sorry fun extends then else");
    private static final Set<String> PREFIXES =
            Tokens.words("open set_option variable include omit attribute #guard_msgs");

    private static final Set<String> ONE_LINERS = Tokens.words("namespace section end mutual import module prelude");

    static List<Command> in(Span tokens, boolean lean3) {
        List<Command> commands = new ArrayList<>();
        int start = 0;
        while (start < tokens.size()) {
            int keyword = start;
            while (keyword + 1 < tokens.size() && isModifier(tokens, keyword)) {
                keyword = Math.min(Tokens.closing(tokens, keyword) + 1, tokens.size() - 1);
            }
            int end = end(tokens, start, keyword, lean3);
            commands.add(
                    new Command(tokens.subList(start, keyword), tokens.get(keyword), tokens.subList(keyword + 1, end)));
            start = end;
        }
        return commands;
    }

    private static boolean isModifier(Span tokens, int i) {
        Token token = tokens.get(i);
        return token.isIn(MODIFIERS)
                || token.is("@[")
                || (token.is("[") && Tokens.at(tokens, i - 1).equals("scoped"))
                || (token.is("class") && Tokens.at(tokens, i + 1).matches("inductive|abbrev"));
    }

    private static int end(Span tokens, int start, int keyword, boolean lean3) {
        int margin = tokens.get(start).first() ? tokens.get(start).column() : 0;
        boolean prefix = tokens.get(keyword).isIn(PREFIXES);
        boolean oneLiner = tokens.get(keyword).isIn(ONE_LINERS);
        int depth = Math.max(0, tokens.get(keyword).nesting());
        int blocks = 0;
        int i = keyword + 1;
        while (i < tokens.size()) {
            Token token = tokens.get(i);
            if (!token.first() && !token.isIn(NOTABLE) && (token.nesting() <= 0 || token.spaced())) {
                depth = Math.max(0, depth + token.nesting());
                i++;
                continue;
            }
            Token last = tokens.get(i - 1);
            boolean left = token.first() && (token.column() <= margin || oneLiner || prefix);
            if (token.isIn(RESERVED) || (token.first() && token.is("lemma"))) {
                if (!isQuoted(token, last) && (depth == 0 || token.column() == 0)) {
                    return i;
                }
            } else if (token.is("end") && !isQuoted(token, last) && (depth == 0 || blocks > 0)) {
                if (blocks-- == 0) {
                    return i;
                }
            } else if (left && (depth == 0 || token.column() == 0) && leads(token)) {
                return i;
            } else if (depth == 0 && token.column() == 0 && !lean3 && isUnknownCommand(token, last)) {
                return i;
            } else if (depth == 0 && prefix && token.is("in")) {
                return i + 1;
            }
            blocks += lean3 && (token.is("begin") || token.is("match")) ? 1 : 0;
            // Commands inside a syntax quotation are not run.
            boolean quotation = token.nesting() > 0 && opensQuotation(tokens, i);
            depth = Math.max(0, depth + (quotation ? 0 : token.nesting()));
            i = (quotation ? Tokens.closing(tokens, i) : i) + 1;
        }
        return tokens.size();
    }

    private static boolean isQuoted(Token token, Token last) {
        return last.is("deriving") || (!token.spaced() && (last.is("`") || last.is(".")));
    }

    private static boolean opensQuotation(Span tokens, int i) {
        return tokens.get(i).is("(")
                && !tokens.get(i).spaced()
                && Tokens.at(tokens, i - 1).equals("`")
                && !Tokens.at(tokens, i + 1).equals("`")
                && Tokens.closing(tokens, i) < tokens.size();
    }

    private static boolean leads(Token token) {
        return token.isIn(LEADING)
                || token.isIn(MODIFIERS)
                || (token.text().startsWith("#") && token.text().length() > 1);
    }

    private static boolean isUnknownCommand(Token token, Token last) {
        boolean complete = last.type() == Token.Type.SYMBOL ? last.nesting() < 0 : !last.isIn(CONTINUING);
        return token.isName() && complete && !token.isIn(CONTINUING);
    }

    String word() {
        return keyword.text();
    }

    /** Whether it ends in {@code in}, and so holds for the next command alone. */
    boolean isPrefix() {
        return PREFIXES.contains(word()) && Tokens.at(rest, rest.size() - 1).equals("in");
    }

    boolean has(String modifier) {
        return Tokens.find(modifiers, 0, modifier) < modifiers.size();
    }
}

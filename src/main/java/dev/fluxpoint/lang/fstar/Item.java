package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One top-level declaration or directive.
 *
 * @param qualifiers its attributes and qualifiers
 * @param rest what follows the keyword
 */
record Item(List<Token> qualifiers, Token keyword, List<Token> rest) {
    private static final Syntax SYNTAX = new Syntax()
            .names(
                    c -> (Character.isLetter(c) && c != 'λ') || c == '_',
                    c -> Character.isLetterOrDigit(c) || c == '_' || c == '\'')
            .dottedNames()
            .pattern("'", "'(?:\\\\.\\w*|[^'\\\\\\n])'", Token.Type.STRING)
            .pattern("'", "'\\w[\\w']*", Token.Type.NAME)
            .pattern(
                    "#",
                    "#(?:(?:set|reset|push|pop)-options|restart-solver|show-options|lang-\\w+|light\\b)",
                    Token.Type.SYMBOL)
            .pattern("`", "```(?:pulse)?", Token.Type.SYMBOL)
            .blockComment("(*", "*)", true)
            .openEndedComments()
            .lineComment("//")
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .symbols("-> ==> <==> /\\ \\/ <= >= <> == =!= === :: := <: <- && || ** |> <| [@@ [@ {: ;;")
            .synonyms("->", "→")
            .synonyms("==>", "⟹")
            .synonyms("<==>", "⟺")
            .synonyms("/\\", "∧")
            .synonyms("\\/", "∨")
            .synonyms("<=", "≤")
            .synonyms(">=", "≥")
            .synonyms("~", "¬")
            .synonyms("forall", "∀")
            .pattern("e", "exists\\*", Token.Type.NAME)
            .synonyms("exists", "∃ exists*")
            .synonyms("*", "&")
            .synonyms("fun", "λ");

    private static final Set<String> QUALIFIERS = Tokens.words(
            "assume private irreducible inline_for_extraction noextract"
                    + " unfold inline noeq unopteq total new logic opaque reifiable reflectable abstract ghost atomic unobservable");
    private static final Set<String> KEYWORDS =
            Tokens.words("val type module include friend exception effect new_effect"
                    + " sub_effect layered_effect class instance fn ``` ```pulse");
    /** After one of these an expression must follow, so a {@code let} there is a local one. */
    private static final Set<String> BEFORE_TERM =
            Tokens.words("in then else begin if match try with requires ensures decreases by returns when function");

    static List<Item> in(Source source) {
        List<Token> tokens = SYNTAX.lex(source.path(), source.text());
        List<Item> items = new ArrayList<>();
        int start = 0;
        int keyword = -1;
        int qualified = 0;
        int locals = 0;
        for (int i = 0; i < tokens.size(); i = Tokens.closing(tokens, i) + 1) {
            Token token = tokens.get(i);
            if (starts(tokens, i, locals) || (keyword < 0 && !isQualifier(tokens, i))) {
                if (keyword >= 0) {
                    items.add(of(tokens, start, keyword, Math.max(qualified, keyword + 1)));
                }
                start = qualified;
                keyword = i;
                locals = 0;
            } else {
                locals = Math.max(0, locals + (token.is("let") ? 1 : token.is("in") ? -1 : 0));
            }
            if (keyword == i || !isQualifier(tokens, i)) {
                qualified = Math.min(tokens.size(), Tokens.closing(tokens, i) + 1);
            }
        }
        if (keyword >= 0) {
            items.add(of(tokens, start, keyword, tokens.size()));
        }
        return items;
    }

    private static Item of(List<Token> tokens, int start, int keyword, int end) {
        return new Item(tokens.subList(start, keyword), tokens.get(keyword), tokens.subList(keyword + 1, end));
    }

    private static boolean isQualifier(List<Token> tokens, int index) {
        return QUALIFIERS.contains(Tokens.at(tokens, index))
                || Tokens.at(tokens, index).startsWith("[@");
    }

    private static boolean starts(List<Token> tokens, int index, int locals) {
        Token token = tokens.get(index);
        String previous = Tokens.at(tokens, index - 1);
        return switch (token.text()) {
            case "let" ->
                index == 0
                        || !(BEFORE_TERM.contains(previous)
                                || (tokens.get(index - 1).type() == Token.Type.SYMBOL
                                        && tokens.get(index - 1).nesting() == 0
                                        && !previous.matches("#.+|```|;;|>"))
                                || (previous.equals("]") && token.column() > 0 && locals > 0));
            case "and" -> locals == 0;
            case "open" -> !previous.equals("let");
            case "fn" ->
                Tokens.at(tokens, index + 1).matches("\\w.*") && (token.first() || QUALIFIERS.contains(previous));
            case "assume" ->
                token.first()
                        && Tokens.at(tokens, index + 1).matches("\\p{Lu}\\w*")
                        && Tokens.at(tokens, index + 2).equals(":");
            default ->
                KEYWORDS.contains(token.text())
                        || (token.text().startsWith("#") && token.text().length() > 1);
        };
    }

    boolean has(String qualifier) {
        return qualifiers.stream()
                .anyMatch(token -> token.is(qualifier) || token.text().endsWith("." + qualifier));
    }

    /** From its name on. */
    List<Token> named() {
        return Tokens.from(rest, Tokens.at(rest, 0).matches("rec|val|unfold") ? 1 : 0);
    }

    /** An operator is named by its symbols. */
    String name() {
        List<Token> named = named();
        return Tokens.at(named, 0).equals("(") ? Tokens.key(Tokens.inside(named, 0)) : Tokens.at(named, 0);
    }

    /** Its parameters and its type. */
    List<Token> header() {
        return afterName().subList(0, bodyStart());
    }

    List<Token> body() {
        return Tokens.from(afterName(), bodyStart() + (keyword.is("fn") ? 0 : 1));
    }

    private List<Token> afterName() {
        return Tokens.from(named(), Tokens.closing(named(), 0) + 1);
    }

    private int bodyStart() {
        List<Token> tokens = afterName();
        return keyword.is("val")
                ? tokens.size()
                : Tokens.find(
                        tokens, 0, token -> token.is("=") || (keyword.is("fn") && token.is("{") && token.spaced()));
    }
}

package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A Java file as one list of tokens, in which those of its live JML comments stand among the others. */
final class Annotations {
    private static final String PACKAGE = "org.jmlspecs.annotation";
    private static final String SYMBOLS = "== != <= >= && || -> ++ -- ..";

    /** The column that marks a token as JML. */
    private static final int JML = -1;

    /** The keys that are defined when OpenJML or KeY proves. */
    private static final Set<String> KEYS = Tokens.words("ESC OPENJML KEY");

    private static final Pattern OPENER = Pattern.compile("/[/*]((?:[+-][\\w.]*+)*+)@++");
    private static final Syntax JAVA = new Syntax()
            .names(Character::isJavaIdentifierStart, Character::isJavaIdentifierPart)
            .pattern("/", "//(?:[+-][\\w.]*+)*+@[^\\n]*+|/\\*(?:[+-][\\w.]*+)*+@.*?\\*/", Token.Type.STRING)
            .lineComment("//")
            .blockComment("/*", "*/", false)
            .string("\"\"\"", "\"\"\"", Syntax.Escape.BACKSLASH)
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .pattern("'", "'(?:[^'\\\\\\n]|\\\\.\\w{0,4})'", Token.Type.STRING)
            .symbols(SYMBOLS);

    /** A comment may hold anything, so nothing in it is an error. */
    private static final Syntax SPECIFICATION = new Syntax()
            .names(c -> Character.isJavaIdentifierStart(c) || c == '\\', Character::isJavaIdentifierPart)
            .lineComment("//")
            .pattern("\"", "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"", Token.Type.STRING)
            .pattern("'", "'(?:[^'\\\\\\n]|\\\\.\\w{0,4})'", Token.Type.STRING)
            .pattern("(", "\\(\\*(?!\\)).{0,4000}?\\*\\)", Token.Type.STRING)
            .symbols(SYMBOLS + " ==> <== <==> <=!=> {| |} <: << >>");

    private final String path;
    private final List<Token> tokens = new ArrayList<>();
    private final List<Token> run = new ArrayList<>();
    private int depth;
    private boolean specifies;

    private Annotations(String path) {
        this.path = path;
    }

    /** Nothing when the file holds no JML, whatever else its comments hold. */
    static Optional<List<Token>> in(Source source) {
        String text = source.text();
        Annotations file = new Annotations(source.path());
        List<Token> java = JAVA.lex(source.path(), text);
        boolean imports = text.contains(PACKAGE);
        int at = 0;
        while (at < java.size()) {
            Token token = java.get(at);
            if (token.type() == Token.Type.STRING && token.text().startsWith("/")) {
                file.comment(token);
                at++;
            } else {
                file.endRun();
                at = file.code(java, at, imports);
            }
        }
        file.endRun();
        return file.specifies || source.path().endsWith(".jml") ? Optional.of(file.tokens) : Optional.empty();
    }

    static boolean isJml(Token token) {
        return token.column() == JML;
    }

    /** The index after the clause that starts there. A quantifier needs no brackets, and has semicolons of its own. */
    static int endOfClause(List<Token> tokens, int start) {
        boolean quantified = false;
        int at = start + 1;
        while (at < tokens.size() && isJml(tokens.get(at)) && tokens.get(at).nesting() >= 0) {
            quantified |= Spelling.isQuantifier(tokens, at);
            if (tokens.get(at).is(";") && (!quantified || startsClause(tokens, at + 1))) {
                return at + 1;
            }
            at = Words.after(tokens, at);
        }
        return at;
    }

    private static boolean startsClause(List<Token> tokens, int at) {
        return Keywords.starts(Tokens.at(tokens, at))
                && !Tokens.at(tokens, at + 1).matches("[.\\[<>]|[=!<>]=>?");
    }

    /** An annotation of OpenJML becomes its modifier, and any other is left out. */
    private int code(List<Token> java, int at, boolean imports) {
        if (!java.get(at).is("@") || Tokens.at(java, at + 1).equals("interface")) {
            tokens.add(java.get(at));
            return at + 1;
        }
        int name = at + 1;
        while (Tokens.at(java, name + 1).equals(".")) {
            name += 2;
        }
        String modifier = Keywords.ofAnnotation(Tokens.at(java, name));
        if (Keywords.isModifier(modifier) && (imports || modifier.equals("skipesc"))) {
            tokens.add(new Token(Token.Type.NAME, modifier, java.get(at).line(), JML, true, false));
            specifies = true;
        }
        return Tokens.at(java, name + 1).equals("(") ? Words.after(java, name + 1) : name + 1;
    }

    private void comment(Token comment) {
        Matcher opener = OPENER.matcher(comment.text());
        if (!opener.lookingAt() || !isLive(opener.group(1))) {
            return;
        }
        String text = comment.text().substring(opener.end());
        if (comment.text().startsWith("/*")) {
            text = text.substring(0, text.length() - 2).replaceAll("(?m)^[ \\t]*+(?://)?@++|(?<!@)@++\\z", " ");
        }
        List<Token> words = SPECIFICATION.lex(path, text);
        String last = Tokens.at(run, run.size() - 1);
        boolean continues = depth > 0 || !(last.isEmpty() || last.equals(";") || last.equals("}"));
        boolean starts =
                Keywords.starts(Tokens.at(words, 0)) && !Tokens.at(words, 1).equals(":");
        // Such as //@Override or //@formatter:off after a modifier.
        boolean foreign = (Keywords.isModifier(last) || Keywords.isHeading(last)) && text.matches("(?s)\\p{L}.*");
        if (starts || (continues && !foreign)) {
            for (Token word : words) {
                int line = comment.line() + word.line() - 1;
                run.add(new Token(word.type(), word.text(), line, JML, word.spaced(), word.first()));
                depth += word.nesting();
            }
        }
    }

    private static boolean isLive(String keys) {
        boolean asks = false;
        boolean granted = false;
        for (String key : keys.split("(?=[+-])", -1)) {
            boolean defined = !key.isEmpty() && KEYS.contains(key.substring(1).toUpperCase(Locale.ROOT));
            if (key.startsWith("-") && (defined || key.length() == 1)) {
                return false;
            }
            asks |= key.startsWith("+") && key.length() > 1;
            granted |= defined;
        }
        return granted || !asks;
    }

    /** Brackets that do not match would upset the code around them, and cannot be JML. */
    private void endRun() {
        if (run.isEmpty()) {
            return;
        }
        List<String> words = run.stream().map(Token::text).toList();
        boolean bare = words.stream().allMatch(Keywords::starts);
        if (depth == 0) {
            tokens.addAll(run);
            specifies |= (bare || words.contains(";")) && words.stream().anyMatch(Keywords::isModifier);
            specifies |= words.contains(";") && words.stream().anyMatch(Keywords::isClause);
        }
        run.clear();
        depth = 0;
    }
}

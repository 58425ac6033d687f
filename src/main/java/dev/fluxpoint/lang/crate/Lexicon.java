package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Rust's tokens. A path is one name, and a name that was imported from a verifier or renamed is spelt in full. */
public final class Lexicon {
    public static final String KANI = "kani::";
    public static final String PRUSTI = "prusti_contracts::";

    private static final Syntax SYNTAX = new Syntax()
            .lineComment("//")
            .blockComment("/*", "*/", true)
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .pattern("rbc", "[bc]?r(#*+)\".*?\"\\1", Token.Type.STRING)
            .pattern("r", "r#\\w+", Token.Type.NAME)
            .pattern("'", "'(?:[^'\\\\]|\\\\(?:u\\{[\\p{XDigit}_]+}|x\\p{XDigit}{2}|.))'", Token.Type.STRING)
            .pattern("'", "'\\w+", Token.Type.NAME)
            .symbols(":: -> => == != <= >= && || &&& ||| ==> <== <==> .. ..= += -= *= /= %= &= |= ^=")
            .synonyms("==", "=== =~= =~~=")
            .synonyms("!=", "!== !~= !~~=");

    private static final Map<String, Set<String>> EXPORTS = Map.of(
            KANI,
            Tokens.words("any any_where assume cover proof proof_for_contract stub should_panic unwind requires"
                    + " ensures modifies"),
            PRUSTI,
            Tokens.words("requires ensures after_expiry assert_on_expiry refine_spec invariant pure trusted verified"
                    + " extern_spec predicate terminates"));
    private static final Set<String> LIBRARIES = Tokens.words("std core alloc vstd kani prusti_contracts");
    private static final Set<String> KEYWORDS = Tokens.words(
            "as const else enum fn for if impl in let loop match mod mut pub return static struct trait type use");

    private final Map<String, String> imported = new HashMap<>();
    private final Set<String> globs = new TreeSet<>();
    private final Map<String, Set<String>> borrowed = new TreeMap<>();
    private final List<Token> tokens = new ArrayList<>();

    public Lexicon(Source source) {
        List<Token> written = paths(SYNTAX.lex(source.path(), source.text()));
        for (int i = 0; i < written.size(); i++) {
            if (written.get(i).is("use")) {
                use("", written.subList(i + 1, Tokens.find(written, i, token -> token.is(";") || token.nesting() < 0)));
            } else if (written.get(i).text().startsWith("prusti_contracts")
                    && written.get(i).isName()) {
                globs.add(PRUSTI);
            }
        }
        for (int i = 0; i < written.size(); i++) {
            Token token = written.get(i);
            if (token.isName() && Tokens.at(written, i + 1).equals("(")) {
                borrow(token.text());
            }
            boolean named = token.isName() && !Set.of(".", "fn").contains(Tokens.at(written, i - 1));
            tokens.add(named ? Words.respelt(token, resolved(token.text(), Tokens.at(written, i + 1))) : token);
        }
    }

    public List<Token> tokens() {
        return tokens;
    }

    /** The names that it takes from other modules, or a star for all, by the last segment of the module. */
    public Map<String, Set<String>> borrowed() {
        return borrowed;
    }

    /** Whether some name of the file starts so. */
    public boolean mentions(String prefix) {
        return tokens.stream().anyMatch(token -> token.isName() && token.text().startsWith(prefix));
    }

    public static String last(String path) {
        return path.substring(path.lastIndexOf(':') + 1);
    }

    private static List<Token> paths(List<Token> written) {
        List<Token> merged = new ArrayList<>();
        for (Token token : written) {
            boolean raw = token.isName()
                    && token.text().startsWith("r#")
                    && !KEYWORDS.contains(token.text().substring(2));
            Token word = raw ? Words.respelt(token, token.text().substring(2)) : token;
            int size = merged.size();
            if (!word.isName() || !Tokens.at(merged, size - 1).equals("::")) {
                merged.add(word);
            } else if (size > 1
                    && merged.get(size - 2).isName()
                    && !KEYWORDS.contains(merged.get(size - 2).text())) {
                merged.remove(size - 1);
                Token head = merged.get(size - 2);
                merged.set(size - 2, Words.respelt(head, head.text() + "::" + word.text()));
            } else if (Tokens.at(merged, size - 2).equals(">")) {
                merged.add(word);
            } else {
                merged.set(size - 1, word);
            }
        }
        return merged;
    }

    private void use(String prefix, List<Token> tree) {
        if (tree.isEmpty()) {
            return;
        }
        String path = tree.get(0).isName() ? prefix + tree.get(0).text() + "::" : prefix;
        int brace = Tokens.find(tree, 0, "{");
        if (brace < tree.size()) {
            Tokens.split(Words.inside(tree, brace), ",", Set.of()).forEach(branch -> use(path, branch));
            return;
        }
        if (tree.get(tree.size() - 1).is("*")) {
            globs.add(path);
            borrow(path + "*");
        } else {
            String full = path.replaceFirst("(::self)?::$", "");
            borrow(full);
            imported.put(Tokens.at(tree, 1).equals("as") ? Tokens.at(tree, 2) : last(full), full);
        }
    }

    private void borrow(String path) {
        int end = path.lastIndexOf("::");
        String module = end < 0 ? "" : last(path.substring(0, end));
        if (!module.isEmpty()
                && Character.isLowerCase(module.charAt(0))
                && !LIBRARIES.contains(path.substring(0, path.indexOf(':')))) {
            borrowed.computeIfAbsent(module, key -> new TreeSet<>()).add(last(path));
        }
    }

    private String resolved(String path, String next) {
        int colon = path.indexOf(':');
        String head = colon < 0 ? path : path.substring(0, colon);
        boolean applied = colon >= 0 || (next.length() == 1 && "(![],)".contains(next)) || next.equals("::");
        String full = imported.get(head);
        if (full != null) {
            boolean renamed = !last(full).equals(head) && !head.equals("_");
            boolean verifier = applied && (full.startsWith(KANI) || full.startsWith(PRUSTI));
            return renamed || verifier ? full + path.substring(head.length()) : path;
        }
        for (String glob : globs) {
            if (applied && EXPORTS.getOrDefault(glob, Set.of()).contains(path)) {
                return glob + path;
            }
        }
        return path;
    }
}

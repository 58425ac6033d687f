package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One source file, cut into members and statements, to which its mutants are tied. */
final class Code {
    private static final Set<String> MODIFIERS = Tokens.words(
            "public protected private static final synchronized default override open internal pub export");
    private static final Set<String> BOUNDS = Tokens.words("; { }");
    private static final Set<String> BRANCHES = Tokens.words("if while");
    /** Returning one of these gives no mutant, or only one that the tools leave out as equivalent. */
    private static final Set<String> PLAIN_RESULTS =
            Tokens.words("; } null 0 0L \"\" Optional Collections List Set Map");

    private static final Pattern DOCUMENTED_TEST =
            Pattern.compile("^[ \\t]*//[/!] *```(.*?)^[ \\t]*//[/!] *```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern UNNAMED = Pattern.compile("|<.*|new|static");
    private static final int LONGEST_STATEMENT = 200;

    private final String path;
    private final String text;
    private final List<Token> tokens;
    private final Members members;
    private final Map<String, List<Members.Span>> byName = new HashMap<>();

    Code(String path, String text) {
        this.path = path;
        this.text = text;
        this.tokens = Lexis.of(path, text);
        this.members = new Members(tokens, path.endsWith(".java"));
        for (Members.Span span : members.spans) {
            byName.computeIfAbsent(span.name(), key -> new ArrayList<>(1)).add(span);
        }
    }

    Outline outline() {
        boolean mutable = false;
        for (int i = 0; i < members.code.size(); i++) {
            Token token = members.code.get(i);

            mutable |= BRANCHES.contains(token.text())
                    || (token.is("return") && !PLAIN_RESULTS.contains(Tokens.at(members.code, i + 1)));
        }
        boolean logic = members.spans.stream().anyMatch(Members.Span::logic);
        return new Outline(digest(members.code), tests(), packageFolder(), types(), logic, mutable);
    }

    /** A type that holds anonymous classes is taken to have the first of them. */
    private List<String> types() {
        Set<String> types = new LinkedHashSet<>(members.types);
        for (Members.Span span : members.spans) {
            List<Token> words = tokens.subList(span.from(), span.to());
            boolean creating = false;
            for (int i = 0; i < words.size() && !span.type().isEmpty(); i++) {
                if (creating
                        && words.get(i).is("(")
                        && Tokens.at(words, Tokens.closing(words, i) + 1).equals("{")) {
                    types.add(span.type() + "$1");
                }
                creating = words.get(i).is("new") || (creating && words.get(i).nesting() == 0);
            }
        }
        return List.copyOf(types);
    }

    /** Its names, and the words of its strings. */
    Set<String> words() {
        Set<String> words = new HashSet<>();
        for (Token token : tokens) {
            if (token.isName()) {
                words.add(token.text());
            } else if (token.type() == Token.Type.STRING) {
                words.addAll(Lexis.words(token.text()));
            }
        }
        return words;
    }

    /** Where semicolons are optional, a formatter adds and removes them. */
    private String digest(List<Token> words) {
        return Lexis.digest(
                path.endsWith(".java") || path.endsWith(".rs")
                        ? words
                        : words.stream().filter(word -> !word.is(";")).toList());
    }

    private String tests() {
        if (!path.endsWith(".rs")) {
            return "";
        }
        String examples = DOCUMENTED_TEST
                .matcher(text)
                .results()
                .map(example -> example.group(1).replaceAll("(?m)^[ \\t]*//[/!]|\\s", ""))
                .collect(Collectors.joining());
        return members.tests.isEmpty() && examples.isEmpty() ? "" : Digest.of(Lexis.digest(members.tests) + examples);
    }

    private String packageFolder() {
        StringBuilder folder = new StringBuilder();
        int at = Tokens.find(tokens, 0, "package");
        for (boolean more = true; more && at + 1 < tokens.size(); at += 2) {
            folder.append(tokens.get(at + 1).text()).append('/');
            more = Tokens.at(tokens, at + 2).equals(".");
        }
        return folder.toString();
    }

    List<Members.Span> spans() {
        return members.spans;
    }

    /** Empty for a method that the source does not show, such as a generated accessor. */
    Optional<Members.Span> spanOf(Sighting mutant) {
        boolean unnamed = UNNAMED.matcher(mutant.member()).matches();
        List<Members.Span> named = byName.getOrDefault(mutant.member(), List.of());
        Optional<Members.Span> around = named.stream()
                .filter(span -> line(span) <= mutant.line()
                        && mutant.line() <= tokens.get(span.to() - 1).line())
                .findFirst();
        if (around.isPresent() || !unnamed) {
            return around.or(() -> named.stream().findFirst());
        }
        int at = indexOf(mutant.line(), mutant.column());
        int found = search(members.spans.size(), i -> members.spans.get(i).to() > at);
        return members.spans.subList(found, members.spans.size()).stream()
                .findFirst()
                .filter(span -> span.from() <= at || line(span) == mutant.line());
    }

    int line(Members.Span span) {
        return tokens.get(span.from()).line();
    }

    /** Its digest and its shape. Its own name, its modifiers and all annotations are left out. */
    List<String> digests(Members.Span span) {
        List<Token> words = new ArrayList<>();
        boolean named = false;
        for (int i = span.from(); i < span.to(); i++) {
            Token word = tokens.get(i);
            named |= word.is(span.name()) || word.is("{");
            if (word.is("@") || (word.is("#") && Tokens.at(tokens, i + 1).equals("["))) {
                i = endOfAnnotation(i + 1);
            } else if (named || !MODIFIERS.contains(word.text())) {
                words.add(word.is(span.name()) ? word.as("_") : word);
            }
        }
        return List.of(digest(words), Lexis.shape(words).substring(4, 12));
    }

    private int endOfAnnotation(int name) {
        int end = name;
        while (Tokens.at(tokens, end + 1).equals(".")) {
            end += 2;
        }
        return Tokens.closing(tokens, Tokens.at(tokens, end + 1).equals("(") ? end + 1 : end);
    }

    /** Names the statement that holds a mutant: a digest of its words, then one of its shape. */
    String anchor(Sighting mutant) {
        int from = indexOf(mutant.line(), mutant.column());
        if (from >= tokens.size()) {
            return "";
        }
        int to = from;
        if (mutant.column() < 0) {
            to = Math.min(indexOf(mutant.line() + 1, 0), from + LONGEST_STATEMENT);
            while (from < to && BOUNDS.contains(tokens.get(from).text())) {
                from++;
            }
            while (to > from && BOUNDS.contains(tokens.get(to - 1).text())) {
                to--;
            }
        }
        int floor = Math.max(0, from - LONGEST_STATEMENT);
        int ceiling = Math.min(tokens.size(), to + LONGEST_STATEMENT);
        while (from > floor && !BOUNDS.contains(tokens.get(from - 1).text())) {
            from--;
        }
        while (to < ceiling && !BOUNDS.contains(tokens.get(to).text())) {
            to++;
        }
        List<Token> statement = tokens.subList(from, to);
        return Lexis.digest(statement).substring(5, 5 + Mutant.EXACT_DIGITS)
                + Lexis.shape(statement).substring(6, 10);
    }

    /** Of the first word at or after a place. */
    private int indexOf(int line, int column) {
        return search(tokens.size(), i -> {
            Token token = tokens.get(i);
            return token.line() > line || (token.line() == line && token.column() >= column);
        });
    }

    /** The first index from which the test holds. */
    private static int search(int size, IntPredicate holds) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}

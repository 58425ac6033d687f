package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Logic;
import dev.fluxpoint.lang.proof.Statement;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A type, as its parameters and its result. Whether a parameter is explicit, implicit or an instance does not count.
 *
 * @param binders with the module's parameters and the generalised variables first
 */
record Signature(List<Binder> binders, List<Token> result) {
    static final Logic LOGIC = new Logic(
            "∀",
            "→",
            "×",
            Set.of(),
            Tokens.words("→ ⊎ ⇔ ↔ ∨ ⊢ ⇒ ⟶ ⊆ ≃ ≅"),
            Tokens.words("∀ λ let"),
            Tokens.words("≡ ≢ ≤ < ≥ > ≈ ¬"),
            new BoundNames.Binders(Tokens.words("∀ λ"), Set.of("→")));

    private static final Pattern SORT =
            Pattern.compile("(Set|Prop|Type|SSet)[₀-₉\\dω]*|Rel|REL|Pred|hProp|UU|Level|.*\u0307");
    private static final Pattern TYPE_NAME = Pattern.compile("(?!Is\\p{Lu}|Has\\p{Lu}|Empty)\\p{Lu}.*");
    private static final Set<String> PLAIN = Tokens.words("× ⊎ → ( ) { } : ∀ _ ⊤ ℕ ℤ ℚ Nat Int Integer Bool String Char"
            + " Float Word64 List List⁺ Maybe IO Unit Main Op₁ Op₂ Term Name TC");

    /** @param variables the generalisable names, with their types */
    static Signature of(List<Binder> context, Map<String, List<Token>> variables, List<Token> type) {
        List<Binder> own = new ArrayList<>();
        List<Token> rest = Tokens.bare(type);
        for (int arrow = arrow(rest); arrow < rest.size(); arrow = arrow(rest)) {
            List<Token> left = rest.subList(0, arrow);
            if (Tokens.at(left, 0).equals("∀") || isTelescope(left)) {
                own.addAll(telescope(left));
            } else {
                own.add(new Binder("", spelt(unbraced(left)), false));
            }
            rest = Tokens.bare(Tokens.from(rest, arrow + 1));
        }
        Set<String> bound = new HashSet<>();
        List<Binder> binders = new ArrayList<>();
        for (Binder binder : context) {
            generalise(binder.type(), variables, bound, binders);
            binders.add(binder);
            bound.add(binder.name());
        }
        for (Binder binder : own) {
            generalise(binder.type(), variables, bound, binders);
            bound.add(binder.name());
        }
        List<Token> result = spelt(rest);
        generalise(result, variables, bound, binders);
        binders.addAll(own);
        return new Signature(binders, result);
    }

    private static int arrow(List<Token> type) {
        int stop = Tokens.find(
                type,
                Tokens.at(type, 0).equals("∀") ? 1 : 0,
                token -> token.text().matches("[→λ∀]|let"));
        return Tokens.at(type, stop).equals("→") ? stop : type.size();
    }

    private static void generalise(
            List<Token> type, Map<String, List<Token>> variables, Set<String> bound, List<Binder> into) {
        for (String name : Binder.names(type)) {
            List<Token> declared = variables.get(name);
            if (declared != null && !bindsItself(type, name) && bound.add(name)) {
                generalise(declared, variables, bound, into);
                into.add(new Binder(name, declared, false));
            }
        }
    }

    private static boolean bindsItself(List<Token> type, String name) {
        return !List.of(new BoundNames(LOGIC.binders()).key(type).split("[ .]", -1))
                .contains(name);
    }

    private static boolean isTelescope(List<Token> tokens) {
        for (int i = 0; i < tokens.size(); i = Tokens.closing(tokens, i) + 1) {
            if (!isTyping(tokens, i) && !tokens.get(i).is(".")) {
                return false;
            }
        }
        return true;
    }

    private static boolean isTyping(List<Token> tokens, int open) {
        if (tokens.get(open).nesting() <= 0) {
            return false;
        }
        List<Token> inner = unbraced(Tokens.inside(tokens, open));
        return Tokens.at(inner, Tokens.find(inner, 0, token -> !token.isName() && !token.is("@")))
                .equals(":");
    }

    private static List<Token> unbraced(List<Token> tokens) {
        List<Token> inner = tokens;
        while (Tokens.at(inner, 0).equals("{") && Tokens.closing(inner, 0) == inner.size() - 1) {
            inner = Tokens.inside(inner, 0);
        }
        return inner;
    }

    /** Reads {@code a {b c} (d e : T)}. */
    static List<Binder> telescope(List<Token> tokens) {
        List<Binder> binders = new ArrayList<>();
        for (int i = 0; i < tokens.size(); i = Tokens.closing(tokens, i) + 1) {
            List<Token> group =
                    tokens.get(i).nesting() > 0 ? unbraced(Tokens.inside(tokens, i)) : tokens.subList(i, i + 1);
            List<Token> type = spelt(Tokens.after(group, ":"));
            boolean opens = Tokens.at(group, 0).matches("let|open");
            (opens ? List.<Token>of() : Tokens.before(group, ":"))
                    .stream()
                            .filter(name -> name.isName() && !name.text().matches("0|ω"))
                            .forEach(name -> binders.add(new Binder(AgdaSyntax.mark(name.text()), type, false)));
        }
        return binders;
    }

    /** With a quantifier before every binding, and the name of an operator in its parts. */
    static List<Token> spelt(List<Token> formula) {
        List<Token> words = new ArrayList<>();
        Map<Integer, List<Token>> closers = new HashMap<>();
        int telescopeEnd = -1;
        for (int i = 0; i < formula.size(); i++) {
            Token token = formula.get(i);
            if (token.is("∀") || token.is("λ")) {
                telescopeEnd = Tokens.find(formula, i, next -> next.is("→") || next.nesting() < 0);
            } else if (i > telescopeEnd && isTyping(formula, i)) {
                telescopeEnd = Tokens.find(formula, i, next -> next.is("→") || next.nesting() < 0);
                words.add(token.as("∀"));
            }
            if (closers.containsKey(i)) {
                words.addAll(closers.get(i));
            } else if (token.text().matches("[∃Σ∄]\\[")) {
                int close = Tokens.find(formula, i, "]");
                boolean typed = Tokens.at(formula, i + 2).equals("∈");
                words.addAll(List.of(token.named(token.text().substring(0, 1)), token.as("λ")));
                closers.put(close, typed ? List.of(token.as(")"), token.as("→")) : List.of(token.as("→")));
                if (typed && close < formula.size()) {
                    words.add(token.as("("));
                    closers.put(i + 2, List.of(token.as(":")));
                }
            } else if (token.isName() && AgdaSyntax.isOperator(token.text())) {
                Arrays.stream(token.text().split("(?<=_)|(?=_)", -1))
                        .filter(part -> !part.isEmpty())
                        .forEach(part -> words.add(token.named(part)));
            } else {
                words.add(token);
            }
        }
        return words;
    }

    boolean givesSort() {
        return isSort(result);
    }

    private static boolean isSort(List<Token> type) {
        List<List<Token>> arrows = Tokens.split(type, "→", Set.of());
        List<Token> last = arrows.isEmpty() ? type : arrows.get(arrows.size() - 1);
        return SORT.matcher(Tokens.at(last, 0)).matches()
                || Tokens.at(last, last.size() - 1).equals("\u0307");
    }

    /**
     * Whether the result says something about values. Every type is a proposition in Agda, so this asks whether it
     * has an operator, a value or a parameter that is no type. The name of a type by itself says nothing.
     */
    boolean claims(Set<String> data) {
        Set<String> values = new HashSet<>();
        Set<String> types = new HashSet<>(data);
        for (Binder binder : binders) {
            boolean type = isSort(binder.type())
                    || (binder.type().isEmpty() && binder.name().matches("\\p{Lu}"));
            (type ? types : values).add(binder.name());
        }
        List<String> words = result.stream()
                .map(Token::text)
                .map(word -> PLAIN.contains(word) || types.contains(word) ? "" : word)
                .toList();
        return IntStream.range(0, words.size())
                .filter(i -> !words.get(i).isEmpty())
                .anyMatch(i -> values.contains(words.get(i))
                        || !TYPE_NAME.matcher(words.get(i)).matches()
                        || (i > 0 && !words.get(i - 1).isEmpty()));
    }

    /** Whether the result starts with a name that is no plain type, so that it may stand for a statement. */
    boolean isNamed(Set<String> data) {
        return !result.isEmpty() && !PLAIN.contains(Tokens.at(result, 0)) && !data.contains(Tokens.at(result, 0));
    }

    /** With the variables whose types are inferred first, in the order of their use. */
    Signature inOrderOfUse() {
        List<String> uses = new ArrayList<>(Binder.names(result));
        binders.forEach(binder -> uses.addAll(Binder.names(binder.type())));
        List<Binder> ordered = new ArrayList<>(binders);
        ordered.sort(
                Comparator.comparingInt(binder -> binder.type().isEmpty() ? uses.indexOf(binder.name()) : uses.size()));
        return new Signature(ordered, result);
    }

    Statement statement() {
        return new Statement(LOGIC, binders).numbering(binder -> !binder.name().isEmpty() && isSort(binder.type()));
    }
}

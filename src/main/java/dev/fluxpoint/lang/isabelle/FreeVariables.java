package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.lang.proof.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Follows the renaming of free variables. A name is free only if no imported theory declares it, so a statement notes
 * the names that may be, and the few that differ between two revisions are looked up.
 */
final class FreeVariables {
    /** The names of a statement that may be variables, in the order of their first use. */
    static final String FREE = "free";
    /** The parameters of a locale. */
    static final String FIXES = "fixes";
    /** The constructors, fields and further constants that a command declares. */
    static final String DECLARES = "declares";

    private static final int MOST_PERMUTED = 3;
    private static final Pattern SHORT =
            Pattern.compile("\\??(?:'\\w+|(?:\\p{L}|\\\\<\\w+>)s{0,2}(?:\\\\<\\^sub>\\w+|⇩\\w+|\\d*))'*");
    private static final Set<String> LIBRARY =
            Tokens.words("if then else case of let in do od div mod dvd choose id rev hd tl last butlast length"
                    + " size set mset fst snd the map filter concat sort sorted distinct remdups card finite abs"
                    + " sgn min max sum prod sum_list gcd lcm even odd prime top bot inf sup undefined default"
                    + " pi exp ln sin cos tan sqrt inverse uminus plus minus times nat int real rat bool unit"
                    + " list option string char complex insert append dom ran range inj surj bij mono fact floor"
                    + " ceiling empty null");

    private static final Set<String> INFIX = Tokens.words("if then else case of let in div mod dvd choose");

    private final Revision before;
    private final Revision after;
    private final Wording wording;
    private final Map<String, Map<String, String>> parameters = new HashMap<>();
    private final Map<Boolean, Map<String, List<String>>> theories = new HashMap<>();
    private final Map<String, Set<String>> constants = new HashMap<>();

    FreeVariables(Revision before, Revision after, Set<String> changed, Wording wording) {
        this.wording = wording;
        this.before = before;
        this.after = after;
        Map<String, List<String>> fixed = new HashMap<>();
        Stated.in(after, Isabelle.ID, changed).forEach(now -> fixed.put(now.name(), now.noted(FIXES)));
        for (Stated old : Stated.in(before, Isabelle.ID, changed)) {
            if (!old.noted(FIXES).isEmpty()) {
                parameters.put(old.name(), strangers(old.noted(FIXES), fixed.getOrDefault(old.name(), List.of())));
            }
        }
    }

    static boolean isShort(String name) {
        return SHORT.matcher(name).matches();
    }

    /** A long name that is capitalised, or applied to something, is taken for a constant unless it is declared. */
    static Set<String> candidates(List<List<Token>> formulas, Set<String> declared) {
        Set<String> found = new LinkedHashSet<>();
        Set<String> applied = new HashSet<>();
        for (List<Token> formula : formulas) {
            for (int i = 0; i < formula.size(); i++) {
                String name = formula.get(i).text();
                if (!formula.get(i).isName()) {
                    continue;
                }
                boolean plain = Character.isLowerCase(name.charAt(0)) && !name.contains(".") && !LIBRARY.contains(name);
                if (declared.contains(name) || isShort(name)) {
                    found.add(name);
                } else if (plain && (!isOperand(formula, i + 1, "([{") || isOperand(formula, i - 1, ")]}"))) {
                    found.add(name);
                } else {
                    applied.add(name);
                }
            }
        }
        found.removeAll(applied);
        return found;
    }

    private static boolean isOperand(List<Token> formula, int index, String brackets) {
        String word = Tokens.at(formula, index);
        return !word.isEmpty()
                && (formula.get(index).type() == Token.Type.SYMBOL ? brackets.contains(word) : !INFIX.contains(word));
    }

    /** What it says, whatever its variables are called. */
    static String shape(Stated stated) {
        List<String> free = variables(stated);
        List<String> numbers =
                IntStream.range(0, free.size()).mapToObj(i -> "?" + i).toList();
        return free.isEmpty() ? "" : stated.renamed(zip(free, numbers)).content();
    }

    Stated restate(Stated old, Stated now) {
        if (old.content().equals(now.content())) {
            return old;
        }
        Map<String, String> fixed = parameters.getOrDefault(locale(old), parameters.getOrDefault(old.name(), Map.of()));
        List<String> was = new ArrayList<>(variables(old));
        List<String> is = new ArrayList<>(variables(now));
        was.removeAll(fixed.keySet());
        is.removeAll(fixed.values());
        Map<String, String> names = orders(is).stream()
                .map(order -> zip(was, order))
                .filter(guess -> fits(old, now, guess, fixed))
                .findFirst()
                .orElseGet(() -> strangers(was, is));
        names.entrySet().removeIf(name -> name.getKey().equals(name.getValue()) || fixed.containsKey(name.getKey()));
        boolean free = names.entrySet().stream()
                .noneMatch(name -> isConstant(true, old, name.getKey()) || isConstant(false, now, name.getValue()));
        if (!free) {
            names.clear();
        }
        names.putAll(fixed);
        return old.renamed(names)
                .noting(
                        FREE,
                        variables(old).stream()
                                .map(name -> names.getOrDefault(name, name))
                                .toList());
    }

    /** Whether it stands once its variables are given the new names. */
    boolean keepsRenamed(Stated old, Stated now) {
        Stated renamed = restate(old, now);
        return !renamed.content().equals(old.content()) && fits(renamed, now, Map.of(), Map.of());
    }

    /** A bound name may be noted too, but no key holds it. */
    private static List<String> variables(Stated stated) {
        return stated.noted(FREE).stream().filter(stated::mentions).toList();
    }

    /** Rewording can change which variable is used first, so a few are tried in every order. */
    private static List<List<String>> orders(List<String> names) {
        if (names.size() < 2 || names.size() > MOST_PERMUTED) {
            return List.of(names);
        }
        List<List<String>> orders = new ArrayList<>();
        for (String first : names) {
            for (List<String> rest :
                    orders(names.stream().filter(name -> !name.equals(first)).toList())) {
                orders.add(Stream.concat(Stream.of(first), rest.stream()).toList());
            }
        }
        return orders;
    }

    private boolean fits(Stated old, Stated now, Map<String, String> guess, Map<String, String> fixed) {
        Map<String, String> names = new HashMap<>(guess);
        names.putAll(fixed);
        Stated renamed = old.renamed(names);
        return renamed.content().equals(now.content())
                || (old.isTheorem() && renamed.plainlyKeptBy(now))
                || wording.keeps(renamed, now);
    }

    static String locale(Stated stated) {
        return stated.name().substring(0, Math.max(0, stated.name().lastIndexOf('.')));
    }

    private boolean isConstant(boolean old, Stated user, String name) {
        Set<String> known = constants.computeIfAbsent(old + user.path(), key -> constants(old, user.path()));
        return known.contains(name) || known.contains(locale(user) + " " + name);
    }

    /** What the theory and its imports declare; a locale's parameters follow its name and a space. */
    private Set<String> constants(boolean old, String path) {
        Revision revision = old ? before : after;
        Map<String, List<String>> files = theories.computeIfAbsent(old, key -> Sessions.theories(revision));
        Set<String> visible =
                Imports.closure(revision, Isabelle.ID, Set.of(path), name -> files.getOrDefault(name, List.of()));
        Set<String> known = new HashSet<>();
        for (Stated stated : Stated.in(revision, Isabelle.ID, visible)) {
            if (!stated.isTheorem()) {
                known.add(stated.simpleName());
                known.addAll(stated.noted(DECLARES));
                stated.noted(FIXES).forEach(name -> known.add(stated.name() + " " + name));
            }
        }
        return known;
    }

    /** Pairs the names that only one list has with those that only the other has. */
    private static Map<String, String> strangers(List<String> was, List<String> is) {
        return zip(
                was.stream().filter(name -> !is.contains(name)).toList(),
                is.stream().filter(name -> !was.contains(name)).toList());
    }

    private static Map<String, String> zip(List<String> was, List<String> is) {
        Map<String, String> names = new HashMap<>();
        for (int i = 0; was.size() == is.size() && i < was.size(); i++) {
            names.put(was.get(i), is.get(i));
        }
        return names;
    }
}

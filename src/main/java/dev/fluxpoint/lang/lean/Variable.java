package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A variable of a section, with all that each declaration after it would ask about it. */
final class Variable {
    private static final String GREEK = "αβγδι";
    private static final Pattern AUTOMATIC = Pattern.compile("[" + GREEK + "][₀-₉']*");

    final Binder binder;
    /** Its place among those in scope. */
    final int index;
    /** What {@code include} and {@code omit} know it by. */
    final String handle;
    /** How it stands before a statement. */
    final String shown;

    final boolean hypothesis;
    /** The earlier variables that its type mentions. */
    final List<Variable> uses = new ArrayList<>();
    /** The names in its type that Lean binds by itself. */
    final List<String> automatic = new ArrayList<>();

    Variable(Binder binder, int index, Map<String, Variable> visible) {
        this.binder = binder;
        this.index = index;
        handle = handle(binder);
        shown = binder.type().isEmpty() ? "" : binder.text() + " ";
        hypothesis = LeanSyntax.LOGIC.isProposition(binder.type());
        for (String name : Binder.names(binder.type())) {
            Variable used = visible.get(name);
            if (used != null) {
                uses.add(used);
            } else if (isAutomatic(name)) {
                automatic.add(name);
            }
        }
    }

    static boolean isAutomatic(String name) {
        char first = name.charAt(0);
        return first > '~'
                && GREEK.indexOf(first) >= 0
                && (name.length() == 1 || AUTOMATIC.matcher(name).matches());
    }

    static String handle(Binder binder) {
        return binder.name().isEmpty() ? Tokens.key(binder.type()) : binder.name();
    }

    /** Whether all that it uses is among those chosen, by index. */
    boolean restsOn(boolean[] chosen) {
        for (Variable used : uses) {
            if (!chosen[used.index]) {
                return false;
            }
        }
        return true;
    }
}

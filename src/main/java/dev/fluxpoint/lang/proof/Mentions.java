package dev.fluxpoint.lang.proof;

import java.util.List;

/** Which of some binders' names the formulas so far have used. */
final class Mentions {
    private final String[] names;
    private final boolean[] used;

    Mentions(List<Binder> binders) {
        names = new String[Integer.highestOneBit(4 * binders.size() + 1)];
        used = new boolean[names.length];
        for (int i = 0; i < binders.size(); i++) {
            names[slot(binders.get(i).name())] = binders.get(i).name();
        }
    }

    void note(List<Token> formula) {
        Span tokens = Span.of(formula);
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.isName()) {
                used[slot(token.head())] = true;
            }
        }
    }

    /** Whether the name of a binder was used since this was last asked. */
    boolean take(String name) {
        int slot = slot(name);
        boolean was = used[slot];
        used[slot] = false;
        return was && !name.equals("_");
    }

    /** That of the name, or else an empty one. */
    private int slot(String name) {
        int slot = name.hashCode() & (names.length - 1);
        while (names[slot] != null && !names[slot].equals(name)) {
            slot = (slot + 1) & (names.length - 1);
        }
        return slot;
    }
}

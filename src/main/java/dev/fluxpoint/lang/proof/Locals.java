package dev.fluxpoint.lang.proof;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables that a formula has bound at one place in it, numbered from the outermost. -1 stands for none. */
final class Locals {
    private record Local(
            String name,
            int number,
            int index,
            int depth,
            @Nullable Local outer,
            @Nullable Local shadowed) {}

    private final Map<String, Local> byName = new HashMap<>();
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private @Nullable Local innermost;
    private int lastIndex = -1;

    void clear() {
        if (lastIndex >= 0) {
            byName.clear();
            numbers.clear();
            innermost = null;
            lastIndex = -1;
        }
    }

    /** A variable that stands at an index, and lasts as long as the bracket of that depth. */
    void declare(String name, int index, int depth) {
        innermost = new Local(
                name, innermost == null ? 0 : innermost.number + 1, index, depth, innermost, byName.get(name));
        byName.put(name, innermost);
        numbers.put(index, innermost.number);
        lastIndex = Math.max(lastIndex, index);
    }

    /** Forgets those of the brackets deeper than that. */
    void leave(int depth) {
        while (innermost != null && innermost.depth > depth) {
            if (innermost.shadowed == null) {
                byName.remove(innermost.name);
            } else {
                byName.put(innermost.name, innermost.shadowed);
            }
            innermost = innermost.outer;
        }
    }

    int declaredAt(int index) {
        return index > lastIndex ? -1 : numbers.getOrDefault(index, -1);
    }

    /** The one that a name means where it stands at that index. */
    int meantBy(String name, int index) {
        Local local = innermost == null ? null : byName.get(name);
        while (local != null && local.index >= index) {
            local = local.shadowed;
        }
        return local == null ? -1 : local.number;
    }
}

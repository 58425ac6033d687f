package dev.fluxpoint.properties;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Every choice in writing one side of a change. Each is drawn by its key, so undoing one leaves the rest as they are. */
final class Look {
    private final long seed;
    private final boolean after;
    private final Set<String> undone;
    private final Set<String> undoable = new LinkedHashSet<>();

    Look(long seed, boolean after, Set<String> undone) {
        this.seed = seed;
        this.after = after;
        this.undone = undone;
    }

    static long mix(long seed, String key) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + key.hashCode()).nextLong();
    }

    /** A number below the bound; 0 is the plainest choice. */
    int pick(Aspect aspect, String key, int bound) {
        if (bound == 1) {
            return 0;
        }
        int old = isKept("vary " + aspect) && isKept("vary " + aspect + " " + key) ? draw(aspect + key, bound) : 0;
        return transforms(aspect, key) ? draw("after" + aspect + key, bound) : old;
    }

    <T> T pick(Aspect aspect, String key, List<T> options) {
        return options.get(pick(aspect, key, options.size()));
    }

    /** A name that is not taken yet, and now is. */
    String name(Aspect aspect, String key, Set<String> taken) {
        List<String> names = aspect.names;
        int at = pick(aspect, key, names.size());
        for (int next = at; ; next++) {
            String name = names.get(next % names.size()) + "0".repeat((next - at) / names.size());
            if (taken.add(name)) {
                return name;
            }
        }
    }

    <T> List<T> shuffled(Aspect aspect, String owner, Collection<T> items, Function<T, String> id) {
        return items.stream()
                .sorted(Comparator.comparing(item -> pick(aspect, owner + id.apply(item), 1000)))
                .toList();
    }

    /** Null for the plainest choice, and otherwise a source of many small ones. */
    Random noise(Aspect aspect, String key) {
        int choice = pick(aspect, key, 4);
        return choice == 0 ? null : new Random(mix(seed, aspect + key + choice));
    }

    /** A seed transforms few aspects or nearly all, each in some places or in all. */
    boolean transforms(Aspect aspect, String key) {
        return after
                && draw("use" + aspect, 5) <= draw("breadth", 5)
                && draw("where" + aspect + key, 3) <= draw("density" + aspect, 3)
                && isKept("change " + aspect)
                && isKept("change " + aspect + " " + key);
    }

    boolean isKept(String choice) {
        undoable.add(choice);
        return !undone.contains(choice);
    }

    /** The choices that were made, for shrinking to undo. */
    Set<String> undoable() {
        return Collections.unmodifiableSet(undoable);
    }

    private int draw(String key, int bound) {
        return Math.floorMod(mix(seed, key), bound);
    }
}

package dev.fluxpoint.lang.proof;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** A fixed set of words. Readers ask these about every token, so most strangers are turned away by their hash alone. */
final class Words extends AbstractSet<String> {
    private static final int BUCKETS = 1024;

    private final Set<String> words;
    private final boolean[] taken = new boolean[BUCKETS];

    Words(List<String> words) {
        this.words = Set.copyOf(words);
        words.forEach(word -> taken[word.hashCode() & (BUCKETS - 1)] = true);
    }

    @Override
    public boolean contains(Object other) {
        return other instanceof String word && contains(word, word.hashCode());
    }

    boolean contains(String word, int hash) {
        return taken[hash & (BUCKETS - 1)] && words.contains(word);
    }

    @Override
    public Iterator<String> iterator() {
        return words.iterator();
    }

    @Override
    public int size() {
        return words.size();
    }
}

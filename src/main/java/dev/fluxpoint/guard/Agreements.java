package dev.fluxpoint.guard;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Cache;
import dev.fluxpoint.store.Checksum;
import dev.fluxpoint.store.Sheet;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The sources that were found to have just the facts that their baseline files record. Each is known by the bytes of
 * both files, and facts come from a path and bytes alone, so an agreement never goes stale: it only stops being met.
 */
final class Agreements {
    private final Subject subject;
    private final Cache cache;
    private final String topic;
    private final int room;
    private final Set<Long> known = new LinkedHashSet<>();
    private final Set<Long> met = ConcurrentHashMap.newKeySet();
    private final Map<String, Long> beingRecorded = new ConcurrentHashMap<>();

    Agreements(Subject subject) {
        this.subject = subject;
        cache = cacheOf(subject.request());
        topic = "agreements " + new TreeMap<>(subject.catalogue().versions(true));
        // Enough for today's files, and for those of other branches.
        room = 2 * subject.tree().paths().size();
        cache.read(topic).ifPresent(stored -> {
            while (stored.remaining() >= Long.BYTES) {
                known.add(stored.getLong());
            }
        });
    }

    static Cache cacheOf(Request request) {
        return request.strict() ? Cache.NONE : Cache.of(request.root());
    }

    /** A checksum can be matched on purpose. With git's id in it, a commit can hardly do that. */
    static long mark(Tree tree, String path, byte[] source) {
        return new Checksum().add(path).add(tree.id(path)).add(source).value();
    }

    /** Of a source's {@link #mark} and its baseline file. */
    static long between(long source, byte[] record) {
        return new Checksum().add(source).add(record).value();
    }

    boolean holds(long agreement) {
        if (!known.contains(agreement)) {
            return false;
        }
        add(agreement);
        return true;
    }

    void add(long agreement) {
        met.add(agreement);
    }

    /** The facts of a source that is about to be {@link #recorded}. */
    Sheet read(String path) {
        byte[] source = subject.tree().read(path);
        Sheet sheet = subject.extractor().extract(new Source(path, source));
        beingRecorded.put(path, mark(subject.tree(), path, source));
        return sheet;
    }

    void recorded(String path, byte[] record) {
        Long source = beingRecorded.remove(path);
        if (source != null) {
            add(between(source, record));
        }
    }

    /** A run that learnt nothing writes nothing. */
    void save() {
        if (known.containsAll(met)) {
            return;
        }
        Set<Long> all = new LinkedHashSet<>(met);
        all.addAll(known);
        ByteBuffer bytes = ByteBuffer.allocate(Math.min(all.size(), room) * Long.BYTES);
        all.stream().limit(room).forEach(bytes::putLong);
        cache.write(topic, bytes.array());
    }
}

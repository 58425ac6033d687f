package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Memory;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Cache;
import dev.fluxpoint.store.Checksum;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Rows;
import dev.fluxpoint.store.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Keeps a gauge's answers in the cache, each with the files that had been read when it was given. For one thread. */
final class Recollection implements Memory {
    /** The mark of a file that is unreadable, or that changed between two readings. */
    private static final String UNCERTAIN = "";

    private final Subject subject;
    private final Policy policy;
    private final Map<String, String> marks = new ConcurrentHashMap<>();
    private final Map<String, String> consulted = new ConcurrentHashMap<>();
    private final Revision sources;
    private long setting;

    Recollection(Subject subject, Policy policy) {
        this.subject = subject;
        this.policy = policy;
        this.sources = new Delta(
                        new Shared(subject.catalogue(), policy, subject.tree().names(), this::read, this::search))
                .today();
    }

    @Override
    public List<List<String>> recall(String topic, String given, Function<Revision, List<List<String>>> work) {
        Cache cache = Agreements.cacheOf(subject.request());
        String key = Long.toString(new Checksum().add(setting()).add(given).value());
        Optional<List<List<String>>> kept = cache.read(topic).map(Rows::read).filter(rows -> stands(rows.get(0), key));
        if (kept.isPresent()) {
            return kept.get().subList(1, kept.get().size());
        }
        List<List<String>> answer = work.apply(sources);
        List<String> grounds = new ArrayList<>(List.of(key));
        consulted.forEach((path, mark) -> grounds.addAll(List.of(path, mark)));
        List<List<String>> rows = new ArrayList<>(List.of(grounds));
        rows.addAll(answer);
        if (!consulted.containsValue(UNCERTAIN)) {
            cache.write(topic, Rows.write(rows));
        }
        return answer;
    }

    /** The grounds are the key, and then each path with its mark. */
    private boolean stands(List<String> grounds, String key) {
        if (!grounds.get(0).equals(key)) {
            return false;
        }
        Map<String, String> then = new TreeMap<>();
        for (int i = 1; i < grounds.size(); i += 2) {
            then.put(grounds.get(i), grounds.get(i + 1));
        }
        Workers.forEach(then.keySet(), path -> marks.computeIfAbsent(path, this::mark));
        return marks.entrySet().containsAll(then.entrySet());
    }

    /** Which sources there are. A name can come to mean a file that was not there to be read. */
    private long setting() {
        if (setting == 0) {
            Checksum sum = new Checksum();
            subject.sources(policy).forEach(sum::add);
            setting = sum.value();
        }
        return setting;
    }

    private String mark(String path) {
        try {
            return mark(path, subject.tree().read(path));
        } catch (CannotCheck e) {
            return UNCERTAIN;
        }
    }

    private String mark(String path, byte[] bytes) {
        return Long.toString(Agreements.mark(subject.tree(), path, bytes));
    }

    private Sheet read(String path) {
        if (!subject.catalogue().isSource(path)) {
            return Sheet.EMPTY;
        }
        String mark = UNCERTAIN;
        try {
            byte[] bytes = subject.tree().read(path);
            Sheet sheet = subject.extractor().extract(new Source(path, bytes));
            mark = mark(path, bytes);
            return sheet;
        } finally {
            consulted.merge(path, mark, (earlier, now) -> earlier.equals(now) ? now : UNCERTAIN);
        }
    }

    /** What a search does not find is an answer too. */
    private Set<String> search(Set<String> candidates, Set<String> words) {
        Workers.forEach(candidates, path -> consulted.computeIfAbsent(path, this::mark));
        return subject.tree().search(candidates, words);
    }
}

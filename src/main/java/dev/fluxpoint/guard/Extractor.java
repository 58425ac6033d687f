package dev.fluxpoint.guard;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.store.Sheet;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Gives a file to every language that reads it. */
final class Extractor {
    private final Catalogue catalogue;
    private final boolean remembers;
    private final Map<String, SoftReference<Sheet>> byBlob = new ConcurrentHashMap<>();

    /** One that {@code remembers} reads a blob once for all commits, while memory allows. */
    Extractor(Catalogue catalogue, boolean remembers) {
        this.catalogue = catalogue;
        this.remembers = remembers;
    }

    Catalogue catalogue() {
        return catalogue;
    }

    /** Empty when the tree has no such source. */
    Sheet read(Tree tree, String path) {
        if (!tree.paths().contains(path) || !catalogue.isSource(path)) {
            return Sheet.EMPTY;
        }
        if (!remembers || tree.id(path).isEmpty()) {
            return extract(new Source(path, tree.read(path)));
        }
        String key = tree.id(path) + path;
        SoftReference<Sheet> reference = byBlob.get(key);
        Sheet sheet = reference == null ? null : reference.get();
        if (sheet == null) {
            sheet = extract(new Source(path, tree.read(path)));
            byBlob.put(key, new SoftReference<>(sheet));
        }
        return sheet;
    }

    Sheet extract(Source source) {
        Map<String, List<Fact>> sections = new HashMap<>();
        for (Language language : catalogue.languages()) {
            try {
                if (language.reads(source.path())) {
                    sections.put(language.id(), language.read(source));
                }
            } catch (CannotCheck e) {
                throw e;
            } catch (StackOverflowError e) {
                throw new CannotCheck(
                        source.path() + " is nested beyond the limit of 1,000. Flatten it, or exclude it.", e);
            } catch (RuntimeException e) {
                throw Journal.fault("reading " + source.path(), e);
            }
        }
        return new Sheet(sections);
    }
}

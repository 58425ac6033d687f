package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.JavaLanguage;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.repo.Tree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The working tree and its facts, with at most one file as it is about to be written. */
record Workspace(Tree tree, Revision recorded, Optional<Source> draft) implements Revision {
    Source source(String path) {
        return draft.filter(file -> file.path().equals(path)).orElseGet(() -> new Source(path, tree.read(path)));
    }

    /** Sorted. */
    Stream<String> files(Predicate<String> wanted) {
        return tree.paths().stream().filter(wanted).sorted();
    }

    /** The file that a tool named from its own folder, or else those of that name, which it may have moved to. */
    Stream<String> filesLike(String printed) {
        return Stream.of(printed, Paths.name(printed))
                .flatMap(end -> files(path -> ("/" + path).endsWith("/" + end)))
                .distinct();
    }

    @Override
    public Set<String> paths(String language) {
        return recorded.paths(language);
    }

    @Override
    public List<Fact> facts(String language, String path) {
        return draft.filter(file -> language.equals(Kinds.JAVA) && file.path().equals(path))
                .map(file -> new JavaLanguage().read(file))
                .orElseGet(() -> recorded.facts(language, path));
    }

    @Override
    public Set<String> mentioning(String language, Set<String> words) {
        return recorded.mentioning(language, words);
    }
}

package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Site;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A {@link Declaration} as a language sees it in its own linking. */
public final class Stated {
    private final Entry entry;

    Stated(Entry entry) {
        this.entry = entry;
    }

    public static List<Stated> in(Revision revision, String language, Set<String> paths) {
        return Entry.in(revision, language, paths).stream().map(Stated::new).toList();
    }

    public Fact fact() {
        return entry.fact();
    }

    public String path() {
        return entry.path();
    }

    public String name() {
        return entry.name();
    }

    public String simpleName() {
        return entry.simpleName();
    }

    public Site site() {
        return entry.site();
    }

    public boolean isTheorem() {
        return entry.isTheorem();
    }

    public String text() {
        return entry.text();
    }

    public boolean mentions(String word) {
        return entry.words(Entry.PREMISE, Entry.CONCLUSION).contains(word);
    }

    public List<String> premises() {
        return entry.all(Entry.PREMISE);
    }

    public List<String> conclusions() {
        return entry.all(Entry.CONCLUSION);
    }

    /** Whether the other has each of its conclusions and no other premise, word for word. */
    public boolean plainlyKeptBy(Stated now) {
        return now.conclusions().containsAll(conclusions()) && premises().containsAll(now.premises());
    }

    public boolean isDefinition() {
        return entry.role() == Role.DEFINITION;
    }

    public String family() {
        return entry.one(Entry.FAMILY);
    }

    /** The same, under the rules of another family. */
    public Stated inFamily(String family) {
        return with(
                entry.role(),
                fact().parts().stream()
                        .map(part ->
                                part.kind().equals(Entry.FAMILY) ? new Fact(Entry.FAMILY, family, part.line()) : part)
                        .toList());
    }

    /** The words of a {@link Declaration#note}. */
    public List<String> noted(String kind) {
        return entry.one(kind).isEmpty() ? List.of() : List.of(entry.one(kind).split(" ", -1));
    }

    /** The same, with other words in that note. */
    public Stated noting(String kind, List<String> words) {
        return with(
                entry.role(),
                fact().parts().stream()
                        .map(part ->
                                part.kind().equals(kind) ? new Fact(kind, String.join(" ", words), part.line()) : part)
                        .toList());
    }

    /** All that it says, without its name. */
    public String content() {
        return entry.content(key -> key);
    }

    /** The same, with each premise and conclusion spelt anew. */
    public Stated respelt(UnaryOperator<String> respell) {
        List<Fact> parts = fact().parts().stream()
                .map(part -> part.kind().equals(Entry.PREMISE) || part.kind().equals(Entry.CONCLUSION)
                        ? new Fact(part.kind(), respell.apply(part.text()), part.line(), part.parts())
                        : part)
                .toList();
        return with(entry.role(), parts);
    }

    /** The same, with whole words replaced. */
    public Stated renamed(Map<String, String> names) {
        return respelt(key -> Arrays.stream(key.split(" ", -1))
                .map(word -> names.getOrDefault(word, word))
                .collect(Collectors.joining(" ")));
    }

    public boolean concludes() {
        return !entry.all(Entry.CONCLUSION).isEmpty();
    }

    /** The same, with one more premise. */
    public Stated assuming(String premise) {
        return with(
                entry.role(),
                Stream.concat(fact().parts().stream(), Stream.of(new Fact(Entry.PREMISE, premise, 0)))
                        .toList());
    }

    /** The same, with its hatches, but free to change. */
    public Stated asCode() {
        return with(Role.CODE, fact().parts());
    }

    private Stated with(Role role, List<Fact> parts) {
        return new Stated(new Entry(path(), role, new Fact(role.id(), name(), fact().line(), parts)));
    }
}

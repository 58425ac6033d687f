package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.contract.ContractLanguage;
import dev.fluxpoint.lang.sense.Grammar;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** JML specifications in and beside Java sources. A source without any has no facts. */
public final class Jml extends ContractLanguage {
    @Override
    public String id() {
        return "jml";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public boolean reads(String path) {
        return path.endsWith(".java") || path.endsWith(".jml");
    }

    @Override
    public List<Fact> read(Source source) {
        return source.path().endsWith(".jml") || mayHoldAny(raw(source))
                ? Annotations.in(source)
                        .map(tokens -> Members.read(source.path(), tokens))
                        .orElse(List.of())
                : List.of();
    }

    /** Whether an at sign follows the opening of a comment, or its keys, and is not the start of a Java annotation. */
    private static boolean mayHoldAny(String raw) {
        for (int at = raw.indexOf('@'); at >= 0; at = raw.indexOf('@', at + 1)) {
            int start = at;
            while (start > 0 && isOfKey(raw.charAt(start - 1))) {
                start--;
            }
            boolean opened = raw.startsWith("//", start - 2) || raw.startsWith("/*", start - 2);
            boolean keyed = start == at || raw.charAt(start) == '+' || raw.charAt(start) == '-';
            if (opened && keyed && at + 1 < raw.length() && !Character.isUpperCase(raw.charAt(at + 1))) {
                return true;
            }
        }
        return raw.contains("org.jmlspecs.annotation") || raw.contains("@SkipEsc");
    }

    private static boolean isOfKey(char c) {
        return Character.isLetterOrDigit(c) || "+-_.".indexOf(c) >= 0;
    }

    @Override
    protected Grammar.Numbers numbers() {
        return Grammar.Numbers.ORDERED;
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = new TreeSet<>(changed);
        own.removeIf(path -> !reads(path) || Fact.same(before.facts(id(), path), after.facts(id(), path)));
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        Set<String> specified = own.stream()
                .filter(path -> path.endsWith(".jml"))
                .map(Superseded::className)
                .collect(Collectors.toSet());
        after.paths(id()).stream()
                .filter(path -> specified.contains(Superseded.className(path)))
                .forEach(own::add);
        return super.link(new Superseded(before, id()), new Superseded(after, id()), own);
    }
}

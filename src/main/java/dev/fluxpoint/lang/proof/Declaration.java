package dev.fluxpoint.lang.proof;

import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * One declaration of a proof language. A reader fills it in and returns its {@link #fact()}. Every declaration that
 * the prover accepts should be given, so that a hatch in an old one is told from a hatch in a new one.
 */
public final class Declaration {
    /** What the ratchet holds of it, besides its hatches. */
    public enum Role {
        /** Its statement must stay: a theorem, a contract, a test. It needs at least one conclusion. */
        THEOREM,
        /** The same, but private, so its removal has a rule of its own. */
        HELPER,
        /** Its premises (parameters) and conclusions (conjuncts of the body) must stay while a statement reaches it. */
        DEFINITION,
        /** It is free to change. */
        CODE,
        /** It stands for the file, and holds the hatches that are in no declaration. Its name is empty. */
        FILE;

        private final String id = name().toLowerCase(Locale.ROOT);

        String id() {
            return id;
        }
    }

    /** The family of a definition that lists what theorems assume: one more conclusion in it weakens them. */
    public static final String CONTEXT = "context";
    /** The family of a theorem that a {@link #CONTEXT} holds. It serves to obtain that context's theorems. */
    public static final String INSTANCE = "instance";

    private final Role role;
    private final String name;
    private final int line;
    private final List<Fact> parts = new ArrayList<>(24);

    /** @param name qualified with dots; statements reach it by the last part */
    public Declaration(Role role, String name, int line) {
        this.role = role;
        this.name = name;
        this.line = line;
    }

    /** The whole statement, as findings show it. */
    public Declaration text(String text) {
        return add(Entry.TEXT, text);
    }

    /** Chooses other rules for a theorem: see {@link ProofLanguage#kind}. */
    public Declaration family(String family) {
        return add(Entry.FAMILY, family);
    }

    /** Something that is taken for granted: a hypothesis, a typed parameter, a frame. Their order does not count. */
    public Declaration premise(Clause premise) {
        return add(Entry.PREMISE, premise.key());
    }

    /** Give each conjunct by itself, so that one more is a gain and one fewer a loss. */
    public Declaration conclusions(List<Clause> conclusions) {
        for (Clause clause : conclusions) {
            List<Fact> shown = conclusions.size() > 1 ? List.of(new Fact(Entry.TEXT, clause.text(), line)) : List.of();
            parts.add(new Fact(Entry.CONCLUSION, clause.key(), line, shown));
        }
        return this;
    }

    /** The body of code, without its own name. Only a digest is kept, by which a rename is followed. */
    public Declaration content(String key) {
        return add(Entry.CONTENT, Digest.of(key));
    }

    /** For a notation or an instance: a statement reaches it by holding all of these words or phrases, not by its name. */
    public Declaration reachedBy(List<String> words) {
        words.stream().filter(word -> !word.isEmpty()).forEach(word -> add(Entry.REACHED_BY, word));
        return this;
    }

    /** The namespaces that are open around it, which decide what its unqualified names mean. */
    public Declaration opens(Collection<String> namespaces) {
        return namespaces.isEmpty() ? this : add(Entry.OPENS, sorted(namespaces));
    }

    /** The names that its proof or body uses, by which it may come to rest on a hole elsewhere. */
    public Declaration cites(Collection<String> names) {
        return names.isEmpty() ? this : add(Entry.CITES, sorted(names));
    }

    /**
     * A hatch, once for each time that it occurs. Give {@link ProofRules#HOLE} for every hole: the linker decides
     * whether it is {@link ProofRules#UNFINISHED}.
     *
     * @param token what is let through, in a spelling that harmless edits leave alone
     */
    public Declaration hatch(Rule rule, String token, String text, int hatchLine) {
        parts.add(new Fact(
                Entry.HATCH, rule.id() + " " + token, hatchLine, List.of(new Fact(Entry.TEXT, text, hatchLine))));
        return this;
    }

    /** Words for the language's own linking, which {@link Stated#noted} gives back. */
    public Declaration note(String kind, Collection<String> words) {
        return words.isEmpty() ? this : add(kind, String.join(" ", words));
    }

    /** Its premises and conclusions so far, as {@link Stated#content} will give them. */
    public String says() {
        return new Entry("", role, fact()).content(key -> key);
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    public Fact fact() {
        return new Fact(role.id(), name, line, parts);
    }

    private static String sorted(Collection<String> words) {
        if (words.size() == 1) {
            return words.iterator().next();
        }
        String[] distinct = (words instanceof Set ? words : new HashSet<>(words)).toArray(new String[0]);
        Arrays.sort(distinct, String::compareTo);
        return String.join(" ", distinct);
    }

    private Declaration add(String kind, String text) {
        parts.add(new Fact(kind, text, line));
        return this;
    }
}

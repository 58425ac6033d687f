package dev.fluxpoint.lang.aiken;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.ratchet.Fact;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the rules for an edited validator or predicate. A check may be rewritten while it consults the same inputs. */
final class Demands {
    /** The family of a validator that no longer consults one of its inputs. */
    static final String SWAPPED = "swapped";
    /** The kind of the facts that name a field of a type. */
    static final String FIELD = "field";

    private static final Pattern HANDLER = Pattern.compile("(fn )?(spend|mint|withdraw|publish|vote|propose|else)\\b");
    private static final Pattern INPUT = Pattern.compile("[$:]\\p{L}.*");

    private final String language;
    private final Revision before;
    private final Revision after;
    private final Set<String> fieldsGone;

    Demands(String language, Revision before, Revision after, Set<String> changed) {
        this.language = language;
        this.before = before;
        this.after = after;
        fieldsGone = fields(before, changed);
        fieldsGone.removeAll(fields(after, changed));
    }

    Stated judged(Stated old, Stated now) {
        boolean offers = old.family().equals(AikenReader.OFFERS);
        if (!old.name().contains("#") || old.plainlyKeptBy(now) || (offers && !decides(old, new HashSet<>()))) {
            return old;
        }
        Set<String> consulted = new HashSet<>();
        Stated.in(after, language, Set.of(now.path())).stream()
                .filter(part -> part.name().startsWith(owner(now.name()) + "#"))
                .flatMap(part -> part.conclusions().stream())
                .filter(check -> !old.conclusions().contains(check))
                .forEach(check -> consult(check, consulted));
        boolean swapped = old.conclusions().stream()
                .filter(check -> !now.conclusions().contains(check))
                .flatMap(check -> Stream.of(check.split(" ", -1)))
                .anyMatch(word -> INPUT.matcher(word).matches() && !consulted.contains(word) && !wasRenamed(word, now));
        return old.inFamily(swapped ? SWAPPED : AikenReader.DEMANDS);
    }

    /** Collects the words of a check, and of the checks of the predicates that it calls. */
    private void consult(String check, Set<String> words) {
        for (String word : check.split(" ", -1)) {
            if (words.add(word) && word.matches("\\p{Ll}\\w*")) {
                checksMentioning(after, word)
                        .filter(part -> owner(part.simpleName()).equals(word))
                        .forEach(part -> part.conclusions().forEach(inner -> consult(inner, words)));
            }
        }
    }

    /** A parameter is known by its type, and a field by its label. */
    private boolean wasRenamed(String input, Stated now) {
        return input.startsWith(":")
                ? fieldsGone.contains(input.substring(1))
                : !List.of(now.text().split("\\W+", -1)).contains(input.replaceAll("^\\$|\\d$", ""));
    }

    /** Whether a validator relies on the predicate, itself or through others. */
    private boolean decides(Stated predicate, Set<String> seen) {
        String name = owner(predicate.simpleName());
        return seen.add(name)
                && checksMentioning(before, name)
                        .filter(user -> user.mentions(name))
                        .anyMatch(user -> HANDLER.matcher(user.text()).lookingAt() || decides(user, seen));
    }

    private Stream<Stated> checksMentioning(Revision revision, String word) {
        return Stated.in(revision, language, revision.mentioning(language, Set.of(word))).stream()
                .filter(stated -> stated.name().contains("#"));
    }

    private Set<String> fields(Revision revision, Set<String> paths) {
        return paths.stream()
                .flatMap(path -> revision.facts(language, path).stream())
                .filter(fact -> fact.kind().equals(FIELD))
                .map(Fact::text)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static String owner(String part) {
        return part.replaceFirst("#.*", "");
    }
}

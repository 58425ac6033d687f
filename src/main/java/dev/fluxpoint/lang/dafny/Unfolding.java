package dev.fluxpoint.lang.dafny;

import dev.fluxpoint.lang.proof.Names;
import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Wording;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares contracts up to the qualifiers of names, and up to a predicate that was extracted or inlined. */
record Unfolding(Names before, Names after) implements Wording {
    private static final Pattern QUALIFIER = Pattern.compile("(?<![^ ])(\\p{Lu}[\\w']*) \\. (?=\\p{L})");
    private static final Pattern PARAMETER =
            Pattern.compile("(\\$\\d+ : )(int|nat|bool|real|string|(seq|set|map) <.*)");
    private static final Pattern CALL = Pattern.compile("(\\p{L}[\\w.'?]*) \\( (?:([^(]*) )?\\)");

    @Override
    public boolean keeps(Stated old, Stated now) {
        if (!old.concludes() || (old.isTheorem() && old.plainlyKeptBy(now))) {
            return false;
        }
        List<String> concluded = unfolded(Subset.conclusions(old), before, after);
        List<String> concludes = unfolded(Subset.conclusions(now), after, before);
        List<String> assumed = unfolded(old.premises(), before, after);
        List<String> assumes = unfolded(now.premises(), after, before);
        boolean addsNothing = old.isTheorem()
                || (assumed.size() == assumes.size()
                        && concluded.size() == concludes.size()
                        && concludes.stream()
                                .allMatch(is -> concluded.stream().anyMatch(was -> alike(old, was, now, is))));
        return addsNothing
                && concluded.stream().allMatch(was -> concludes.stream().anyMatch(is -> alike(old, was, now, is)))
                && assumes.stream()
                        .allMatch(is -> (old.isTheorem() && isNewParameter(is, assumed))
                                || assumed.stream().anyMatch(was -> alike(old, was, now, is)));
    }

    /** One more parameter assumes nothing, if its type has values. */
    private static boolean isNewParameter(String premise, List<String> assumed) {
        Matcher typed = PARAMETER.matcher(premise);
        return typed.matches() && assumed.stream().noneMatch(old -> old.startsWith(typed.group(1)));
    }

    /** Two predicates deep. */
    private static List<String> unfolded(List<String> keys, Names own, Names other) {
        return keys.stream()
                .map(key -> QUALIFIER.matcher(key).replaceAll("$1."))
                .flatMap(key -> unfolded(key, own, other).stream())
                .flatMap(key -> unfolded(key, own, other).stream())
                .toList();
    }

    /** The conjuncts of a predicate that only one revision has, in the place of a call of it. */
    private static List<String> unfolded(String key, Names own, Names other) {
        Matcher call = CALL.matcher(key);
        if (!call.matches() || !other.declared(call.group(1)).isEmpty()) {
            return List.of(key);
        }
        List<Stated> bodies = own.declared(call.group(1)).stream()
                .filter(Stated::isDefinition)
                .toList();
        String[] arguments =
                call.group(2) == null ? new String[0] : call.group(2).split(" , ", -1);
        // An operator in an argument would bind otherwise inside the body.
        if (bodies.size() != 1
                || !Stream.of(arguments).allMatch(argument -> argument.matches("[$\\w']+( \\. \\w+| \\[ \\.\\. ])*"))) {
            return List.of(key);
        }
        Map<String, String> values = new HashMap<>();
        for (int i = 0; i < arguments.length; i++) {
            values.put("$" + (i + 1), arguments[i]);
        }
        return bodies.get(0).renamed(values).conclusions().stream()
                .map(part -> QUALIFIER.matcher(part).replaceAll("$1."))
                .toList();
    }

    private boolean alike(Stated old, String was, Stated now, String is) {
        String[] sides = is.split(" == ", -1);
        boolean equation = sides.length == 2 && !is.matches(".*(::|==>|<==|\\|\\||&&| if ).*");
        return sameWords(old, was, now, is) || (equation && sameWords(old, was, now, sides[1] + " == " + sides[0]));
    }

    private boolean sameWords(Stated old, String was, Stated now, String is) {
        String[] first = was.split(" ", -1);
        String[] second = is.split(" ", -1);
        boolean same = first.length == second.length;
        for (int i = 0; same && i < first.length; i++) {
            same = first[i].equals(second[i])
                    || before.abbreviates(old, first[i], second[i])
                    || after.abbreviates(now, second[i], first[i]);
        }
        return same;
    }
}

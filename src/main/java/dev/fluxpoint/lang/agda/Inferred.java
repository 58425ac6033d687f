package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Wording;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What Agda can infer has only one value, so writing it out or leaving it out changes nothing. */
record Inferred(Wording rest) implements Wording {
    /** A word and its implicit arguments: braces that bind no variable and hold no clauses or fields. */
    private static final Pattern IMPLICIT =
            Pattern.compile("(?<!\\S)(?!(?:∀|λ|record|}) )(\\S++)(?: \\{ (?!%)[^{}:;→]*+})++");

    private static final Map<String, String> EXPLICIT = Map.of("{", "(", "}", ")");
    private static final Pattern LEVEL = Pattern.compile("(?<=\\bSet) (\\$\\d+)(?= \\)|$)");

    @Override
    public boolean keeps(Stated old, Stated now) {
        if (old.isTheorem() && old.plainlyKeptBy(now)) {
            return false;
        }
        Stated was = old.renamed(Map.of("zero", "0"));
        Stated is = now.renamed(Map.of("zero", "0"));
        Set<String> both = givenArguments(was);
        both.retainAll(givenArguments(is));
        UnaryOperator<String> erase =
                key -> IMPLICIT.matcher(key).replaceAll(match -> both.contains(match.group(1)) ? "$0" : "$1");
        was = was.respelt(erase);
        is = is.respelt(erase);
        if (old.isTheorem() && levels(was).isEmpty()) {
            // A theorem about every universe is also about the first.
            List<String> levels = levels(is);
            was = was.assuming("Level");
            is = is.respelt(key -> levels.contains(variable(key))
                    ? "Level"
                    : LEVEL.matcher(key).replaceAll(""));
        }
        was = was.renamed(EXPLICIT);
        is = is.renamed(EXPLICIT);
        return follows(was, is) || follows(was, withTypes(is, was));
    }

    private boolean follows(Stated old, Stated now) {
        return (old.isTheorem() && old.plainlyKeptBy(now)) || rest.keeps(old, now);
    }

    private static Set<String> givenArguments(Stated stated) {
        return IMPLICIT.matcher(stated.content())
                .results()
                .map(match -> match.group(1))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static List<String> levels(Stated theorem) {
        return theorem.premises().stream()
                .flatMap(key -> LEVEL.matcher(key).results())
                .map(match -> match.group(1))
                .toList();
    }

    private static Stated withTypes(Stated now, Stated old) {
        Map<String, String> typings = new HashMap<>();
        old.premises().forEach(premise -> typings.put(variable(premise), premise));
        return now.respelt(key -> {
            String typing = variable(key).isEmpty() ? key : typings.getOrDefault(variable(key), key);
            return key.endsWith(" : _") || typing.endsWith(" : _") ? typing : key;
        });
    }

    private static String variable(String premise) {
        return premise.matches("\\$\\d+ : .*") ? premise.substring(0, premise.indexOf(' ')) : "";
    }
}

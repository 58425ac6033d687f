package dev.fluxpoint.lang.kani;

import dev.fluxpoint.lang.proof.Stated;
import dev.fluxpoint.lang.proof.Wording;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A harness that draws an input where it had a literal still covers that literal. */
public record Generalised(Wording rest) implements Wording {
    private static final Pattern INPUT = Pattern.compile("\\$(\\d{1,9})");
    private static final int TRIED = 16;

    @Override
    public boolean keeps(Stated old, Stated now) {
        if (rest.keeps(old, now)) {
            return true;
        }
        int inputs = inputs(now);
        if (inputs != inputs(old) + 1 || inputs > TRIED || old.plainlyKeptBy(now)) {
            return false;
        }
        List<String> literals = old.conclusions().stream()
                .flatMap(key -> Stream.of(key.split(" ", -1)))
                .filter(word -> word.matches("\\d\\w*|true|false"))
                .distinct()
                .limit(TRIED)
                .toList();
        return IntStream.rangeClosed(1, inputs)
                .boxed()
                .flatMap(input -> literals.stream().map(literal -> fixed(now, input, literal)))
                .anyMatch(instance -> old.plainlyKeptBy(instance) || rest.keeps(old, instance));
    }

    private static int inputs(Stated harness) {
        return (int) harness.conclusions().stream()
                .filter(key -> key.startsWith(Ledger.DRAWN))
                .count();
    }

    private static Stated fixed(Stated harness, int input, String literal) {
        return harness.respelt(key -> {
            // Some value reaching a cover says nothing of this one.
            String value = key.contains("cover: ") ? "_" : literal;
            return INPUT.matcher(key).replaceAll(match -> {
                int number = Integer.parseInt(match.group(1));
                return number == input ? value : "\\$" + (number > input ? number - 1 : number);
            });
        });
    }
}

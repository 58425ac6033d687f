package dev.fluxpoint.lang.prover;

import dev.fluxpoint.lang.build.Words;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Fact;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Options that reach a prover through a variable with its name, such as {@code FSTAR_OPTIONS}. Each is held as a command. */
final class Variables {
    static final String KIND = "variable";

    private static final Pattern OPTIONS = Pattern.compile(
            "\\b(?:(ISABELLE|AGDA|FSTAR|VERUS|KANI)\\w*(?:FLAGS|OPTIONS|OPTS|ARGS)|OTHERFLAGS)\\s*(?:[:+?]?=|: )(.*)");
    private static final Pattern PRUSTI = Pattern.compile("\\bPRUSTI_(\\w+)\\s*(?:[:?]?=|: )\\s*[\"']?(\\w+)");

    private Variables() {}

    static List<Fact> in(String line, int number) {
        Stream<String> options = OPTIONS.matcher(line)
                .results()
                .map(found -> Objects.requireNonNullElse(found.group(1), "FSTAR") + " "
                        + found.group(2).replaceAll("[\"']", " "));
        Stream<String> settings = PRUSTI.matcher(line)
                .results()
                .map(found -> ("prusti " + found.group(1) + "=" + found.group(2)).toLowerCase(Locale.ROOT));
        return Stream.concat(options, settings)
                .map(command -> new Fact(KIND, String.join("\n", Words.of(command)), number))
                .toList();
    }

    /** An option may move between a variable and a command. */
    static void compare(
            List<Command> before,
            List<Command> after,
            List<Command> oldCommands,
            List<Command> commands,
            Verdicts verdicts) {
        Set<String> lax = new HashSet<>();
        Set<String> strict = new HashSet<>();
        Stream.concat(before.stream(), oldCommands.stream()).forEach(old -> lax.addAll(old.laxOptions()));
        Stream.concat(after.stream(), commands.stream()).forEach(now -> strict.addAll(now.strictOptions()));
        for (Command now : after) {
            if (!lax.containsAll(now.laxOptions())) {
                verdicts.loss(ProofRules.BYPASSED, now.site(), "", now.text());
            }
        }
        for (Command old : before) {
            if (!strict.containsAll(old.strictOptions())) {
                verdicts.loss(ProofRules.BYPASSED, old.site().at(0), old.text(), "");
            }
        }
    }
}

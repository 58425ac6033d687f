package dev.fluxpoint.hook;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a prompt with the token asks for.
 *
 * @param mayChange the paths of its {@code may-change:} lines
 */
record Activation(String goal, List<String> mayChange) {
    private static final String ALONE = "(?i)(?<![\\p{L}\\p{N}_-])\\[%s](?![\\p{L}\\p{N}_-]):?";

    static Optional<Activation> of(String prompt) {
        if (!mayHoldToken(prompt)) {
            return Optional.empty();
        }
        Matcher token = Pattern.compile(ALONE.formatted("loop")).matcher(prompt);
        if (!token.find()) {
            return Optional.empty();
        }
        String goal = token.replaceFirst("").replaceAll("[ \\t]+", " ").strip();
        List<String> paths = Pattern.compile("(?im)^\\s*(?:[-*] )?may-change:(.*)$")
                .matcher(goal)
                .results()
                .flatMap(line -> Stream.of(line.group(1).split("[,\\s\\[\\]\"'`]+")))
                .filter(path -> !path.isEmpty())
                .map(path -> path.equals(".") || path.equals("./") ? "**" : path)
                .toList();
        return Optional.of(new Activation(goal, paths));
    }

    static boolean ends(String prompt) {
        return Pattern.compile(ALONE.formatted("loop off")).matcher(prompt).find();
    }

    private static boolean mayHoldToken(String prompt) {
        return prompt.toLowerCase(Locale.ROOT).contains("[loop]");
    }
}

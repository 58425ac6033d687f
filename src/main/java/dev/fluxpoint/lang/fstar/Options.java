package dev.fluxpoint.lang.fstar;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** @param admitting the options in force under which proofs are skipped */
record Options(Set<String> admitting) {
    static final Options NONE = new Options(Set.of());

    private static final Pattern ADMITS = Pattern.compile(
            "--(admit_smt_queries|admit_except|lax|(?:__)?no_positivity)(?!\\w)(?:[\\s\",=']+(true|false)\\b)?");
    private static final Pattern WARNINGS = Pattern.compile("--warn_error\\s+'?([-+@\\d.,]+)");

    /** These, and then the options in the text. */
    Options with(String text) {
        Set<String> next = new TreeSet<>(admitting);
        for (MatchResult option : ADMITS.matcher(text).results().toList()) {
            if ("false".equals(option.group(2))) {
                next.remove("--" + option.group(1));
            } else {
                next.add("--" + option.group(1));
            }
        }
        return new Options(next);
    }

    /** The numbers of the warnings that the text switches off. */
    static List<String> silenced(String text) {
        return WARNINGS.matcher(text)
                .results()
                .flatMap(list -> Arrays.stream(list.group(1).split(",|(?=[-+@])", -1)))
                .filter(entry -> entry.startsWith("-"))
                .toList();
    }
}

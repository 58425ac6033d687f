package dev.fluxpoint.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Writes a folder of seeds and a dictionary for each campaign. */
public final class Campaigns {
    private static final int MOST_CASES = 150;
    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\\n]++|\\\\.)++)\"");

    /** A message, whose words no input holds. */
    private static final Pattern PROSE = Pattern.compile("[a-z][.,] [A-Za-z]|[a-z]\\.$");

    private static final List<String> EDGES = List.of(
            "\n",
            "\n+",
            "\n-",
            "\r",
            "\0",
            "\uFEFF",
            "\u2028",
            "\u00a0",
            "\u0130",
            "\u0663",
            "\uD835\uDD38",
            "\\",
            "\"",
            "'",
            "()",
            "{}",
            "[]",
            "null",
            "-1",
            "0",
            "2147483647",
            "99999999999999999999",
            "1e999999999",
            "\\u0000",
            "../",
            "${",
            "&a ",
            "*a",
            "<<40*",
            "<<1100*",
            ">>",
            "<<40*(>>",
            "<<1100*(>>",
            "<<1100*[>>",
            "<<40* >>");

    private Campaigns() {}

    /** Takes the folder to write to, then the campaigns or targets that are wanted; by default, all. */
    public static void main(String[] arguments) throws IOException {
        List<String> wanted = List.of(arguments).subList(1, arguments.length);
        Seeds seeds = new Seeds(MOST_CASES);
        Map<Path, Set<String>> dictionaries = new TreeMap<>();
        for (Target target : Targets.ALL) {
            if (wanted.isEmpty() || wanted.contains(target.campaign()) || wanted.contains(target.name())) {
                Path home = Path.of(arguments[0], target.campaign());
                Path folder = Files.createDirectories(home.resolve("seeds"));
                int count = 0;
                for (String seed : seeds.of(target)) {
                    Files.writeString(folder.resolve(target.name() + "-" + count++), seed);
                }
                addWords(target, dictionaries.computeIfAbsent(home, key -> new LinkedHashSet<>(EDGES)));
            }
        }
        if (dictionaries.isEmpty()) {
            throw new IllegalArgumentException("There is no campaign or target among " + wanted);
        }
        for (Map.Entry<Path, Set<String>> each : dictionaries.entrySet()) {
            Files.write(
                    each.getKey().resolve("dictionary"),
                    each.getValue().stream().map(Campaigns::entry).toList());
        }
    }

    /** The words that a reader knows are the string literals of its source. */
    private static void addWords(Target target, Set<String> words) throws IOException {
        for (String name : target.packages()) {
            for (Path file : Seeds.filesUnder(Path.of("src/main/java/dev/fluxpoint", name))) {
                LITERAL.matcher(Files.readString(file))
                        .results()
                        .map(literal -> literal.group(1))
                        .filter(PROSE.asPredicate().negate())
                        .flatMap(Pattern.compile(" |(?<=\\w)\\|(?=\\w)")::splitAsStream)
                        .filter(word -> !word.isEmpty() && word.length() <= 20)
                        .forEach(word -> words.add(word.matches("[a-z]+") ? word + " " : word));
            }
        }
    }

    private static String entry(String word) {
        return '"' + HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(StandardCharsets.UTF_8)) + '"';
    }
}

package dev.fluxpoint.lang.settings;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Words;
import dev.fluxpoint.lang.ci.CiLanguage;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds, in scripts, Makefiles and pipelines, the commands and the variables of some tools. */
public final class CommandLines {
    static final String COMMAND = "command";
    static final String VARIABLE = "variable";
    static final String SHELL = "shell";
    static final String MASKED = "ignoring-failure";
    static final String BOUND = "bound";

    private static final Language PIPELINES = new CiLanguage();
    private static final Pattern ONLY_NAMES = Pattern.compile(
            "echo|printf|name:|key:|uses:|if:|needs:|id:|install|uninstall|add|cd|cp|mv|rm|which|-v|\\.PHONY:|[\\w.-]+:(?<!run:|script:|command:|entry:|cmd:)");
    private static final Pattern OPERATOR = Pattern.compile("&&|\\|\\|?|;|\\d?>.*");
    private static final Pattern QUOTES_A_COMMAND = Pattern.compile("-|-c|\\w+:");

    private final Pattern hint;
    private final Pattern variables;
    private final UnaryOperator<List<String>> start;

    /**
     * @param hint found in every line that matters
     * @param variables matches the names of the variables that pass options to the tools
     * @param start given some words, the command that the first of them starts, spelt as it is recorded; or none
     */
    public CommandLines(String hint, String variables, UnaryOperator<List<String>> start) {
        this.hint = Pattern.compile(hint);
        this.variables = Pattern.compile("(?<![\\w{(])(" + variables + ") ?(?:[:+?]?=|:) ?(.*)");
        this.start = start;
    }

    public static boolean isScript(String path) {
        return PIPELINES.reads(path)
                || path.endsWith(".mk")
                || path.endsWith("ustfile")
                || path.endsWith("Taskfile.yml")
                || path.equals(".pre-commit-config.yaml");
    }

    public List<Fact> inScript(Source source) {
        String text = source.text();
        if (!hint.matcher(text).find()) {
            return List.of();
        }
        boolean yaml = source.path().endsWith(".yml") || source.path().endsWith(".yaml");
        List<String> lines = text.lines().toList();
        List<Fact> facts = new ArrayList<>();
        int at = 0;
        while (at < lines.size()) {
            int first = at + 1;
            StringBuilder line = new StringBuilder(lines.get(at++));
            while (at < lines.size()
                    && (lines.get(at - 1).endsWith("\\")
                            || (yaml && lines.get(at).matches("\\s+--?[a-zA-Z].*")))) {
                line.setLength(line.length() - (lines.get(at - 1).endsWith("\\") ? 1 : 0));
                line.append(' ').append(lines.get(at++));
            }
            // The guard of pipelines sees for itself whether their commands may fail.
            for (Fact fact : inLine(line.toString(), first)) {
                facts.add(yaml ? new Fact(fact.kind(), fact.text(), first) : fact);
            }
        }
        return facts;
    }

    /** The commands of a runner such as tox, which runs them all: one that goes is a loss. */
    public List<Fact> bound(String line, int number) {
        return inLine(line, number).stream()
                .map(fact -> new Fact(
                        fact.kind(),
                        fact.text(),
                        number,
                        Stream.concat(fact.parts().stream(), Stream.of(new Fact(BOUND, "", number)))
                                .toList()))
                .toList();
    }

    public List<Fact> inLine(String whole, int number) {
        List<Fact> facts = new ArrayList<>();
        String line = whole.replaceFirst("(^|\\s)#.*", "");
        if (!hint.matcher(line).find()) {
            return facts;
        }
        Matcher variable = variables.matcher(line);
        if (variable.find()) {
            String value = variable.group(2).strip();
            List<String> words = Words.of(value);
            boolean quoted = value.matches("[\"'].*");
            boolean oneWord = !words.isEmpty() && (quoted || line.contains(variable.group(1) + "=" + value));
            String options = String.join("\n", oneWord ? Words.of(words.get(0)) : words);
            facts.add(new Fact(VARIABLE, variable.group(1) + "\n" + options, number));
        }
        List<String> words = Words.of(line.replaceFirst("^\\s*[@-]+(?=\\S)", "").replaceAll(";(\\s|$)", " ; "));
        boolean ignored = line.matches("(\\s+@?-\\S|- ).*");
        int from = 0;
        for (int to = 0; to <= words.size(); to++) {
            if (to == words.size() || OPERATOR.matcher(words.get(to)).matches()) {
                boolean masked = String.join(" ", words.subList(to, words.size()))
                        .matches(".*\\|\\| (true|:|exit 0|echo [^;&]*)");
                add(words.subList(from, to), ignored || masked, number, facts);
                from = to + 1;
            }
        }
        return facts;
    }

    private void add(List<String> words, boolean masked, int number, List<Fact> facts) {
        for (int i = 0; i < words.size() && !ONLY_NAMES.matcher(words.get(i)).matches(); i++) {
            String previous = i == 0 ? "" : words.get(i - 1);
            if (words.get(i).contains(" ") && QUOTES_A_COMMAND.matcher(previous).matches()) {
                inLine(words.get(i), number).stream()
                        .filter(fact -> fact.kind().equals(COMMAND))
                        .forEach(facts::add);
                return;
            }
            List<String> command = previous.matches("--(with|group|extra)|-e")
                    ? List.of()
                    : start.apply(words.subList(i, words.size()));
            if (!command.isEmpty()) {
                List<Fact> parts = masked ? List.of(new Fact(MASKED, "true", number)) : List.of();
                facts.add(new Fact(COMMAND, String.join("\n", command), number, parts));
                return;
            }
        }
    }

    /**
     * The options among some words, each a name and a value. A flag has the value {@code true}, and a plain argument
     * the empty name. What a variable supplies is left out.
     *
     * @param valued matches the options that take a value
     */
    public static List<Map.Entry<String, String>> options(List<String> words, String valued) {
        List<Map.Entry<String, String>> options = new ArrayList<>();
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            String[] sides = word.split("=", 2);
            if (!word.startsWith("-")) {
                options.add(Map.entry("", word));
            } else if (word.length() > 2 && word.substring(0, 2).matches(valued)) {
                options.add(Map.entry(word.substring(0, 2), word.substring(2).replaceFirst("^=", "")));
            } else if (sides.length > 1) {
                options.add(Map.entry(sides[0], sides[1]));
            } else {
                options.add(Map.entry(word, word.matches(valued) && rest.hasNext() ? rest.next() : "true"));
            }
        }
        options.removeIf(
                option -> option.getKey().isEmpty() && option.getValue().matches("[$%{].*|\\[]"));
        return options;
    }
}

package dev.fluxpoint.fuzz;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a target is given: files in two versions, written as in a labelled case, below a line that names the target.
 * Any text is an input. So that a small one can hold a long run, {@code <<3*ab>>} stands for {@code ababab}.
 */
record Input(String target, Map<String, String> before, Map<String, String> after) {
    static final String FILE = "--- file: ";

    private static final Pattern RUN = Pattern.compile("<<(\\d{1,6})\\*(.{1,80}?)>>", Pattern.DOTALL);
    private static final Pattern SAFE_PATH = Pattern.compile("(?:\\.?\\w[\\w.-]{0,80}/){0,12}\\.?\\w[\\w.-]{0,80}");

    /** Runs add at most that many characters. */
    static Input parse(String text, int room) {
        String[] sections = text.split("\n" + FILE, -1);
        Input input = new Input(sections[0], new LinkedHashMap<>(), new LinkedHashMap<>());
        for (int i = 1; i < sections.length; i++) {
            List<String> lines = List.of(sections[i].split("\n", -1));
            if (SAFE_PATH.matcher(lines.get(0)).matches()) {
                put(input.before, lines, "+", room);
                put(input.after, lines, "-", room);
            }
        }
        return input;
    }

    static String text(String target, Map<String, List<String>> markedLines) {
        StringBuilder text = new StringBuilder(target);
        markedLines.forEach((path, lines) -> text.append("\n" + FILE + path + "\n" + String.join("\n", lines)));
        return text.toString();
    }

    private static void put(Map<String, String> files, List<String> lines, String otherSide, int room) {
        StringBuilder text = new StringBuilder();
        for (String line : lines.subList(1, lines.size())) {
            if (!line.startsWith(otherSide)) {
                int mark = !line.isEmpty() && " +-".indexOf(line.charAt(0)) >= 0 ? 1 : 0;
                text.append(line, mark, line.length()).append('\n');
            }
        }
        if (!text.toString().isBlank()) {
            files.put(lines.get(0), expanded(text.toString(), room));
        }
    }

    private static String expanded(String text, int room) {
        StringBuilder whole = new StringBuilder();
        Matcher run = RUN.matcher(text);
        int left = room;
        while (run.find()) {
            int times =
                    Math.min(Integer.parseInt(run.group(1)), left / run.group(2).length());
            left -= times * run.group(2).length();
            run.appendReplacement(whole, Matcher.quoteReplacement(run.group(2).repeat(times)));
        }
        return run.appendTail(whole).toString();
    }
}

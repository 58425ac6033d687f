package dev.fluxpoint.lang.ci;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shell scripts, Makefiles and Jenkinsfiles. */
final class ScriptReaders {
    private static final String STRING =
            "'''(?s:.*?)'''|\"\"\"(?s:.*?)\"\"\"|'[^'\\n]*'|\"[^\"\\n]*+(?:(?<=\\\\)\"[^\"\\n]*+)*+\"";
    private static final Pattern GROOVY =
            Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\\b(?:sh|bat)\\b[ (]*(?<lead>(?:\\w+: *(?:\\w+|'[^'\\n"
                    + "]*'), *)*)(?:script: *)?(?<script>"
                    + STRING + ")(?<rest>[^\\n{}]*)|" + STRING + "|(?<head>\\b\\w+ *(?:\\([^\\n{}]*\\))?)?\\s*\\{|}");
    private static final Pattern TARGET = Pattern.compile("([\\w-]+) *:(?!=)([^#]*).*");
    private static final Pattern MAKE_VARIABLE = Pattern.compile("(?:export )?(\\w+) *[:?]?= *(.*)");

    private ScriptReaders() {}

    static List<Fact> shell(String path, String text) {
        String first = text.lines().findFirst().orElse("");
        if (!path.endsWith(".sh") && !first.matches("#!.*sh\\b.*")) {
            return List.of();
        }
        List<Fact> commands =
                Shell.read(text, 1, first.matches("#!.* -\\w*e.*") ? Shell.Mode.ERREXIT : Shell.Mode.PLAIN);
        // A script with no check in it is still known, so that calling it is not taken for calling anything.
        boolean runs = commands.stream().anyMatch(fact -> fact.kind().equals("run"));
        return List.of(new Fact("job", "script", 1, List.of(new Fact("step", "", 1, runs ? commands : List.of()))));
    }

    /** Each target is a job that first makes its prerequisites. */
    static List<Fact> makefile(String text) {
        List<Fact> facts = new ArrayList<>();
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher target = TARGET.matcher(lines.get(i));
            Matcher variable = MAKE_VARIABLE.matcher(lines.get(i));
            if (variable.matches()) {
                facts.add(new Fact(
                        "env", variable.group(1) + "=" + variable.group(2).strip(), i + 1));
            } else if (target.matches()) {
                List<Fact> steps = new ArrayList<>();
                if (!target.group(2).isBlank()) {
                    steps.add(new Fact(
                            "step",
                            "",
                            i + 1,
                            List.of(new Fact("run", "make " + target.group(2).strip(), i + 1))));
                }
                addRecipe(lines, i + 1, steps);
                facts.add(new Fact("job", target.group(1), i + 1, steps));
            }
        }
        return facts;
    }

    private static void addRecipe(List<String> lines, int from, List<Fact> steps) {
        StringBuilder command = new StringBuilder();
        for (int i = from; i < lines.size() && lines.get(i).matches("\\t.*|#.*|"); i++) {
            command.append(lines.get(i).strip()).append('\n');
            if (!lines.get(i).endsWith("\\")) {
                String recipe = command.toString()
                        .replaceFirst("^@?-(.*)", "$1 || true")
                        .replaceFirst("^@", "");
                steps.add(new Fact(
                        "step", "", i + 1, Shell.read(recipe.replace("$(MAKE)", "make"), i + 1, Shell.Mode.PLAIN)));
                command.setLength(0);
            }
        }
    }

    private record Block(String head, int start, List<Fact> switches) {}

    /** The literal {@code sh} and {@code bat} steps, with the blocks around them that skip them or catch their failure. */
    static List<Fact> jenkinsfile(String path, String text) {
        List<Fact> steps = new ArrayList<>();
        Deque<Block> open = new ArrayDeque<>();
        Matcher token = GROOVY.matcher(text);
        int line = 1;
        for (int counted = 0; token.find(); counted = token.start()) {
            line += (int) text.substring(counted, token.start())
                    .chars()
                    .filter(c -> c == '\n')
                    .count();
            if (open.size() > Source.MAX_DEPTH) {
                throw new CannotCheck(
                        path + ":" + line + " is nested beyond the limit of 1,000. Flatten it, or exclude it.");
            }
            if (token.group("script") != null) {
                List<Fact> parts = new ArrayList<>();
                open.forEach(block -> parts.addAll(block.switches));
                if ((token.group("lead") + token.group("rest")).matches(".*returnStatus: *true.*")
                        && !text.contains("error")) {
                    parts.add(new Fact("masked", "returnStatus: true", line));
                }
                parts.addAll(Shell.read(
                        token.group("script").replaceAll("^('''|\"\"\"|['\"])((?s).*)\\1$", "$2"),
                        line,
                        Shell.Mode.ERREXIT));
                steps.add(new Fact("step", "", line, parts));
            } else if (token.group().endsWith("{") && !token.group().startsWith("/")) {
                String head =
                        token.group("head") == null ? "" : token.group("head").strip();
                open.push(new Block(head, token.end(), switches(head, line, text)));
            } else if (token.group().equals("}") && !open.isEmpty()) {
                Block closed = open.pop();
                if (closed.head.equals("when") && !open.isEmpty()) {
                    String test =
                            text.substring(closed.start, token.start()).strip().replaceAll("\\s+", " ");
                    open.getFirst().switches.add(new Fact("if", test, line));
                }
            }
        }
        return List.of(new Fact("trigger", "pipeline", 1), new Fact("job", "pipeline", 1, steps));
    }

    private static List<Fact> switches(String head, int line, String file) {
        List<Fact> switches = new ArrayList<>();
        boolean swallows =
                head.equals("try") && file.contains("catch") && !file.matches("(?s).*(throw |error[ (]|FAILURE).*");
        if (swallows || head.matches("warnError.*|catchError.*buildResult: *['\"]?(SUCCESS|UNSTABLE|null).*")) {
            switches.add(new Fact("masked", head, line));
        } else if (head.matches("if *\\(.*") && !head.contains("isUnix")) {
            switches.add(new Fact("if", head.substring(2).strip(), line));
        }
        return switches;
    }
}

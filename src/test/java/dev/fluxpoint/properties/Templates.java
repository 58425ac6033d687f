package dev.fluxpoint.properties;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in a table's templates, as a look chooses them, with at most one weakening planted. */
final class Templates {
    private static final Pattern PLACEHOLDER = Pattern.compile("«([^»]+)»");

    /** @param mustFail false where no tool can tell the direction, so that a warning is enough */
    record Weakening(String name, String site, boolean mustFail) {}

    private final Table table;
    private final Look look;
    private final Weakening planted;
    private final Set<Weakening> possible = new LinkedHashSet<>();

    Templates(Table table, Look look, Weakening planted) {
        this.table = table;
        this.look = look;
        this.planted = planted;
    }

    /** The weakenings that fit what has been written. */
    Set<Weakening> possible() {
        return possible;
    }

    String write(String slot, Scope scope) {
        List<String> alternatives = table.alternatives(slot, scope.style());
        if (alternatives.isEmpty()) {
            throw new IllegalStateException(table + " has no " + slot + " @" + scope.style());
        }
        String template = look.pick(Aspect.SPELLING, scope.site() + " " + slot, alternatives);
        List<String> lines = new ArrayList<>();
        for (String line : weakened(slot, template, scope).split("\n", -1)) {
            lines.add(PLACEHOLDER
                    .matcher(line)
                    .replaceAll(found -> Matcher.quoteReplacement(
                            value(found.group(1), scope).replace("\n", "\n" + margin(line)))));
        }
        return String.join("\n", lines);
    }

    /** The same declaration with other line breaks, spaces and comments. */
    String decorated(String text, Scope scope) {
        Random layout = look.noise(Aspect.LAYOUT, scope.site());
        Random comments = look.noise(Aspect.COMMENTS, scope.site());
        Pattern gap = Pattern.compile(table.alternatives("gap", "").get(0));
        List<String> lines = new ArrayList<>();
        for (String line : text.split("\n")) {
            String margin = margin(line);
            if (comments != null && comments.nextInt(3) == 0) {
                lines.add(margin + any("comment", comments).replace("\n", "\n" + margin));
            }
            Function<MatchResult, String> space = found -> layout == null || layout.nextInt(4) > 0
                    ? "$0"
                    : Matcher.quoteReplacement(
                            any("space", layout).replace("·", " ").replace("¶", "\n" + margin + " ".repeat(8)));
            lines.add(margin + gap.matcher(line.substring(margin.length())).replaceAll(space));
            if (layout != null && layout.nextInt(6) == 0) {
                lines.add("");
            }
        }
        return String.join("\n", lines);
    }

    private String weakened(String slot, String template, Scope scope) {
        String result = template;
        for (String verb : scope.alone() ? List.of("weaken ", "alter ") : List.<String>of()) {
            for (String target : new LinkedHashSet<>(List.of(slot, slot.split(":")[0]))) {
                for (String row : table.alternatives(verb + target, scope.style())) {
                    String[] parts = row.split(": ", 2);
                    String[] edit = parts[1].split(" => ?", -1);
                    Matcher matcher = Pattern.compile(edit[0], Pattern.DOTALL).matcher(template);
                    Weakening weakening = new Weakening(target + " " + parts[0], scope.site(), verb.equals("weaken "));
                    if (matcher.find()) {
                        possible.add(weakening);
                        result = weakening.equals(planted) ? matcher.replaceFirst(edit[1]) : result;
                    }
                }
            }
        }
        return result;
    }

    /** A value or a slot, in the letter case of its name, after any {@code name=other} that follows it. */
    String value(String placeholder, Scope outer) {
        String[] words = placeholder.split(" ");
        Scope scope = outer;
        for (int i = 1; i < words.length; i++) {
            String[] binding = words[i].split("=");
            scope = scope.with(binding[0], value(binding[1], outer));
        }
        String name = words[0].toLowerCase(Locale.ROOT);
        String text =
                scope.values().containsKey(name) ? scope.values().get(name).apply(scope) : write(name, scope);
        if (name.equals(words[0])) {
            return text;
        }
        int capitals = words[0].equals(name.toUpperCase(Locale.ROOT)) ? text.length() : 1;
        return text.substring(0, capitals).toUpperCase(Locale.ROOT) + text.substring(capitals);
    }

    private String any(String slot, Random random) {
        List<String> alternatives = table.alternatives(slot, "");
        return alternatives.get(random.nextInt(alternatives.size()));
    }

    private static String margin(String line) {
        return line.substring(0, line.length() - line.stripLeading().length());
    }
}

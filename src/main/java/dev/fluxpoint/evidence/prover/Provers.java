package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.lang.build.Words;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Section;
import dev.fluxpoint.store.Spelling;
import dev.fluxpoint.store.Yaml;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The policy's {@code provers}: what {@code prove} runs, in order. */
final class Provers implements Section {
    static final String KEY = "provers";

    private static final String TOOL = "tool";

    static List<Prover> of(Policy policy) {
        return policy.settings(new Provers()).stream().map(Prover::of).toList();
    }

    /** The policy's first entry for that tool and folder, or else one with no settings. */
    static Prover at(Policy policy, Tool tool, String folder) {
        return of(policy).stream()
                .filter(prover -> prover.tool() == tool && prover.folder().equals(folder))
                .findFirst()
                .orElseGet(() -> Prover.plain(tool, folder));
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public List<Fact> read(Yaml value) {
        if (value.isMapping()) {
            throw value.wrong("`provers` is a list. Start each entry with a dash, as in `- tool: lean`.");
        }
        return value.items().stream().map(Provers::entry).toList();
    }

    @Override
    public List<Loosening> compare(List<Fact> before, List<Fact> after) {
        List<Prover> now = after.stream().map(Prover::of).toList();
        List<Prover> added = after.stream()
                .filter(fact -> before.stream().noneMatch(fact::sameAs))
                .map(Prover::of)
                .toList();
        List<Loosening> loosenings = new ArrayList<>();
        for (Prover old : before.stream().map(Prover::of).toList()) {
            List<Prover> alike = now.stream()
                    .filter(prover -> prover.describe(Prover.FILES).equals(old.describe(Prover.FILES)))
                    .toList();
            if (!covers(alike, old)) {
                List<String> heirs = added.stream()
                        .filter(prover -> prover.tool() == old.tool())
                        .map(Prover::describe)
                        .toList();
                boolean certain = heirs.isEmpty() || !alike.isEmpty();
                loosenings.add(new Loosening(old.tool().id(), old.describe(), String.join("; ", heirs), certain));
            }
        }
        return loosenings;
    }

    private static boolean covers(List<Prover> alike, Prover old) {
        List<Glob> listed =
                alike.stream().flatMap(prover -> prover.files().stream()).toList();
        return alike.stream().anyMatch(prover -> prover.files().isEmpty())
                || (!old.files().isEmpty()
                        && old.files().stream().allMatch(file -> listed.stream().anyMatch(glob -> glob.covers(file))));
    }

    private static Fact entry(Yaml item) {
        Tool tool = toolOf(item);
        List<Fact> settings = new ArrayList<>();
        if (item.isMapping()) {
            List<String> keys = new ArrayList<>(List.of(TOOL, Prover.DIR, Prover.TIMEOUT));
            keys.addAll(tool.keys());
            new TreeMap<>(item.entries(tool.id() + " setting", keys))
                    .forEach((key, value) ->
                            values(key, value).forEach(text -> settings.add(new Fact(key, text, value.line()))));
        }
        Fact entry = new Fact(Prover.KIND, tool.id(), item.line(), settings);
        if (tool == Tool.COMMAND && entry.part("run").isEmpty()) {
            throw item.wrong("A command needs its text. Write `- run: make verify`.");
        }
        return entry;
    }

    private static Tool toolOf(Yaml item) {
        Map<String, Yaml> entries = item.isMapping() ? item.entries("setting") : Map.of(TOOL, item);
        Yaml named = entries.get(TOOL);
        if (named == null && entries.containsKey("run")) {
            return Tool.COMMAND;
        }
        if (named == null) {
            throw item.wrong("A prover needs `tool:` with its name, or `run:` with a command.");
        }
        List<String> ids = Arrays.stream(Tool.values()).map(Tool::id).toList();
        return Tool.named(named.text())
                .orElseThrow(() -> named.wrong(Spelling.unknown("prover", named.text(), ids)
                        + " Any other is started with `- run: COMMAND`."));
    }

    /** In a spelling that harmless edits leave alone. */
    private static List<String> values(String key, Yaml value) {
        return switch (key) {
            case TOOL -> List.of();
            case "args" ->
                value.items().equals(List.of(value))
                        ? Words.of(value.text())
                        : value.items().stream().map(Yaml::text).toList();
            case Prover.FILES ->
                value.items().stream().map(Provers::pattern).sorted().distinct().toList();
            case Prover.DIR -> path(value).isEmpty() ? List.of() : List.of(path(value) + "/");
            case "module" -> List.of(pattern(value).replaceFirst("(\\.tla)?$", ".tla"));
            case Prover.TIMEOUT -> List.of(seconds(value));
            case "seed" -> List.of(seed(value));
            case "expect" -> List.of(regex(value));
            default -> value.text().isBlank() ? List.of() : List.of(value.text().strip());
        };
    }

    private static String pattern(Yaml value) {
        if (path(value).isEmpty()) {
            throw value.wrong("This names no file. Name one, or remove it.");
        }
        return path(value);
    }

    /** Without a last slash. */
    private static String path(Yaml value) {
        String text = value.text().strip().replace('\\', '/');
        if (text.matches("(?s)/.*|[A-Za-z]:.*|(.*/)?\\.\\.(/.*)?|.*\\p{Cntrl}.*")) {
            throw value.wrong(
                    "`" + text + "` is not a path inside the repository. Write it without `..`, and relative.");
        }
        return String.join(
                "/",
                Arrays.stream(text.split("/"))
                        .filter(name -> !name.isEmpty() && !name.equals("."))
                        .toList());
    }

    private static String seconds(Yaml value) {
        Matcher time = Pattern.compile("([1-9]\\d{0,5}) ?([smh]?)")
                .matcher(value.text().strip().toLowerCase(Locale.ROOT));
        if (!time.matches()) {
            throw value.wrong("`" + value.text() + "` is not a time limit. Write one such as 90s, 15m or 2h.");
        }
        long unit = Map.of("m", 60, "h", 3600).getOrDefault(time.group(2), 1);
        return String.valueOf(Long.parseLong(time.group(1)) * unit);
    }

    private static String seed(Yaml value) {
        String text = value.text().strip();
        if (!text.matches("\\d{1,10}") || Long.parseLong(text) > 0xFFFF_FFFFL) {
            throw value.wrong("`" + text + "` is not a seed. Write a whole number from 0 to 4294967295.");
        }
        return String.valueOf(Long.parseLong(text));
    }

    private static String regex(Yaml value) {
        try {
            return Pattern.compile(value.text()).pattern();
        } catch (PatternSyntaxException e) {
            throw value.wrong("`" + value.text() + "` is not a regular expression: " + e.getDescription() + ".");
        }
    }
}

package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.build.Words;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The scripts of one package.json: which checks each runs, and how leniently. */
final class Scripts {
    private static final Pattern COMMAND = Pattern.compile("(.+?)(&&|\\|\\||;|$)");
    private static final Pattern WARNING_LIMIT = Pattern.compile("--max-warnings[= ]+(\\d{1,9})");
    private static final String LINTER = "the linter";
    private static final Map<String, String> TOOLS = Map.of(
            "the tests",
            "(jest|vitest|_?mocha|ava|tap|jasmine|karma|(playwright|bun|deno|ng|react-scripts) test|(node|tsx) .*--test)",
            "the type check",
            "(tsc|vue-tsc|tsgo|svelte-check)",
            LINTER,
            "(eslint|oxlint|biome|tslint|xo|standard|next lint)");
    private static final Map<String, Rule> FLAGS = Map.of(
            "--pass-?[wW]ith-?[nN]o-?[tT]ests",
            BuildRules.TESTS_SKIPPED,
            "-u|--update|--updateSnapshot|--(test-)?update-snapshots",
            BuildRules.CHECK_RELAXED,
            "-t|-g|--f?grep|--grep-invert|--testNamePattern|--test-(name|skip)-pattern|--test-only|--exclude|--ignore"
                    + "|--testPathIgnorePatterns|--testPathPatterns?|--onlyChanged|--changed",
            BuildRules.TESTS_EXCLUDED,
            "--retry|--retries",
            BuildRules.TESTS_RETRIED,
            "--noCheck|--no-coverage",
            BuildRules.CHECK_RELAXED);

    private final Map<String, Setting> scripts = new TreeMap<>();

    /** What a script comes to, with those that it calls. */
    private record Effect(
            Set<String> checks, Map<String, Rule> leniencies, List<String> others, List<Long> warningLimits) {
        Effect() {
            this(new TreeSet<>(), new TreeMap<>(), new ArrayList<>(), new ArrayList<>());
        }

        long warningsAllowed() {
            return warningLimits.stream().min(Long::compare).orElse(Long.MAX_VALUE);
        }
    }

    Scripts(List<Setting> settings) {
        settings.stream()
                .filter(setting -> setting.key().startsWith("scripts."))
                .forEach(setting -> scripts.put(setting.key().substring("scripts.".length()), setting));
    }

    List<Hatch> lostTo(List<Setting> settings, String path) {
        Scripts now = new Scripts(settings);
        Set<String> anywhere = new HashSet<>();
        now.scripts.keySet().forEach(name -> anywhere.addAll(now.effect(name).checks));
        Map<String, Hatch> lost = new LinkedHashMap<>();
        for (String name : scripts.keySet()) {
            if (!Names.fits(name, "(test|lint|type-?check|check|ci|verify|validate|build|coverage).*")
                    || Names.fits(name, ".*(watch|update|fix|debug|dev|ui).*")) {
                continue;
            }
            Effect was = effect(name);
            Effect is = now.effect(name);
            Setting script = now.scripts.getOrDefault(
                    name, new Setting(name, "gone", new Site(path, 1, path + "#scripts." + name)));
            // A program that is not known may well run the check.
            boolean delegates = !was.others.containsAll(is.others);
            boolean mayMove = !name.equals("test") && (!now.scripts.containsKey(name) || name.startsWith("build"));
            for (String check : was.checks) {
                if (!is.checks.contains(check) && !delegates && !(mayMove && anywhere.contains(check))) {
                    lost.putIfAbsent(
                            check,
                            script.as(
                                    BuildRules.CHECK_REMOVED,
                                    name + " no longer runs " + check + ": " + script.value()));
                }
            }
            if (is.checks.contains(LINTER)
                    && is.warningsAllowed() > was.warningsAllowed()
                    && !script.value().contains("biome")) {
                lost.putIfAbsent("warnings", script.as(BuildRules.CHECK_RELAXED, name + " allows more warnings"));
            }
            is.leniencies.forEach((text, rule) -> {
                if (!was.checks.isEmpty() && !was.leniencies.containsKey(text)) {
                    lost.putIfAbsent(text, script.as(rule, name + ": " + text));
                }
            });
        }
        return List.copyOf(lost.values());
    }

    private Effect effect(String name) {
        Effect effect = new Effect();
        gather(name, "", false, new HashSet<>(), effect);
        return effect;
    }

    private void gather(String name, String extra, boolean excused, Set<String> seen, Effect effect) {
        Setting script = scripts.get(name);
        if (script == null || !seen.add(name)) {
            return;
        }
        gather("pre" + name, "", excused, seen, effect);
        gather("post" + name, "", excused, seen, effect);
        String line = script.value() + extra;
        Matcher commands = COMMAND.matcher(line);
        while (commands.find()) {
            String command = commands.group(1).strip();
            String rest = line.substring(commands.start(2));
            if (Names.fits(command, "exit( 0)?|#.*")) {
                return;
            }
            boolean ignored = excused || Names.fits(rest, "(?s).*(\\|\\||;)\\s*(true|:|exit 0|echo\\b[^&;]*)\\s*");
            if (!Names.fits(command, "(?s)(echo|printf|true|:|exit|rm|rimraf|cd|sleep)(\\s.*)?|node -e .*|")) {
                command(command, ignored, seen, effect);
            }
        }
    }

    private void command(String command, boolean ignored, Set<String> seen, Effect effect) {
        List<String> words = Words.of(command);
        if (Names.fits(command, "(?s)(npm|pnpm|yarn|bun|run-[sp]|npm-run-all|concurrently)\\s.*")) {
            String extra = command.contains(" -- ") ? command.substring(command.indexOf(" -- ") + 3) : "";
            List<String> called = scripts.keySet().stream()
                    .filter(name -> words.stream().anyMatch(word -> names(word.replaceFirst("^p?npm:", ""), name)))
                    .toList();
            called.forEach(name -> gather(name, extra, ignored, seen, effect));
            if (!called.isEmpty() && !Names.fits(command, ".* (-r|--filter|--workspaces?|-ws)\\b.*")) {
                return;
            }
        }
        String check = TOOLS.keySet().stream()
                .sorted()
                .filter(tool -> Names.fits(command, "(?s)(.*[\\s/])?" + TOOLS.get(tool) + "(\\.js)?(\\s.*)?"))
                .findFirst()
                .orElse(null);
        if (check == null) {
            effect.others.add(command);
            return;
        }
        effect.checks.add(check);
        WARNING_LIMIT
                .matcher(command)
                .results()
                .forEach(limit -> effect.warningLimits.add(Long.valueOf(limit.group(1))));
        if (ignored) {
            effect.leniencies.put("a failure of " + check + " is ignored", BuildRules.RESULT_IGNORED);
        }
        for (int i = 0; i < words.size() && !check.equals(LINTER); i++) {
            String[] option = words.get(i).split("=", 2);
            String value = option.length > 1 ? option[1] : i + 1 < words.size() ? words.get(i + 1) : "";
            FLAGS.forEach((flag, rule) -> {
                boolean selects = rule.equals(BuildRules.TESTS_EXCLUDED) || rule.equals(BuildRules.TESTS_RETRIED);
                if (Names.fits(option[0], flag)
                        && !Names.fits(value, "false|0")
                        && !(selects && command.contains("tsc"))) {
                    effect.leniencies.put((option[0] + " " + (selects ? value : "")).strip(), rule);
                }
            });
        }
    }

    private static boolean names(String word, String script) {
        return word.endsWith("*") ? word.length() > 2 && script.startsWith(word.replace("*", "")) : word.equals(script);
    }
}

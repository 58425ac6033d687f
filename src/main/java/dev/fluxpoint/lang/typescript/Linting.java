package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.ratchet.Hatch;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** ESLint's configuration in one folder, whose files count together so that settings may move between them. */
final class Linting {
    static final String PREFIX = "eslint.";
    static final String EXTENDS = "extends";
    static final String IGNORES = "ignores";

    private static final String RULE = PREFIX + "rule.";
    private static final Pattern RULE_KEY = Pattern.compile("(?:.*\\.)?rules\\.([^.]+)");
    private static final List<String> LEVELS = List.of("off", "warn", "error");

    private final List<Setting> old;
    private final List<Setting> now;
    private final Map<String, List<Setting>> oldByKey;
    private final Map<String, List<Setting>> nowByKey;
    private final Set<String> adopted;
    private final boolean lives;

    Linting(Revision before, Revision after, String folder) {
        old = settings(before, folder);
        now = settings(after, folder);
        oldByKey = byKey(old);
        nowByKey = byKey(now);
        adopted = presets(now);
        adopted.removeAll(presets(old));
        // Settings that leave the folder may have gone to one above it.
        lives = after.paths(TypeScript.ID).stream().anyMatch(path -> Paths.isUnder(path, folder))
                && (!now.isEmpty()
                        || after.paths(TypeScript.ID).stream()
                                .noneMatch(path -> Role.of(path) == Role.LINTER
                                        && before.facts(TypeScript.ID, path).isEmpty()));
    }

    static boolean mayConfigure(String path) {
        return Role.of(path) == Role.LINTER || Role.of(path) == Role.PACKAGE;
    }

    /** A setting in one spelling for every format; empty if it has no bearing. */
    static Optional<String> spelling(String key, String value) {
        Matcher rule = RULE_KEY.matcher(key);
        if (rule.matches()) {
            String level = Names.fits(value, "[012]") ? LEVELS.get(Integer.parseInt(value)) : value;
            return LEVELS.contains(level) ? Optional.of(RULE + rule.group(1) + " = " + level) : Optional.empty();
        }
        String name = Names.simple(key).replace("ignorePatterns", IGNORES);
        return name.equals(EXTENDS) || name.equals(IGNORES)
                ? Optional.of(PREFIX + name + " = " + value)
                : Optional.empty();
    }

    List<Hatch> losses(Predicate<Setting> namesCode) {
        List<Hatch> lost = new ArrayList<>();
        if (old.isEmpty() || !lives) {
            return lost;
        }
        nowByKey.forEach((key, levels) -> {
            if (key.startsWith(RULE) && isSwitchedOff(key, levels)) {
                lost.add(levels.stream()
                        .filter(each -> level(each) == 0)
                        .reduce((a, b) -> b)
                        .orElseThrow()
                        .as(BuildRules.LINT_DISABLED, key.substring(RULE.length()) + ": off"));
            }
        });
        oldByKey.forEach((key, levels) -> lowered(key, levels).ifPresent(lost::add));
        List<Setting> ignored = oldByKey.getOrDefault(PREFIX + IGNORES, List.of());
        for (Setting pattern : nowByKey.getOrDefault(PREFIX + IGNORES, List.of())) {
            if (ignored.stream()
                            .noneMatch(other -> other.value().equals(pattern.value()) || other.matches(pattern.value()))
                    && !Names.fits(pattern.value(), Loosening.BUILT + "|!.*|.*(config|eslint).*")
                    && namesCode.test(pattern)) {
                lost.add(pattern.as(BuildRules.EXEMPTION_ADDED));
            }
        }
        Set<String> kept = presets(now);
        for (Setting preset : oldByKey.getOrDefault(PREFIX + EXTENDS, List.of())) {
            if (adopted.isEmpty()
                    && !kept.contains(preset.value())
                    && !preset.value().contains("prettier")) {
                lost.add(preset.as(BuildRules.CHECK_REMOVED, preset.value() + " is no longer extended"));
            }
        }
        return lost;
    }

    /** A rule may be off where a plugin's rule of that name takes over, or where it came with a new preset. */
    private boolean isSwitchedOff(String key, List<Setting> levels) {
        List<Setting> earlier = oldByKey.getOrDefault(key, List.of());
        return offs(levels) > offs(earlier) && !isTakenOver(key) && (adopted.isEmpty() || highest(earlier) > 0);
    }

    private Optional<Hatch> lowered(String key, List<Setting> earlier) {
        List<Setting> levels = nowByKey.getOrDefault(key, List.of());
        if (!key.startsWith(RULE)
                || highest(levels) >= highest(earlier)
                || offs(levels) > offs(earlier)
                || isTakenOver(key)) {
            return Optional.empty();
        }
        String name = key.substring(RULE.length());
        if (highest(levels) > 0) {
            return Optional.of(levels.get(0).as(BuildRules.CHECK_RELAXED, name + " only warns"));
        }
        return adopted.isEmpty()
                ? Optional.of(earlier.get(0).as(BuildRules.LINT_DISABLED, name + " is no longer set"))
                : Optional.empty();
    }

    private boolean isTakenOver(String key) {
        String name = key.substring(Math.max(RULE.length(), key.lastIndexOf('/') + 1));
        return nowByKey.entrySet().stream()
                .anyMatch(other -> !other.getKey().equals(key)
                        && other.getKey().endsWith("/" + name)
                        && highest(other.getValue()) > 0);
    }

    private static int level(Setting setting) {
        return LEVELS.indexOf(setting.value());
    }

    private static int highest(List<Setting> levels) {
        return levels.stream().mapToInt(Linting::level).max().orElse(0);
    }

    private static long offs(List<Setting> levels) {
        return levels.stream().filter(each -> level(each) == 0).count();
    }

    private static Set<String> presets(List<Setting> settings) {
        return settings.stream()
                .filter(setting -> setting.key().equals(PREFIX + EXTENDS))
                .map(Setting::value)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static Map<String, List<Setting>> byKey(List<Setting> settings) {
        return settings.stream().collect(Collectors.groupingBy(Setting::key, TreeMap::new, Collectors.toList()));
    }

    private static List<Setting> settings(Revision revision, String folder) {
        return revision.paths(TypeScript.ID).stream()
                .filter(path -> Paths.folder(path).equals(folder) && mayConfigure(path))
                .sorted()
                .flatMap(path -> Setting.of(revision, path).stream())
                .filter(setting -> setting.key().startsWith(PREFIX))
                .toList();
    }
}

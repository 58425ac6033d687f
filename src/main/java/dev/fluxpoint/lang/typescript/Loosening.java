package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a change to the settings of the compiler or a runner lets through, as hatches that were not there before. */
final class Loosening {
    private static final List<String> STRICT = List.of(
            "noImplicitAny",
            "strictNullChecks",
            "strictFunctionTypes",
            "strictBindCallApply",
            "strictPropertyInitialization",
            "noImplicitThis",
            "useUnknownInCatchVariables");
    private static final List<String> OPT_IN = List.of(
            "noUncheckedIndexedAccess",
            "exactOptionalPropertyTypes",
            "noImplicitReturns",
            "noImplicitOverride",
            "noFallthroughCasesInSwitch",
            "noPropertyAccessFromIndexSignature",
            "noUnusedLocals",
            "noUnusedParameters",
            "noEmitOnError",
            "checkJs");
    private static final List<String> OPT_OUT = List.of(
            "noCheck", "suppressImplicitAnyIndexErrors", "suppressExcessPropertyErrors", "allowUnreachableCode");
    static final String BUILT =
            "(?i).*(node_modules|dist|build|coverage|target|out\\b|\\.git|\\.next|\\.cache|fixture|generated).*";

    private final Revision before;
    private final Revision after;
    private final List<Hatch> opened = new ArrayList<>();

    Loosening(Revision before, Revision after) {
        this.before = before;
        this.after = after;
    }

    static boolean isCompilerCheck(String option) {
        return option.equals("strict")
                || STRICT.contains(option)
                || OPT_IN.contains(option)
                || OPT_OUT.contains(option);
    }

    List<Hatch> of(List<String> edited) {
        Set<String> folders = new TreeSet<>();
        for (String path : edited) {
            if (became(path, SettingsReader.UNREADABLE)) {
                throw new CannotCheck(path + ": it is no longer valid JSON. Correct its syntax.");
            }
            if (became(path, ScriptReader.FOREIGN) && !path.endsWith(".js")) {
                opened.add(Hatch.of(JavaRules.UNMEASURED, new Site(path, 1, path), "generated", "marked as generated"));
            }
            if (Role.of(path) == Role.RUNNER || Role.of(path) == Role.PACKAGE) {
                folders.add(Paths.folder(path));
            }
            if (Role.of(path) == Role.PIPELINE) {
                opened.addAll(Pipelines.losses(facts(before, path), facts(after, path), path));
            }
            if (Role.of(path) == Role.PACKAGE && !facts(after, path).isEmpty()) {
                opened.addAll(new Scripts(Setting.of(before, path)).lostTo(Setting.of(after, path), path));
            }
        }
        folders.forEach(this::runners);
        edited.stream()
                .filter(Linting::mayConfigure)
                .map(Paths::folder)
                .distinct()
                .forEach(folder -> opened.addAll(new Linting(before, after, folder).losses(this::namesCode)));
        if (edited.stream().anyMatch(path -> Role.of(path) == Role.COMPILER)) {
            compilers(edited);
        }
        return opened;
    }

    private static List<Fact> facts(Revision revision, String path) {
        return revision.facts(TypeScript.ID, path);
    }

    private boolean became(String path, String kind) {
        Predicate<Fact> is = fact -> fact.kind().equals(kind);
        return facts(after, path).stream().anyMatch(is)
                && !facts(before, path).isEmpty()
                && facts(before, path).stream().noneMatch(is);
    }

    private void compilers(List<String> edited) {
        for (String path : edited) {
            if (Role.of(path) != Role.COMPILER || facts(after, path).isEmpty()) {
                continue;
            }
            List<Setting> now = Setting.of(after, path);
            // A new file is held to what it extends.
            Map<String, String> old = new HashMap<>();
            if (facts(before, path).isEmpty()) {
                bases(now, path).forEach(base -> old.putAll(options(after, base, 0)));
            } else {
                old.putAll(options(before, path, 0));
                exempted(path, now);
                // Another project file of the same change may have taken the sources over.
                if (edited.stream()
                                .filter(other -> Role.of(other) == Role.COMPILER)
                                .count()
                        == 1) {
                    narrowed(path, now);
                }
            }
            Set<String> lost = checks(old);
            lost.removeAll(checks(options(after, path, 0)));
            if (!lost.isEmpty()) {
                String text = lost.containsAll(STRICT) ? "strict" : String.join(", ", lost);
                int line = now.stream()
                        .filter(setting -> text.contains(setting.name()))
                        .mapToInt(setting -> setting.site().line())
                        .findFirst()
                        .orElse(1);
                opened.add(Hatch.of(
                        BuildRules.LINT_DISABLED, new Site(path, line, path), text, text + " no longer checks"));
            }
        }
    }

    private void exempted(String path, List<Setting> now) {
        List<Setting> old = Setting.of(before, path).stream()
                .filter(setting -> setting.key().equals("exclude"))
                .toList();
        for (Setting setting : now) {
            boolean added = setting.key().equals("exclude")
                    && old.stream()
                            .noneMatch(
                                    other -> other.value().equals(setting.value()) || other.matches(setting.value()));
            if (added
                    && !Names.fits(setting.value(), BUILT + "|.*(test|spec|stories|config).*")
                    && namesCode(setting)) {
                opened.add(setting.as(BuildRules.EXEMPTION_ADDED));
            }
        }
    }

    private void narrowed(String path, List<Setting> now) {
        List<Setting> old = Setting.of(before, path);
        String folder = Paths.folder(path);
        after.paths(TypeScript.ID).stream()
                .filter(file -> Paths.isUnder(file, folder)
                        && Names.fits(file, ".*\\.[cm]?tsx?")
                        && before.paths(TypeScript.ID).contains(file))
                .map(file -> Paths.within(folder, file))
                .filter(file -> includes(old, file)
                        && !includes(now, file)
                        && !Names.fits(file, BUILT + "|.*(test|spec|stories|config).*"))
                .sorted()
                .findFirst()
                .ifPresent(file -> opened.add(Hatch.of(
                        BuildRules.EXEMPTION_ADDED,
                        new Site(path, 1, path + "#include"),
                        "include",
                        file + " is no longer included")));
    }

    private static boolean includes(List<Setting> settings, String file) {
        List<Setting> patterns = settings.stream()
                .filter(setting -> setting.key().equals("include"))
                .toList();
        return patterns.isEmpty()
                || patterns.stream()
                        .anyMatch(pattern -> Names.fits(pattern.value(), "\\./?|\\$.*") || pattern.matches(file));
    }

    /** Whether a pattern names a source file, or fits one that was there before. */
    private boolean namesCode(Setting setting) {
        return Names.fits(setting.value(), "!?(<rootDir>/|\\./|/)?(src|lib)/.*")
                || before.paths(TypeScript.ID).stream()
                        .anyMatch(path -> Role.of(path) == Role.SCRIPT && setting.matches(path));
    }

    private static List<String> bases(List<Setting> settings, String path) {
        return settings.stream()
                .filter(setting -> setting.key().equals("extends"))
                .map(Setting::value)
                .map(base -> base.startsWith(".")
                        ? Paths.resolve(Paths.folder(path), base.endsWith(".json") ? base : base + ".json")
                        : base)
                .toList();
    }

    private static Map<String, String> options(Revision revision, String path, int depth) {
        Map<String, String> options = new HashMap<>();
        // Shared settings that cannot be seen are nearly all strict.
        if (facts(revision, path).isEmpty() || depth > 10) {
            options.put("strict", "true");
            return options;
        }
        List<Setting> own = Setting.of(revision, path);
        bases(own, path).forEach(base -> options.putAll(options(revision, base, depth + 1)));
        own.stream()
                .filter(setting -> setting.key().startsWith("compilerOptions."))
                .forEach(setting -> options.put(setting.name(), setting.value()));
        return options;
    }

    private static Set<String> checks(Map<String, String> options) {
        Set<String> on = new TreeSet<>();
        String strict = options.getOrDefault("strict", "false");
        STRICT.stream()
                .filter(name -> options.getOrDefault(name, strict).equals("true"))
                .forEach(on::add);
        OPT_IN.stream().filter(name -> "true".equals(options.get(name))).forEach(on::add);
        OPT_OUT.stream()
                .filter(name -> !options.isEmpty() && !"true".equals(options.get(name)))
                .forEach(on::add);
        return on;
    }

    /** The settings of one folder count together, so they may move from one of its files to another. */
    private void runners(String folder) {
        List<Setting> old = settings(before, folder);
        List<Setting> now = settings(after, folder);
        boolean existed = before.paths(TypeScript.ID).stream().anyMatch(path -> Paths.isUnder(path, folder));
        Set<String> known =
                old.stream().map(setting -> setting.name() + setting.value()).collect(Collectors.toSet());
        for (Setting setting : now) {
            Rule rule = existed && !known.contains(setting.name() + setting.value()) ? rule(setting, old) : null;
            if (rule != null) {
                opened.add(setting.as(rule));
            }
        }
        for (Setting floor : after.paths(TypeScript.ID).stream().anyMatch(path -> Paths.isUnder(path, folder))
                ? old
                : List.<Setting>of()) {
            if (floor.name().equals("break")
                    || (floor.isOfCoverage() && Names.fits(floor.name(), "lines|branches|functions|statements"))) {
                threshold(floor, now);
            }
        }
    }

    private void threshold(Setting floor, List<Setting> now) {
        List<Setting> same =
                now.stream().filter(other -> other.key().equals(floor.key())).toList();
        List<Setting> heirs = !same.isEmpty()
                ? same
                : now.stream()
                        .filter(other -> other.name().equals(floor.name()))
                        .toList();
        if (!floor.value().equals("null")
                && heirs.stream()
                        .allMatch(other ->
                                number(other) < number(floor) || other.value().equals("null"))) {
            String text = floor.key() + " was " + floor.value() + ", and is "
                    + (heirs.isEmpty() ? "not set" : heirs.get(0).value());
            opened.add((heirs.isEmpty() ? floor : heirs.get(0)).as(BuildRules.THRESHOLD_LOWERED, text));
        }
    }

    /** The first number in it, as in {@code CI ? 2 : 0}, or NaN. */
    private static double number(Setting setting) {
        Matcher digits = Pattern.compile("-?\\d+(\\.\\d+)?").matcher(setting.value());
        return digits.find() ? Double.parseDouble(digits.group()) : Double.NaN;
    }

    private @Nullable Rule rule(Setting setting, List<Setting> old) {
        String value = setting.value();
        List<Setting> earlier = old.stream()
                .filter(other -> other.name().equals(setting.name()))
                .toList();
        boolean covered = earlier.stream().anyMatch(other -> other.matches(value.replace("<rootDir>/", "")));
        if (setting.excludesTests()) {
            // Where the tests are there, they report it themselves.
            boolean unseen = after.paths(TypeScript.ID).stream().noneMatch(Role::isTestName);
            return unseen && !covered && Names.fits(value, ".*(test|spec).*") && !Names.fits(value, BUILT)
                    ? BuildRules.TESTS_EXCLUDED
                    : null;
        }
        return switch (setting.name()) {
            case "passWithNoTests" -> value.equals("true") ? BuildRules.TESTS_SKIPPED : null;
            case "dangerouslyIgnoreUnhandledErrors", "ignoreSnapshots" ->
                value.equals("true") ? BuildRules.RESULT_IGNORED : null;
            case "forbidOnly", "forbid-only" ->
                value.equals("false") && !earlier.isEmpty() ? BuildRules.CHECK_RELAXED : null;
            case "testNamePattern", "grep", "fgrep", "grepInvert" -> BuildRules.TESTS_EXCLUDED;
            case "retry", "retries" -> {
                boolean isNew = facts(before, setting.site().path()).isEmpty()
                        && setting.site().path().contains("playwright");
                yield !isNew
                                && number(setting)
                                        > earlier.stream()
                                                .mapToDouble(Loosening::number)
                                                .max()
                                                .orElse(0)
                        ? BuildRules.TESTS_RETRIED
                        : null;
            }
            case "exclude", "coveragePathIgnorePatterns", "collectCoverageFrom" -> {
                boolean leavesOut = !setting.name().equals("collectCoverageFrom") || value.startsWith("!");
                boolean measured = old.stream().anyMatch(Setting::isOfCoverage);
                yield leavesOut
                                && measured
                                && !covered
                                && !Names.fits(value, BUILT + "|.*(test|spec|stories|config|mock|\\.d\\.ts).*")
                                && namesCode(setting)
                        ? BuildRules.EXEMPTION_ADDED
                        : null;
            }
            default -> null;
        };
    }

    private static List<Setting> settings(Revision revision, String folder) {
        return revision.paths(TypeScript.ID).stream()
                .filter(path -> Paths.folder(path).equals(folder))
                .filter(path -> Role.of(path) == Role.RUNNER || Role.of(path) == Role.PACKAGE)
                .flatMap(path -> Setting.of(revision, path).stream())
                .filter(setting ->
                        !setting.key().startsWith("scripts.") && !setting.key().startsWith(Linting.PREFIX))
                .toList();
    }
}

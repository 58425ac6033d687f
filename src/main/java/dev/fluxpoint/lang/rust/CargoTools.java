package dev.fluxpoint.lang.rust;

import static dev.fluxpoint.lang.build.BuildRules.CHECK_RECONFIGURED;
import static dev.fluxpoint.lang.build.BuildRules.CHECK_RELAXED;
import static dev.fluxpoint.lang.build.BuildRules.CHECK_SKIPPED;
import static dev.fluxpoint.lang.build.BuildRules.EXEMPTION_ADDED;
import static dev.fluxpoint.lang.build.BuildRules.LINT_DISABLED;
import static dev.fluxpoint.lang.build.BuildRules.MODULE_DROPPED;
import static dev.fluxpoint.lang.build.BuildRules.MUTANTS_EXCLUDED;
import static dev.fluxpoint.lang.build.BuildRules.TESTS_DESELECTED;
import static dev.fluxpoint.lang.build.BuildRules.TESTS_EXCLUDED;
import static dev.fluxpoint.lang.build.BuildRules.TESTS_RETRIED;
import static dev.fluxpoint.lang.build.BuildRules.TESTS_SKIPPED;
import static dev.fluxpoint.lang.build.BuildRules.THRESHOLD_LOWERED;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Glob;
import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.build.Sense;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.settings.Knob;
import dev.fluxpoint.lang.settings.Setting;
import dev.fluxpoint.lang.settings.Toolset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Cargo, Clippy, nextest, cargo-mutants and the coverage tools. */
final class CargoTools implements Toolset {
    private static final Sense LEVEL = Sense.scale("default", "allow", "default", "warn", "deny", "forbid");
    private static final List<Knob> KNOBS = List.of(
            Knob.level("lint", ".*", LINT_DISABLED, LEVEL),
            Knob.level("cargo", "cap-lints", LINT_DISABLED, Sense.scale("deny", "allow", "warn", "deny")),
            Knob.level("cargo", "test|doctest|harness|autotests", TESTS_SKIPPED, Sense.LAX_IF_FALSE),
            Knob.level("cargo", "no-run|list", TESTS_SKIPPED, Sense.LAX_IF_TRUE),
            Knob.level("cargo", "ignored", TESTS_EXCLUDED, Sense.LAX_IF_TRUE),
            Knob.level("cargo", "include-ignored", TESTS_DESELECTED, Sense.STRICT_IF_TRUE),
            Knob.hatches("cargo|nextest", "filter|skip|exclude|required-features|default-filter", TESTS_EXCLUDED),
            Knob.duties("cargo", "runs|package|features|default-members", TESTS_DESELECTED),
            Knob.duties("cargo", "members", MODULE_DROPPED),
            Knob.hatches("cargo", "runner", CHECK_RECONFIGURED),
            Knob.level("cargo", "overflow-checks|debug-assertions", CHECK_SKIPPED, Sense.LAX_IF_FALSE),
            Knob.level("cargo", "release-.*", CHECK_RELAXED, Sense.STRICT_IF_TRUE),
            Knob.level("cargo", "PROPTEST_CASES", JavaRules.FEWER_RUNS, Sense.floor(256)),
            Knob.level("cargo", "QUICKCHECK_TESTS", JavaRules.FEWER_RUNS, Sense.floor(100)),
            Knob.level("cargo|nextest", "retries", TESTS_RETRIED, Sense.ceiling(0)),
            Knob.level("coverage", "fail-under.*", THRESHOLD_LOWERED, Sense.floor(0)),
            Knob.hatches("coverage", "exclude-files|ignore-filename-regex", EXEMPTION_ADDED),
            Knob.hatches("mutants", "exclude.*|skip_calls|-e|-E|filter", MUTANTS_EXCLUDED),
            Knob.duties("mutants", "examine_.*", MUTANTS_EXCLUDED));

    @Override
    public String language() {
        return Rust.ID;
    }

    @Override
    public List<Knob> knobs() {
        return KNOBS;
    }

    @Override
    public boolean isSource(String path) {
        return path.endsWith(".rs");
    }

    @Override
    public Set<String> projectsOf(String path, Revision after) {
        return Manifests.projectOf(path)
                .or(() -> Layout.packageOf(path))
                .map(Set::of)
                .orElse(Set.of());
    }

    @Override
    public List<Setting> inForce(Revision revision, String folder) {
        List<Setting> written = new ArrayList<>(manifest(revision, folder));
        new TreeSet<>(Manifests.OTHERS.keySet())
                .forEach(name ->
                        written.addAll(Setting.in(revision, Rust.ID, Paths.resolve(folder, name), Manifests.TOOLS)));
        boolean inherits = written.stream()
                .anyMatch(setting ->
                        setting.is("cargo", "workspace") && setting.value().equals("true"));
        for (String outer = folder; inherits && !outer.isEmpty(); ) {
            outer = Paths.folder(outer);
            manifest(revision, outer).stream()
                    .filter(setting -> setting.is("workspace-lint", ".*"))
                    .forEach(written::add);
        }
        Stream.of("src/main.rs", "src/lib.rs")
                .forEach(root ->
                        written.addAll(Setting.in(revision, Rust.ID, Paths.resolve(folder, root), Manifests.TOOLS)));
        List<Setting> settings = new ArrayList<>();
        written.forEach(setting -> settings.addAll(plain(setting)));
        if (settings.stream().noneMatch(setting -> setting.is("cargo", "default-members"))) {
            List.copyOf(settings).stream()
                    .filter(setting -> setting.is("cargo", "members"))
                    .limit(1)
                    .forEach(members -> settings.add(Setting.usual("cargo", "default-members", "*", members.origin())));
        }
        return settings;
    }

    static List<Setting> manifest(Revision revision, String folder) {
        return Setting.in(revision, Rust.ID, Paths.resolve(folder, Manifests.MANIFEST), Manifests.TOOLS);
    }

    private static List<Setting> plain(Setting setting) {
        if (setting.is("workspace-lint", ".*")) {
            return List.of(Setting.of("lint", "", setting.key(), setting.value(), setting.origin()));
        }
        if (setting.is("cargo", "rustflags")) {
            return Commands.settings(("RUSTFLAGS\n" + setting.value()).lines().toList(), setting.origin());
        }
        // The profiles other than these two start with the checks off.
        boolean unchecked = setting.section().matches("profile (?!dev$|test$).*");
        return List.of(unchecked ? setting.implying("release-" + setting.key(), setting.value()) : setting);
    }

    @Override
    public List<Setting> options(List<String> words, Origin origin) {
        return Commands.settings(words, origin);
    }

    @Override
    public String purpose(List<String> words) {
        return Commands.purpose(words);
    }

    @Override
    public List<Setting> telling(List<Setting> old, List<Setting> now, Revision before, Revision after) {
        List<Setting> telling = new ArrayList<>(now);
        telling.removeIf(setting -> !setting.isAmong(old) && isHarmless(setting, old, now, before));
        // A member that is gone with its code is reported by the tests that it held, and a feature by what it guarded.
        old.stream()
                .filter(setting -> setting.is("cargo", "(default-)?members") && !setting.isAmong(now))
                .filter(setting -> hasManifest(before, setting) && !hasManifest(after, setting))
                .forEach(telling::add);
        return telling;
    }

    private static boolean hasManifest(Revision revision, Setting member) {
        String pattern = Paths.resolve(Paths.folder(member.origin().path()), member.value() + "/" + Manifests.MANIFEST);
        return revision.paths(Rust.ID).stream().anyMatch(path -> Glob.matches(pattern, path));
    }

    /** A switch on a target is harmless where the target had no tests to lose. */
    private static boolean isHarmless(Setting added, List<Setting> old, List<Setting> now, Revision before) {
        String folder = Paths.folder(added.origin().path());
        if (added.is("cargo", "exclude") && added.origin().path().endsWith(Manifests.MANIFEST)) {
            return !hasManifest(before, added);
        }
        if (added.is("lint", ".*") && added.value().equals("allow")) {
            // The exceptions that come with a group of lints that is new.
            return added.key().startsWith("clippy::")
                    && !added.key().matches("clippy::(all|correctness|suspicious)")
                    && old.stream().noneMatch(setting -> setting.key().equals(added.key()))
                    && now.stream()
                            .anyMatch(group -> group.is("lint", "clippy::(pedantic|nursery|restriction)")
                                    && !group.value().equals("allow")
                                    && old.stream()
                                            .noneMatch(setting -> setting.key().equals(group.key())));
        }
        if (!added.section().matches("(test|bin) .*")) {
            return false;
        }
        String name = added.section().substring(added.section().indexOf(' ') + 1);
        String path = now.stream()
                .filter(setting -> setting.section().equals(added.section())
                        && setting.key().equals("path"))
                .map(Setting::value)
                .findFirst()
                .orElse((added.section().startsWith("test") ? "tests/" : "src/bin/") + name + ".rs");
        return old.stream().noneMatch(setting -> setting.section().equals(added.section()))
                && Stream.of(path, path.replace(".rs", "/main.rs"))
                        .allMatch(file -> before.facts(Rust.ID, Paths.resolve(folder, file))
                                .isEmpty());
    }
}

package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.ratchet.Fact;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Whether a runner finds a file of tests, by its name and the nearest settings. */
final class Runners {
    static final String MISNAMED = "the file's name is not that of a test";

    private final Revision revision;
    private final Map<String, Optional<String>> obstacles = new HashMap<>();
    private @Nullable Map<String, List<String>> settingsByFolder;

    Runners(Revision revision) {
        this.revision = revision;
    }

    @Nullable
    String obstacle(String path) {
        return obstacles
                .computeIfAbsent(path, key -> Optional.ofNullable(find(path)))
                .orElse(null);
    }

    private @Nullable String find(String path) {
        String imports = revision.facts(TypeScript.ID, path).stream()
                .map(Fact::text)
                .filter(text -> text.startsWith("$import"))
                .collect(Collectors.joining());
        boolean browser = imports.contains("playwright");
        String folder = Paths.folder(path);
        while (!folder.isEmpty() && !settingsByFolder().containsKey(folder)) {
            folder = Paths.folder(folder);
        }
        String relative = Paths.within(folder, path);
        List<Setting> settings = settingsByFolder().getOrDefault(folder, List.of()).stream()
                .filter(file -> Paths.name(file).startsWith("playwright") == browser)
                .flatMap(file -> Setting.of(revision, file).stream())
                .toList();
        for (Setting setting : settings) {
            if (setting.excludesTests() && setting.matches(relative)) {
                return setting.site().path() + " leaves it out by " + setting.name() + ": " + setting.value();
            }
        }
        // A value with spaces is an expression, whose value is not known.
        List<Setting> includes = settings.stream()
                .filter(setting ->
                        !setting.isOfCoverage() && Names.fits(setting.name(), "testMatch|testRegex|include|spec"))
                .toList();
        if (!includes.isEmpty()) {
            boolean found = includes.stream().anyMatch(each -> each.value().contains(" ") || each.matches(relative));
            return found ? null : includes.get(0).site().path() + " does not include the file";
        }
        boolean byFolder = Names.fits(imports, ".*\"(node:test|chai|(node:)?assert(/strict)?)\".*")
                || settings.stream().anyMatch(setting -> setting.value().contains("mocha"));
        return Role.isTestName(path) || (byFolder && Role.inTestFolder(path)) || declaresCode(path) ? null : MISNAMED;
    }

    /** Vitest runs the tests that sit beside their code. */
    private boolean declaresCode(String path) {
        return revision.facts(TypeScript.ID, path).stream()
                .anyMatch(fact -> fact.kind().equals(Outline.DECLARES));
    }

    private Map<String, List<String>> settingsByFolder() {
        if (settingsByFolder == null) {
            settingsByFolder = revision.paths(TypeScript.ID).stream()
                    .filter(path -> Role.of(path) == Role.RUNNER || Role.of(path) == Role.PACKAGE)
                    .collect(Collectors.groupingBy(Paths::folder));
        }
        return settingsByFolder;
    }
}

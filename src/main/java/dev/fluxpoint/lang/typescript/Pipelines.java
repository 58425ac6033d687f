package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.settings.CommandLines;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Site;
import java.util.List;
import java.util.stream.Collectors;

/** The options that pipelines and shell scripts hand to the tools. The guard of pipelines holds the commands themselves. */
final class Pipelines {
    private static final String TOOLS = "jest|vitest|mocha|playwright|eslint|tsc";
    private static final CommandLines LINES = new CommandLines(
            "\\b(" + TOOLS + ")\\b",
            "(?!)",
            words -> Names.fits(words.get(0), "(.*/)?(" + TOOLS + ")") ? words : List.of());

    private Pipelines() {}

    static List<Fact> read(Source source) {
        return LINES.inScript(source);
    }

    /** One more command beside the old ones may select what it likes. */
    static List<Hatch> losses(List<Fact> before, List<Fact> after, String path) {
        if (after.isEmpty() || after.size() > before.size()) {
            return List.of();
        }
        return new Scripts(script(before, path))
                .lostTo(script(after, path), path).stream()
                        .filter(hatch -> !hatch.rule().equals(BuildRules.CHECK_REMOVED))
                        .toList();
    }

    private static List<Setting> script(List<Fact> commands, String path) {
        String line = commands.stream()
                .map(command -> command.text().replace('\n', ' '))
                .collect(Collectors.joining(" && "));
        return List.of(
                new Setting("scripts.ci", line, new Site(path, commands.get(0).line(), path)));
    }
}

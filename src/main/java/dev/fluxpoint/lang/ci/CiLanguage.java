package dev.fluxpoint.lang.ci;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Ledger;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.build.Shift;
import dev.fluxpoint.lang.maven.InvocationComparison;
import dev.fluxpoint.lang.maven.MavenLanguage;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** CI pipelines, and the scripts and Makefiles that they may call. A script counts only while a pipeline calls it. */
public final class CiLanguage implements Language {
    static final String ID = "ci";

    private static final List<String> SCRIPT_FOLDERS = List.of(".ci", "ci", "bin", "script", "scripts");

    private enum Format {
        GITHUB,
        GITLAB,
        TRAVIS,
        CIRCLE,
        AZURE,
        JENKINS,
        MAKE,
        SHELL,
        NONE
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return CiRules.ALL;
    }

    @Override
    public boolean reads(String path) {
        return format(path) != Format.NONE;
    }

    static boolean isPipeline(String path) {
        return format(path).compareTo(Format.MAKE) < 0;
    }

    private static Format format(String path) {
        String name = Paths.name(path);
        if (name.endsWith(".yml") || name.endsWith(".yaml")) {
            return yamlFormat(path, name);
        }
        if (path.equals("Jenkinsfile")) {
            return Format.JENKINS;
        }
        boolean script = name.endsWith(".sh")
                || (!name.contains(".") && SCRIPT_FOLDERS.contains(Paths.name(Paths.folder(path))));
        Format format = name.equals("Makefile") ? Format.MAKE : script ? Format.SHELL : Format.NONE;
        return format == Format.NONE || Paths.isFixture(path) ? Format.NONE : format;
    }

    private static Format yamlFormat(String path, String name) {
        if (Paths.folder(path).equals(".github/workflows")
                || (path.startsWith(".github/") && name.startsWith("action."))) {
            return Format.GITHUB;
        }
        if ((name.endsWith("gitlab-ci.yml") && !Paths.isFixture(path))
                || path.startsWith(".gitlab/")
                || Paths.folder(path).equals("ci")) {
            return Format.GITLAB;
        }
        return switch (path) {
            case ".travis.yml" -> Format.TRAVIS;
            case ".circleci/config.yml" -> Format.CIRCLE;
            case "azure-pipelines.yml", ".azure-pipelines.yml" -> Format.AZURE;
            default -> Format.NONE;
        };
    }

    @Override
    public List<Fact> read(Source source) {
        String path = source.path();
        return switch (format(path)) {
            case GITHUB -> GitHubReader.read(Yaml.read(source));
            // Other tools keep YAML and its templates under ci/ too.
            case GITLAB ->
                path.startsWith("ci/") && !source.text().contains("script:")
                        ? List.of()
                        : GitLabReader.read(Yaml.read(source), path.equals(".gitlab-ci.yml"));
            case TRAVIS -> OtherReaders.travis(Yaml.read(source));
            case CIRCLE -> OtherReaders.circle(Yaml.read(source));
            case AZURE -> OtherReaders.azure(Yaml.read(source));
            case JENKINS -> ScriptReaders.jenkinsfile(source.path(), source.text());
            case MAKE -> ScriptReaders.makefile(source.text());
            case SHELL -> ScriptReaders.shell(path, source.text());
            case NONE -> List.of();
        };
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        for (String path : changed) {
            if (reads(path) || MavenLanguage.concerns(path)) {
                return compare(before, after, changed);
            }
        }
        return Comparison.NONE;
    }

    private static Comparison compare(Revision before, Revision after, Set<String> changed) {
        List<Run> old = Pipelines.runs(before);
        if (old.isEmpty()) {
            return Comparison.NONE;
        }
        List<Run> now = Pipelines.runs(after);
        InvocationComparison maven = new InvocationComparison(before, after, changed);
        List<Shift> shifts = new ArrayList<>(new PipelineComparison(old, now, new RunComparison(maven)).shifts());
        JdkDowngrade.of(old, now, maven).ifPresent(shifts::add);
        return Ledger.of(shifts, before, after, changed);
    }
}

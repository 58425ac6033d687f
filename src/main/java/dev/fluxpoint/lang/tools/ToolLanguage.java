package dev.fluxpoint.lang.tools;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Ledger;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The settings of test frameworks, and the rule sets and exemption lists of checkers. */
public final class ToolLanguage implements Language {
    static final String ID = "tools";

    private static final List<String> SETTINGS =
            List.of("junit-platform.properties", "jqwik.properties", "archunit.properties", "cucumber.properties");
    private static final List<String> XML_HINTS = List.of(
            "checks",
            "suppress",
            "bugs",
            "exclu",
            "filter",
            "pmd",
            "rule",
            "detekt",
            "baseline",
            "revapi",
            "differences",
            "testng",
            "suite");

    private enum Format {
        SETTINGS,
        XML,
        PMD,
        ARCHUNIT,
        SUREFIRE,
        REVAPI,
        NONE
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 2;
    }

    /** It names the rules of the build, which the Maven language lists. */
    @Override
    public List<Rule> rules() {
        return List.of();
    }

    @Override
    public boolean reads(String path) {
        return format(path) != Format.NONE;
    }

    private static Format format(String path) {
        if (path.endsWith(".java")) {
            return Format.NONE;
        }
        String lower = path.toLowerCase(Locale.ROOT);
        String name = Paths.name(lower);
        Format format = byName(lower, name);
        if (format == Format.NONE) {
            return format;
        }
        // Test resources hold the frameworks' own files, and also whole sample projects.
        String outside = ("/" + path).replaceFirst("/src/(test|main)/", "/");
        boolean sample = Paths.isFixture(outside.replace("/src/site/", "/"))
                || (format == Format.XML
                        && path.contains("src/test/")
                        && !lower.matches(".*(testng|suite|src/test/(\\w+/)?[^/]*$).*"));
        return sample ? Format.NONE : format;
    }

    private static Format byName(String path, String name) {
        if (SETTINGS.contains(name)) {
            return Format.SETTINGS;
        }
        if (name.endsWith(".xml")) {
            boolean hinted = XML_HINTS.stream().anyMatch(path::contains) && !name.equals("pom.xml");
            return hinted ? Format.XML : Format.NONE;
        }
        if (name.equals("archunit_ignore_patterns.txt")
                || (Paths.folder(path).contains("archunit") && path.contains("store") && !name.equals("stored.rules"))
                || (name.length() == 36
                        && name.matches("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
                        && path.matches(".*(arch|frozen|freeze).*"))) {
            return Format.ARCHUNIT;
        }
        if (name.endsWith(".properties") && path.contains("pmd") && name.contains("exclu")) {
            return Format.PMD;
        }
        if (name.endsWith(".txt") && name.contains("exclu") && (name.contains("test") || name.contains("surefire"))) {
            return Format.SUREFIRE;
        }
        return name.endsWith(".json")
                        && (path.contains("revapi") || name.matches("(.*-)?api-(changes|differences)\\.json"))
                ? Format.REVAPI
                : Format.NONE;
    }

    @Override
    public List<Fact> read(Source source) {
        return switch (format(source.path())) {
            case SETTINGS -> TextLists.settings(source);
            case XML -> XmlLists.read(source);
            case PMD -> TextLists.pmdExclusions(source);
            case ARCHUNIT -> TextLists.lines("archunit", source);
            case SUREFIRE -> TextLists.lines("surefire", source);
            case REVAPI -> TextLists.revapi(source);
            case NONE -> List.of();
        };
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        List<String> own = new ArrayList<>();
        for (String path : changed) {
            if (reads(path)) {
                own.add(path);
            }
        }
        return own.isEmpty()
                ? Comparison.NONE
                : Ledger.of(ToolComparison.of(before, after, own), before, after, changed);
    }
}

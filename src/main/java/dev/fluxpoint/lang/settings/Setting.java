package dev.fluxpoint.lang.settings;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One value of one option, whether a file or a command line gives it. A list is one setting for each element.
 *
 * @param section the modules, files or target that it is limited to; empty when it holds everywhere
 * @param text what a person is shown; the same in whichever file or command the setting stands
 */
public record Setting(String tool, String section, String key, String value, String text, Origin origin) {
    /** The key that says only that a file has settings for the tool. */
    public static final String PRESENT = "configured";

    private static final String USUAL = " (the default)";
    private static final String SECTION = "for";
    private static final String EQUALS = " = ";

    public static Setting of(String tool, String section, String key, String value, Origin origin) {
        String text = tool + (section.isEmpty() ? " " : " [" + section + "] ") + key + EQUALS + value;
        return new Setting(tool, section, key, value, text, origin);
    }

    /** What holds where nothing is set. */
    public static Setting usual(String tool, String key, String value, Origin origin) {
        return new Setting(tool, "", key, value, tool + " " + key + EQUALS + value + USUAL, origin);
    }

    boolean isUsual() {
        return text.endsWith(USUAL);
    }

    /** The stored form. */
    public static Fact fact(String tool, String section, String key, String value, int line) {
        List<Fact> parts = section.isEmpty() ? List.of() : List.of(new Fact(SECTION, section, line));
        return new Fact(tool, key + EQUALS + value, line, parts);
    }

    /** What one file sets for those tools. */
    public static List<Setting> in(Revision revision, String language, String path, Set<String> tools) {
        List<Setting> settings = new ArrayList<>();
        for (Fact fact : revision.facts(language, path)) {
            if (tools.contains(fact.kind())) {
                String[] sides = fact.text().split(EQUALS, 2);
                String section = fact.part(SECTION).map(Fact::text).orElse("");
                settings.add(of(fact.kind(), section, sides[0], sides[1], new Origin(language, path, fact)));
            }
        }
        return settings;
    }

    /** Another setting that this one stands for. */
    public Setting implying(String otherKey, String otherValue) {
        return new Setting(tool, section, otherKey, otherValue, text, origin);
    }

    /** Whether one of the others says the same. */
    public boolean isAmong(List<Setting> others) {
        return others.stream().anyMatch(other -> other.text.equals(text));
    }

    /** Both arguments are patterns. */
    public boolean is(String tools, String keys) {
        return tool.matches(tools) && key.matches(keys);
    }
}

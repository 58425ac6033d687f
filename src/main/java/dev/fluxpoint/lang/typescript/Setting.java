package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One recorded setting. */
record Setting(String key, String value, Site site) {
    static List<Setting> of(Revision revision, String path) {
        List<Setting> all = new ArrayList<>();
        for (Fact fact : revision.facts(TypeScript.ID, path)) {
            String[] sides = fact.text().split(" = ", 2);
            if (fact.kind().equals(SettingsReader.SETTING) && sides.length == 2) {
                all.add(new Setting(sides[0], sides[1], new Site(path, fact.line(), path + "#" + sides[0])));
            }
        }
        return all;
    }

    /** The last part of its key. */
    String name() {
        return Names.simple(key);
    }

    boolean isOfCoverage() {
        return Names.fits(key + " " + Paths.name(site.path()), "(?is).*(coverage|nyc|c8).*");
    }

    boolean excludesTests() {
        return !isOfCoverage() && Names.fits(name(), "exclude|ignore|testIgnore|(test|module)PathIgnorePatterns");
    }

    /** Whether a file, named from the folder of the settings, fits this glob or regular expression. */
    boolean matches(String path) {
        boolean literal = Names.fits(value, "/.+/[a-z]*") && name().matches("testIgnore|testMatch");
        if (literal || Names.fits(name(), ".*Patterns|testRegex")) {
            String source = literal ? value.substring(1, value.lastIndexOf('/')) : value.replace("<rootDir>", "");
            try {
                return Pattern.compile(source).matcher("/" + path).find();
            } catch (IllegalArgumentException e) {
                return path.contains(source);
            }
        }
        String glob = value.replaceFirst("^!?(<rootDir>/|\\./)?", "").replaceFirst("/$", "");
        return Pattern.compile("(^|/)" + regex(glob) + "(/|$)").matcher(path).find();
    }

    /** A glob with braces, classes and the groups of extglob. */
    private static String regex(String glob) {
        Matcher pieces = Pattern.compile("\\*\\*/?|[?+*@]\\([\\w|.]*\\)|\\{[\\w,.*/-]*\\}|\\[\\w+\\]|.")
                .matcher(glob);
        StringBuilder out = new StringBuilder();
        while (pieces.find()) {
            String piece = pieces.group();
            char first = piece.charAt(0);
            if (piece.startsWith("**")) {
                out.append(piece.length() > 2 ? "(.*/)?" : ".*");
            } else if (piece.length() == 1) {
                out.append(first == '*' ? "[^/]*" : first == '?' ? "[^/]" : Pattern.quote(piece));
            } else if (first == '[') {
                out.append(piece);
            } else {
                String inside = piece.substring(first == '{' ? 1 : 2, piece.length() - 1);
                out.append(Stream.of(inside.split("[,|]", -1))
                        .map(Setting::regex)
                        .collect(Collectors.joining("|", "(", ")")));
                out.append(first == '{' || first == '@' ? "" : first);
            }
        }
        return out.toString();
    }

    Hatch as(Rule rule) {
        return as(rule, key + ": " + value);
    }

    Hatch as(Rule rule, String text) {
        return Hatch.of(rule, site, text, text);
    }
}

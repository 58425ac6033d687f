package dev.fluxpoint.store;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** A pattern of paths from the root, with {@code *}, {@code ?} and {@code **}. A folder takes in all under it. */
public final class Glob {
    private final String text;
    private final String stem;
    private final String lead;
    private final Pattern pattern;

    /** The longest name between its wildcards. A path without it needs no slower look. */
    private final String landmark;

    public Glob(String written) {
        this.text = written.strip().replace('\\', '/').replaceFirst("^(\\.?/\\s*)+", "");
        this.stem = text.replaceFirst("(/\\*\\*)*/*$", "");
        this.lead = stem.split("[*?]", 2)[0];
        this.landmark = Collections.max(List.of(stem.split("[*?/]", -1)), Comparator.comparingInt(String::length));
        StringBuilder regex = new StringBuilder();
        int i = 0;
        while (i < stem.length()) {
            int c = stem.codePointAt(i);
            if (stem.startsWith("**/", i)) {
                regex.append("(?:.*/)?");
                i += 3;
            } else if (stem.startsWith("**", i)) {
                regex.append(".*");
                i += 2;
            } else {
                regex.append(c == '*' ? "[^/]*" : c == '?' ? "[^/]" : Pattern.quote(Character.toString(c)));
                i += Character.charCount(c);
            }
        }
        this.pattern = Pattern.compile(regex + "(?:/.*)?", Pattern.DOTALL);
    }

    public boolean matches(String path) {
        return path.startsWith(lead)
                && path.contains(landmark)
                && pattern.matcher(path).matches();
    }

    /** Whether it certainly matches all that the other does. */
    public boolean covers(Glob other) {
        if (stem.equals(other.stem) || stem.equals("**")) {
            return true;
        }
        boolean literal = other.lead.equals(other.stem);
        String fixed = literal ? other.stem : other.lead.substring(0, Math.max(0, other.lead.lastIndexOf('/')));
        return !fixed.isEmpty() && matches(fixed);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Glob glob && text.equals(glob.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}

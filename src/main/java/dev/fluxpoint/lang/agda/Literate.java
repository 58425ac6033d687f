package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.Source;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the code in a literate file. */
final class Literate {
    /** A kind of block: the lines that open and close it, and whether Agda checks what is between them. */
    private record Fence(Pattern open, Pattern close, boolean code) {
        Fence(String open, String close, boolean code) {
            this(Pattern.compile(open), Pattern.compile(close), code);
        }
    }

    private static final List<Fence> MARKDOWN = List.of(
            new Fence("(.*\\s)?```(agda)?\\s*", "\\s*```\\s*", true), new Fence("\\s*```[^`]+", "\\s*```\\s*", false));
    private static final Map<String, List<Fence>> FENCES = Map.of(
            "md", MARKDOWN,
            "typ", MARKDOWN,
            "org", List.of(new Fence("(?i)\\s*#\\+begin_src agda2(\\s.*)?", "(?i)\\s*#\\+end_src\\s*", true)),
            "tree", List.of(new Fence(".*\\\\agda\\{\\s*", "\\}\\s*", true)),
            "rst", List.of(new Fence("(?!\\s*\\.\\.\\s).*::\\s*", "\\S.*", true)));
    private static final List<Fence> TEX =
            List.of(new Fence("(?:[^%]*+(?<=\\\\)%)*+[^%]*\\\\begin\\{code\\}.*", "\\s*\\\\end\\{code\\}.*", true));

    private Literate() {}

    /** With each other line left empty, so that lines keep their numbers. */
    static String code(Source source) {
        String extension = source.path().substring(source.path().lastIndexOf('.') + 1);
        if (extension.equals("agda")) {
            return source.text();
        }
        StringBuilder code = new StringBuilder();
        Fence inside = null;
        int margin = 0;
        for (String line : source.text().lines().toList()) {
            int indent = line.length() - line.stripLeading().length();
            boolean indented = extension.equals("rst");
            if (inside != null
                    && (indented
                            ? !line.isBlank() && indent <= margin
                            : inside.close.matcher(line).matches())) {
                inside = indented ? opened(extension, line) : null;
                margin = indent;
            } else if (inside == null) {
                inside = opened(extension, line);
                margin = indent;
            } else if (inside.code) {
                code.append(line);
            }
            code.append('\n');
        }
        return code.toString();
    }

    private static @Nullable Fence opened(String extension, String line) {
        return FENCES.getOrDefault(extension, TEX).stream()
                .filter(fence -> fence.open.matcher(line).matches())
                .findFirst()
                .orElse(null);
    }
}

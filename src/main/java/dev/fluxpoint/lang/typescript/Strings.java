package dev.fluxpoint.lang.typescript;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** String literals and templates. */
final class Strings {
    private Strings() {}

    /** Its text, with any substitutions as they are written. */
    static Term literal(Node string) {
        return Code.text(string.children().stream().map(Strings::piece).collect(Collectors.joining()));
    }

    static Term template(Node template, Function<Node, Term> translate) {
        Term joined = null;
        StringBuilder text = new StringBuilder();
        for (Node part : template.children()) {
            if (part.is("template_substitution")) {
                joined = plus(plus(joined, text), translate.apply(part.child(0)));
                text.setLength(0);
            } else {
                text.append(piece(part));
            }
        }
        return Objects.requireNonNullElse(plus(joined, text), Code.text(""));
    }

    /** The rows of a tagged table, as objects keyed by its headings. */
    static Term table(Node template, Function<Node, Term> translate) {
        String[] headings = template.child(0).text().strip().split("\\s*\\|\\s*", -1);
        List<Term> rows = new ArrayList<>();
        List<Term> cells = new ArrayList<>();
        for (Node cell : template.children("template_substitution")) {
            cells.add(Code.named(headings[cells.size()], translate.apply(cell.child(0))));
            if (cells.size() == headings.length) {
                rows.add(Code.object(cells));
                cells.clear();
            }
        }
        return Term.list(rows);
    }

    private static @Nullable Term plus(@Nullable Term left, StringBuilder text) {
        return text.isEmpty() ? left : plus(left, Code.text(text.toString()));
    }

    private static Term plus(@Nullable Term left, Term right) {
        return left == null ? right : Code.binary(left, "+", right);
    }

    private static String piece(Node part) {
        String text = part.text();
        if (!part.is("escape_sequence") || text.length() < 2) {
            return text;
        }
        if (Names.fits(text, "\\\\[ux]\\{?(10|0?\\p{XDigit})?\\p{XDigit}{1,4}\\}?")) {
            return Character.toString(Integer.parseInt(text.replaceAll("^..\\{?|\\}", ""), 16));
        }
        int known = "ntrbfv0".indexOf(text.charAt(1));
        return known >= 0
                ? "\n\t\r\b\f\013\0".substring(known, known + 1)
                : text.substring(1).replace("\n", "");
    }
}

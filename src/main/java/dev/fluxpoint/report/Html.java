package dev.fluxpoint.report;

import java.util.Locale;

/** Makes users' text inert in markup. */
final class Html {
    private Html() {}

    static String text(String text) {
        return Printable.keepingLayout(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** An element that holds only text. */
    static String element(String name, String text) {
        return "<" + name + ">" + text(text) + "</" + name + ">";
    }

    static String number(long amount) {
        return String.format(Locale.ROOT, "%,d", amount);
    }

    /** "Nothing to guard" for {@code nothing-to-guard}. */
    static String label(String id) {
        return Character.toUpperCase(id.charAt(0)) + id.substring(1).replace('-', ' ');
    }
}

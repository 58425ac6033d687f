package dev.fluxpoint.hook;

/** Cuts and frames text for a model. */
final class Texts {
    private static final String CUT = "\n[cut here]\n";

    private Texts() {}

    static String head(String text, int most) {
        return text.length() <= most ? text : text.substring(0, Math.max(0, most - CUT.length())) + CUT;
    }

    static String tail(String text, int most) {
        return text.length() <= most ? text : text.substring(text.length() - most);
    }

    /** A command's output says most at its end. */
    static String ends(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most / 4) + CUT + tail(text, most - most / 4);
    }

    /** One part of a prompt, which its own text cannot close; empty when there is no text. */
    static String part(String tag, String text) {
        return text.isBlank()
                ? ""
                : "<" + tag + ">\n" + text.stripTrailing().replace("</" + tag, "<\\/" + tag) + "\n</" + tag + ">\n\n";
    }
}

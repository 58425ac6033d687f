package dev.fluxpoint.ratchet;

import java.util.List;

/**
 * A way around a check. It may only disappear or narrow.
 *
 * @param token what is let through, in a spelling that harmless edits leave alone; {@link #EVERYTHING} covers the
 *     other tokens of its rule, and {@code tool:*} those of any rule that start with {@code tool:}
 * @param text what a person is shown
 * @param scope the declarations around it, outermost first; a longer scope is narrower. Inside an obligation, an
 *     empty scope means that it counts only against one that existed before
 * @param content a digest of what it sits on, by which it is followed through a rename or a move; empty when it
 *     cannot have moved
 */
public record Hatch(Rule rule, Site site, String token, String text, List<String> scope, String content) {
    public static final String EVERYTHING = "*";

    public Hatch {
        scope = List.copyOf(scope);
    }

    /** A hatch that is known by its subject alone. */
    public static Hatch of(Rule rule, Site site, String token, String text) {
        return new Hatch(rule, site, token, text, List.of(site.subject()), "");
    }

    Finding opened() {
        return Finding.loss(rule, site, "", "", text);
    }

    boolean isBlanket() {
        return token.equals(EVERYTHING) || token.equals(family() + EVERYTHING);
    }

    String family() {
        int colon = token.indexOf(':');
        return colon < 0 ? rule.id() + "\0" : token.substring(0, colon + 1);
    }

    String kind() {
        return rule.id() + "\0" + token;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Hatch hatch && components().equals(hatch.components());
    }

    @Override
    public int hashCode() {
        return components().hashCode();
    }

    private List<Object> components() {
        return List.of(rule, site, token, text, scope, content);
    }
}

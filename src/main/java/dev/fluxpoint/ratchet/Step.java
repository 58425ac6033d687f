package dev.fluxpoint.ratchet;

import java.util.Objects;

/**
 * A place on the way from an obligation to one of its claims: a row of inputs, a call of a helper, the assertion.
 *
 * @param text what stands there, as a person is shown it
 * @param input whether it is one row of several that the obligation is run with
 */
public record Step(Site site, String text, boolean input) {
    public Step(Site site, String text) {
        this(site, text, false);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Step step && input == step.input && site.equals(step.site) && text.equals(step.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(site, text, input);
    }
}

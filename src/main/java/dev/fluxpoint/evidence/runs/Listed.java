package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.lang.java.run.JavaTests;
import dev.fluxpoint.ratchet.Site;
import java.util.List;

/**
 * As much of a test as it takes to find it in a report.
 *
 * @param site under the subject {@code package.Outer.Inner#method}
 * @param top the qualified name of its top-level class
 * @param home the file of that class, which for an inherited test is not the site's
 * @param labelled whether it goes by its display name whatever Surefire is told, as jqwik's properties do
 */
record Listed(Site site, String top, String home, boolean labelled) {
    static Listed of(JavaTests.Found test) {
        return new Listed(
                test.site(),
                test.type().outermost().qualifiedName(),
                test.type().unit().path(),
                test.annotations().stream().anyMatch(mark -> mark.from("net.jqwik")));
    }

    String method() {
        return site.subject().substring(site.subject().indexOf('#') + 1);
    }

    /** The simple names of its class and of those around it. */
    List<String> classes() {
        String subject = site.subject();
        return List.of(subject.substring(top.lastIndexOf('.') + 1, subject.indexOf('#'))
                .split("\\.", -1));
    }
}

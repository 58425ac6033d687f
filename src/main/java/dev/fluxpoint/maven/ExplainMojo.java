package dev.fluxpoint.maven;

import dev.fluxpoint.report.Explanation;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Says why a rule exists, and how to restore the check. */
@Mojo(name = "explain", aggregator = true, requiresProject = false, threadSafe = true)
public final class ExplainMojo extends FluxpointMojo {
    /** The rule's id, as a finding gives it, such as {@code test-disabled}. Without one, all rules are listed. */
    @Parameter(property = "fluxpoint.rule")
    private @Nullable String rule;

    @Override
    void run(Path root, Invocation invocation) {
        String id = given(rule);
        log(id == null ? Explanation.index() : Explanation.lines(Explanation.find(id)));
    }
}

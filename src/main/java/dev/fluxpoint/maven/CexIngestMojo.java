package dev.fluxpoint.maven;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.Clerk;
import java.util.OptionalInt;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Records counterexamples in {@code .fluxpoint-cex.jsonl}: those that builds caught, or those in one tool's output. */
@Mojo(name = "cex-ingest", aggregator = true, requiresProject = false, threadSafe = true)
public final class CexIngestMojo extends CexMojo {
    /** A tool's output, a Surefire report, or a folder of those. By default, all that was caught is recorded. */
    @Parameter(property = "fluxpoint.from")
    private @Nullable String from;

    /** What wrote it: jqwik, tlc, apalache, quint, dafny, kani, aiken, fastcheck or proptest. By default it is recognised. */
    @Parameter(property = "fluxpoint.tool")
    private @Nullable String tool;

    /** The tool's exit code. With 0, an ITF trace is no failure. */
    @Parameter(property = "fluxpoint.exit")
    private @Nullable Integer exit;

    @Override
    void work(Bench bench) {
        String file = given(from);
        if (file == null) {
            new Clerk(bench).ingest();
        } else {
            new Clerk(bench)
                    .ingest(located(file), given(tool), exit == null ? OptionalInt.empty() : OptionalInt.of(exit));
        }
    }
}

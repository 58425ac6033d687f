package dev.fluxpoint.lang;

import dev.fluxpoint.ratchet.CannotCheck;

/** A CI file that is no YAML. Whoever edits it is told to mend it; in a past commit it is a pipeline that ran nothing. */
public final class BrokenPipeline extends CannotCheck {
    public final int line;

    public BrokenPipeline(String path, int line, String problem, Throwable cause) {
        super(path + ":" + line + ": this is not valid YAML: " + problem + ".", cause);
        this.line = line;
    }
}

package dev.fluxpoint.readiness.drill;

import java.io.File;
import java.util.List;

/** A user's command line, as the arguments that have the platform's shell run it. */
public final class ShellLine {
    private ShellLine() {}

    public static List<String> of(String command) {
        return File.separatorChar == '/' ? List.of("/bin/sh", "-c", command) : List.of("cmd", "/c", command);
    }
}

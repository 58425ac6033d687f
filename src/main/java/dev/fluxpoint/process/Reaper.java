package dev.fluxpoint.process;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ends process groups, which Java cannot signal. It is one shell for the whole JVM, in a session of its own. When the JVM
 * dies in any way its input closes, and it ends the groups that are left.
 */
final class Reaper {
    private static final String SCRIPT = """
            while read -r order id; do
              if [ $order = watch ]; then live="$live $id "; continue; fi
              kill -s KILL -- -$id
              live="${live%% $id *}${live#* $id }"
              echo
            done
            for id in $live; do kill -s KILL -- -$id; done
            """;

    private static @Nullable Reaper current;

    private final Process shell;

    private Reaper() throws IOException {
        List<String> command = new ArrayList<>(Job.detaching());
        command.addAll(List.of("/bin/sh", "-c", SCRIPT));
        shell = new ProcessBuilder(command)
                .directory(new File("/"))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    static synchronized Reaper get() throws IOException {
        if (current == null || !current.shell.isAlive()) {
            current = new Reaper();
        }
        return current;
    }

    synchronized void watch(long group) throws IOException {
        shell.getOutputStream().write(("watch " + group + "\n").getBytes(StandardCharsets.US_ASCII));
        shell.getOutputStream().flush();
    }

    /** Waits until the signal is sent, and says whether it was. */
    synchronized boolean end(long group) {
        try {
            shell.getOutputStream().write(("end " + group + "\n").getBytes(StandardCharsets.US_ASCII));
            shell.getOutputStream().flush();
            return shell.getInputStream().read() >= 0;
        } catch (IOException gone) {
            return false;
        }
    }
}

package dev.fluxpoint.report;

import dev.fluxpoint.guard.Outcome;
import java.util.ArrayList;
import java.util.List;

/** An outcome as the workflow commands of GitHub Actions. */
final class Annotations {
    private Annotations() {}

    /** GitHub shows the first ten of each level in a step, so an error of the run itself comes first. */
    static List<String> of(Outcome outcome, List<Remark> remarks) {
        List<String> commands = new ArrayList<>();
        for (String error : outcome.errors()) {
            commands.add("::error title=fluxpoint could not check::" + data(Printable.forLog(error)));
        }
        for (Remark remark : remarks) {
            commands.add("::" + remark.level("error", "warning", "notice")
                    + " file=" + property(remark.path())
                    + ",line=" + remark.line()
                    + ",title="
                    + property("fluxpoint " + remark.finding().rule().id())
                    + "::" + data(remark.text()));
        }
        for (String notice : outcome.notices()) {
            commands.add("::notice title=fluxpoint::" + data(Printable.forLog(notice)));
        }
        return commands;
    }

    private static String data(String printable) {
        return printable.replace("%", "%25").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(Printable.forLog(text)).replace(":", "%3A").replace(",", "%2C");
    }
}

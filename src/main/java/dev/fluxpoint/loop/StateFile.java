package dev.fluxpoint.loop;

import dev.fluxpoint.readiness.files.Text;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The journal as a person reads it. The loop never reads this back. */
final class StateFile {
    static final String NAME = "loop-state.md";

    private StateFile() {}

    static byte[] render(Journal journal) {
        List<String> lines = new ArrayList<>(List.of(
                "# Loop State",
                "",
                field("Program", journal.name),
                field("Started", journal.started),
                field("Status", Text.id(journal.status)),
                "",
                "---"));
        int number = 0;
        for (Round round : journal.rounds) {
            lines.addAll(List.of(
                    "",
                    "## Iteration " + ++number,
                    "",
                    field("Status", round.status().word()),
                    field("Score", Integer.toString(round.score())),
                    field("Producer summary", round.summary()),
                    "**Evaluator feedback**:"));
            round.remarks().forEach(remark -> lines.add("- " + remark.line()));
            lines.add(field("Next action", round.next()));
        }
        if (journal.status.isFinal()) {
            lines.addAll(List.of(
                    "",
                    "## Summary",
                    "",
                    field("Final status", Text.id(journal.status)),
                    field("Final score", journal.last().map(Round::score).orElse(0) + "/100"),
                    field("Iterations used", journal.rounds.size() + " of " + journal.limit),
                    field("What was achieved", achieved(journal))));
        }
        if (journal.status == Journal.Status.EXHAUSTED) {
            lines.add(field("What remains", journal.remains));
        }
        return (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    /** A producer's word counts only for a round that passed. */
    private static String achieved(Journal journal) {
        if (journal.status == Journal.Status.COMPLETED) {
            return journal.last().orElseThrow().summary();
        }
        if (journal.first.equals(journal.current)) {
            return "No change was kept.";
        }
        List<String> met = journal.last().filter(round -> round.checkpoint().equals(journal.current)).stream()
                .flatMap(round -> round.remarks().stream())
                .filter(remark -> remark.tag() == Remark.Tag.PASS)
                .map(Remark::subject)
                .toList();
        return "Unfinished work is kept in the working folder."
                + (met.isEmpty() ? "" : " Met: " + String.join("; ", met));
    }

    private static String field(String label, String value) {
        String line = Prose.line(value);
        return "**" + label + "**: " + (line.isEmpty() ? "None." : line);
    }
}

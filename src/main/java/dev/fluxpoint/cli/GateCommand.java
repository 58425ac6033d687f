package dev.fluxpoint.cli;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import dev.fluxpoint.readiness.gate.GateRuling;
import dev.fluxpoint.store.Spelling;
import java.io.File;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "fluxpoint gate",
        description = ReadinessVerbs.GATE,
        exitCodeOnInvalidInput = 1,
        footer = "Exit code 0: allowed. 2: escalate to a person. 1: an error.")
final class GateCommand extends LoopCommand {
    @CommandLine.Parameters(paramLabel = "check", description = "The one operation.")
    String operation = "";

    @CommandLine.Option(
            names = "--action",
            required = true,
            paramLabel = "ACTION",
            description = "commit, merge or auto-merge.")
    String action = "";

    @CommandLine.Option(
            names = "--paths",
            required = true,
            paramLabel = "A,B",
            description = "The changed paths, from the root, parted by commas or line breaks.")
    List<String> lists = new ArrayList<>();

    @CommandLine.Option(names = "--gate-file", paramLabel = "FILE", description = "The policy; by default gate.yaml.")
    String file = GatePolicy.FILE;

    @Override
    int perform(Console console, Clock clock) {
        if (!operation.equals("check")) {
            throw new CannotCheck(Spelling.unknown("operation", operation, List.of("check")));
        }
        GatePolicy.Action chosen = Text.choice(GatePolicy.Action.class, "action", action);
        List<String> paths = lists.stream()
                .flatMap(list -> Stream.of(list.replace(File.separatorChar, '/').split("[,\n]", -1)))
                .map(Text::trim)
                .filter(path -> !path.isEmpty())
                .toList();
        if (paths.isEmpty()) {
            throw new CannotCheck("--paths names no path. Give the changed ones, parted by commas.");
        }
        String cure = "Name the policy with --gate-file, or write a starter with `fluxpoint audit --auto-fix`.";
        GatePolicy policy =
                GatePolicy.parse(file, Folder.readNamed(console.directory().resolve(file), cure));
        print(console.err(), policy.warnings());
        GateRuling ruling = policy.check(chosen, paths);
        answer(console, ruling.json(), List.of(ruling.line()));
        return ruling.allowed() ? 0 : 2;
    }
}

package dev.fluxpoint.cli;

import dev.fluxpoint.loop.Ending;
import dev.fluxpoint.loop.Loop;
import dev.fluxpoint.loop.Options;
import dev.fluxpoint.loop.ProgramFiles;
import dev.fluxpoint.loop.Starter;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.store.Spelling;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "fluxpoint loop",
        description = LoopVerbs.LOOP,
        customSynopsis = {
            "fluxpoint loop [run|continue|validate] [PROGRAM] [OPTIONS]",
            "       fluxpoint loop init [DIR] [--type TYPE]"
        },
        sortOptions = false,
        exitCodeOnInvalidInput = 2,
        footer = "Exit code 0: completed. 1: exhausted or paused. 2: could not run.")
final class LoopRunCommand extends LoopCommand {
    private static final List<String> ACTIONS = List.of("run", "continue", "validate", "init");

    @CommandLine.Parameters(arity = "0..2", paramLabel = "PROGRAM", description = "Default: specs/program.md.")
    List<String> operands = new ArrayList<>();

    @CommandLine.Option(names = "--root", paramLabel = "DIR", description = "The working folder. Default: this one.")
    String root = "";

    @CommandLine.Option(names = "--agent", paramLabel = "NAME", description = "claude (the default) or codex.")
    @Nullable
    String agent;

    @CommandLine.Option(names = "--producer-cmd", paramLabel = "COMMAND", description = "A shell command as producer.")
    @Nullable
    String producerCmd;

    @CommandLine.Option(
            names = "--evaluator-cmd",
            paramLabel = "COMMAND",
            description = "A shell command as evaluator.")
    @Nullable
    String evaluatorCmd;

    @CommandLine.Option(names = "--model", paramLabel = "NAME", description = "The model of both roles.")
    @Nullable
    String model;

    @CommandLine.Option(names = "--effort", paramLabel = "LEVEL", description = "Their reasoning effort.")
    @Nullable
    String effort;

    @CommandLine.Option(
            names = "--token-budget",
            paramLabel = "COUNT",
            description = "Start no round beyond these tokens.")
    @Nullable
    Long tokenBudget;

    @CommandLine.Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "For one run of an agent. Default: 3600.")
    @Nullable
    Long timeout;

    @CommandLine.Option(names = "--verify-timeout", paramLabel = "SECONDS", description = "For verify. Default: 3600.")
    @Nullable
    Long verifyTimeout;

    @CommandLine.Option(
            names = "--max-pause",
            paramLabel = "SECONDS",
            description = "How long to wait for a usage limit to pass. Default: 21600.")
    @Nullable
    Long maxPause;

    @CommandLine.Option(names = "--restart", description = "Give up an unfinished loop, and start from today's files.")
    boolean restart;

    @CommandLine.Option(
            names = "--type",
            paramLabel = "TYPE",
            description = "For init: build, research, content, experiment or refactor.")
    @Nullable
    String type;

    @Override
    int perform(Console console, Clock clock) {
        try {
            return act(console);
        } catch (CannotCheck e) {
            String message = String.valueOf(e.getMessage());
            print(console.err(), message.lines().toList());
            answer(console, Json.object().put("status", "error").put("message", message), List.of());
            return Ending.Cause.ERROR.exitCode;
        }
    }

    private int act(Console console) {
        boolean spelt = !operands.isEmpty() && ACTIONS.contains(operands.get(0));
        String action = spelt ? operands.get(0) : "run";
        List<String> rest = operands.subList(spelt ? 1 : 0, operands.size());
        Path folder = console.directory().resolve(root);
        Path named = rest.isEmpty() ? null : folder.resolve(rest.get(0));
        if (rest.size() > 1
                || (!spelt
                        && named != null
                        && !Files.exists(named)
                        && rest.get(0).matches("\\w+"))) {
            throw new CannotCheck(spelt ? "Name one program." : Spelling.unknown("action", rest.get(0), ACTIONS));
        }
        if ((type != null && !action.equals("init")) || (restart && !action.equals("run"))) {
            throw new CannotCheck("--type belongs to `loop init` alone, and --restart to starting a loop.");
        }
        if (action.equals("init") || action.equals("validate")) {
            List<String> lines = action.equals("init")
                    ? Starter.write(named == null ? folder : named, type == null ? "build" : type)
                    : ProgramFiles.validate(folder, named);
            answer(console, Json.object().put("status", "ok").put("message", String.join("\n", lines)), lines);
            return 0;
        }
        Options options = new Options(
                agent, producerCmd, evaluatorCmd, model, effort, tokenBudget, timeout, verifyTimeout, maxPause);
        PrintWriter progress = json ? console.err() : console.out();
        Loop loop = new Loop(folder, console.environment(), line -> print(progress, List.of(line)));
        Ending ending = action.equals("continue") ? loop.resume(named, options) : loop.start(named, options, restart);
        print(ending.cause() == Ending.Cause.ERROR ? console.err() : progress, List.of(ending.message()));
        answer(console, ending.json(), List.of());
        return ending.cause().exitCode;
    }
}

package dev.fluxpoint.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.workflow.Flag;
import dev.fluxpoint.workflow.Order;
import dev.fluxpoint.workflow.Workflows;
import java.nio.file.InvalidPathException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** {@code fluxpoint workflow}: JSON on stdout, all else on stderr. */
record WorkflowCommand(Console console) implements Workflows.Audience {
    int run(List<String> words) {
        CommandLine line = new CommandLine(grammar()).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
        try {
            ParseResult parsed = line.parseArgs(words.toArray(String[]::new));
            if (parsed.isUsageHelpRequested()) {
                line.usage(console.out());
                return 0;
            }
            Optional<String> failure = new Workflows(order(parsed), this).perform();
            failure.ifPresent(this::remark);
            return (failure.isEmpty() ? Verdict.PASS : Verdict.FAIL).exitCode();
        } catch (ParameterException e) {
            remark(e.getMessage() + ". See `fluxpoint help workflow`.");
        } catch (CannotCheck | InvalidPathException e) {
            remark(String.valueOf(e.getMessage()));
        }
        return Verdict.ERROR.exitCode();
    }

    @Override
    public void answer(JsonNode json) {
        console.out().print(Json.render(json));
        console.out().flush();
    }

    @Override
    public void remark(String text) {
        LoopCommand.print(console.err(), text.lines().toList());
    }

    @Override
    public void event(JsonNode event) {
        console.err().println(event);
        console.err().flush();
    }

    private Order order(ParseResult parsed) {
        Map<Flag, String> flags = new EnumMap<>(Flag.class);
        for (Flag flag : Flag.values()) {
            if (parsed.hasMatchedOption(flag.spelling())) {
                flags.put(
                        flag,
                        String.valueOf(parsed.matchedOption(flag.spelling()).<Object>getValue()));
            }
            if (parsed.hasMatchedOption(negated(flag))) {
                flags.put(flag, "false");
            }
        }
        return new Order(
                parsed.matchedPositionalValue(0, List.of()), flags, console.directory(), console.environment());
    }

    private static CommandSpec grammar() {
        CommandSpec spec = CommandSpec.create().name("fluxpoint workflow");
        spec.usageMessage()
                .description(WorkflowVerbs.SUMMARY)
                .customSynopsis(
                        "fluxpoint workflow [OPTIONS] TASK | JSON | FILE | @NAME",
                        "       fluxpoint workflow status | resume [ID]",
                        "       fluxpoint workflow list | show | save | update | delete [NAME]",
                        "       fluxpoint workflow ui")
                .sortOptions(false)
                .longOptionsMaxWidth(30)
                .footer(
                        "A switch is turned off by --no-, as in --no-ui.",
                        "Exit code 0: completed. 1: not completed. 2: bad input. 130: cancelled.");
        spec.addPositional(PositionalParamSpec.builder()
                .index("0..*")
                .type(List.class)
                .auxiliaryTypes(String.class)
                .hidden(true)
                .build());
        for (Flag flag : Flag.values()) {
            OptionSpec.Builder option = OptionSpec.builder(flag.spelling()).description(flag.description());
            if (flag.operand().isEmpty()) {
                spec.addOption(option.type(boolean.class)
                        .arity("0..1")
                        .paramLabel("BOOL")
                        .build());
                spec.addOption(OptionSpec.builder(negated(flag)).hidden(true).build());
            } else {
                spec.addOption(
                        option.type(String.class).paramLabel(flag.operand()).build());
            }
        }
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    private static String negated(Flag flag) {
        return flag.spelling().replaceFirst("--", "--no-");
    }
}

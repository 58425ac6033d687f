package dev.fluxpoint.cli;

import dev.fluxpoint.guard.Outcome;
import java.io.PrintWriter;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The full grammar of the command line, with its help and its errors. */
final class Usage {
    private Usage() {}

    static int run(Verb verb, List<String> words, Console console) {
        CommandLine line = parser(verb);
        ParseResult result;
        try {
            result = line.parseArgs(words.toArray(new String[0]));
        } catch (ParameterException e) {
            Outcome wrong = Outcome.error(e.getMessage() + ". See `fluxpoint help " + verb.name() + "`.");
            return Call.print(console, words.contains(Option.JSON.flag), wrong);
        }
        if (result.isUsageHelpRequested()) {
            line.usage(console.out());
            return 0;
        }
        return verb.action().applyAsInt(new Call(options(verb, result), console));
    }

    static void overview(PrintWriter stream) {
        CommandSpec spec = CommandSpec.create().name("fluxpoint");
        spec.usageMessage()
                .customSynopsis("fluxpoint COMMAND [OPTIONS] | help [COMMAND] | --version")
                .description("Fails when a change weakens what checks it.")
                .footer("Exit code 0: nothing lost. 1: a regression or a refused loss. 2: not checked.");
        Verbs.ALL.forEach(verb -> spec.addSubcommand(verb.name(), spec(verb)));
        new CommandLine(spec).usage(stream);
    }

    static CommandLine parser(Verb verb) {
        return new CommandLine(spec(verb).name("fluxpoint " + verb.name())).setExpandAtFiles(false);
    }

    static Map<Option, List<String>> options(Verb verb, ParseResult result) {
        Map<Option, List<String>> options = new EnumMap<>(Option.class);
        for (Option option : verb.options()) {
            if (result.hasMatchedOption(option.flag)) {
                options.put(
                        option,
                        option.takesValue()
                                ? List.copyOf(result.matchedOption(option.flag).stringValues())
                                : List.of());
            }
        }
        return options;
    }

    private static CommandSpec spec(Verb verb) {
        CommandSpec spec = CommandSpec.create().name(verb.name());
        spec.usageMessage().description(verb.summary()).sortOptions(false).sortSynopsis(false);
        verb.options().forEach(option -> spec.addOption(spec(option)));
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    private static OptionSpec spec(Option option) {
        OptionSpec.Builder builder =
                OptionSpec.builder(option.flag).description(option.description).hidden(option.description.isEmpty());
        if (!option.takesValue()) {
            return builder.type(boolean.class).arity("0").build();
        }
        return builder.paramLabel(option.label)
                .type(option.repeats() ? String[].class : String.class)
                .arity("1")
                .build();
    }
}

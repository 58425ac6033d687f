package dev.fluxpoint.cli;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.hook.Doctor;
import dev.fluxpoint.hook.HostSettings;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The commands that serve an agent's hooks, install them and try them. */
final class HookVerbs {
    static final List<Verb> ALL = List.of(Verb.withGrammar(
            "hook", "Hold Claude Code or Codex to the gate: prompt, stop, edit, install, doctor.", HookVerbs::run));

    private HookVerbs() {}

    private static int run(List<String> words, Console console) {

        CommandLine line = new CommandLine(grammar()).setExpandAtFiles(false);
        try {
            ParseResult result = line.parseArgs(words.toArray(String[]::new));
            ParseResult chosen = result.subcommand();
            if (chosen == null || chosen.isUsageHelpRequested()) {
                (chosen == null ? line : chosen.commandSpec().commandLine())
                        .usage(words.isEmpty() ? console.err() : console.out());
                return words.isEmpty() ? Verdict.ERROR.exitCode() : 0;
            }
            return manage(chosen, console);
        } catch (ParameterException e) {
            return Call.print(console, false, Outcome.error(e.getMessage() + ". See `fluxpoint help hook`."));
        } catch (CannotCheck e) {
            return Call.print(console, false, Outcome.error(String.valueOf(e.getMessage())));
        }
    }

    private static int manage(ParseResult chosen, Console console) {
        Path root = chosen.hasMatchedOption("--root")
                ? console.directory().resolve(chosen.matchedOptionValue("--root", ""))
                : Root.around(console.directory());
        String host = chosen.matchedOptionValue("--host", "").toLowerCase(Locale.ROOT);
        Path real = new Disk(root).root();
        if (chosen.commandSpec().name().equals("doctor")) {
            boolean well = new Doctor(console.environment(), console.out()::println)
                    .examine(host.isEmpty() ? null : host, real, program());
            return (well ? Verdict.PASS : Verdict.FAIL).exitCode();
        }
        HostSettings.of(host, chosen.matchedOptionValue("--scope", "project"), real, console.environment())
                .install(chosen.matchedOptionValue("--command", program()), chosen.hasMatchedOption("--edit"))
                .forEach(console.out()::println);
        return 0;
    }

    private static CommandSpec grammar() {
        CommandSpec spec = command(
                "fluxpoint hook", "Holds Claude Code or Codex to the gate, in threads that ask for it with [loop].");
        OptionSpec.Builder root = option("--root", "DIR", Option.ROOT.description);
        OptionSpec.Builder timeout =
                option("--timeout", "SECONDS", "The host's time limit for this hook. Default: the host's own.");
        OptionSpec.Builder host = option("--host", "claude|codex", "Whose settings.");
        spec.addSubcommand(
                "prompt", command("prompt", "For UserPromptSubmit: record the goal, and add a brief.", timeout));
        spec.addSubcommand("stop", command("stop", "For Stop: ratchet, verify and review.", timeout));
        spec.addSubcommand("edit", command("edit", "For PostToolUse: report a weakening at once.", timeout));
        spec.addSubcommand("doctor", command("doctor", "Prove that a seeded cheat is blocked.", host, root));
        return spec.addSubcommand(
                "install",
                command(
                        "install",
                        "Merge the hooks into the host's settings.",
                        host.required(true),
                        root,
                        option("--scope", "project|local|user", "Which settings. Default: project."),
                        option(
                                "--command",
                                "TEXT",
                                "How the host is to start fluxpoint. Default: as it was started now."),
                        OptionSpec.builder("--edit").description("Also install the edit hook.")));
    }

    private static CommandSpec command(String name, String summary, OptionSpec.Builder... options) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage().description(summary);
        Stream.of(options).forEach(option -> spec.addOption(option.build()));
        return spec.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    }

    private static OptionSpec.Builder option(String flag, String label, String description) {
        return OptionSpec.builder(flag).paramLabel(label).type(String.class).description(description);
    }

    /** A command line that starts this program again. The JVM's own warnings must stay off stdout. */
    private static String program() {
        String launcher = System.getProperty("fluxpoint.launcher");
        if (launcher != null) {
            return quoted(launcher);
        }
        String classes = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        return quoted(Path.of(System.getProperty("java.home"), "bin", "java").toString())
                + " -Xlog:disable -XX:TieredStopAtLevel=1 --enable-native-access=ALL-UNNAMED -cp " + quoted(classes)
                + " " + Main.class.getName();
    }

    private static String quoted(String word) {
        if (File.separatorChar != '/') {
            return '"' + word + '"';
        }
        return word.matches("[\\w/.:+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}

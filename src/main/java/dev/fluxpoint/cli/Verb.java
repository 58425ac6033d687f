package dev.fluxpoint.cli;

import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One command.
 *
 * @param action gives the exit code
 * @param grammar when not null, parses the words after the command's name itself, help included, and gives the exit code
 */
record Verb(
        String name,
        String summary,
        List<Option> options,
        ToIntFunction<Call> action,
        @Nullable ToIntBiFunction<List<String>, Console> grammar) {
    Verb(String name, String summary, List<Option> options, ToIntFunction<Call> action) {
        this(name, summary, options, action, null);
    }

    /** A command with subcommands, operands or another tool's flags. */
    static Verb withGrammar(String name, String summary, ToIntBiFunction<List<String>, Console> grammar) {
        return new Verb(name, summary, List.of(), call -> grammar.applyAsInt(List.of(), call.console()), grammar);
    }
}

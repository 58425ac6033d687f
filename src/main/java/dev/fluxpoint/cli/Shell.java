package dev.fluxpoint.cli;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.setup.Version;
import dev.fluxpoint.store.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntBiFunction;

/** Picks the command, and turns whatever goes wrong into exit code 2. */
final class Shell {

    private Shell() {}

    static int run(Console console, String... arguments) {
        List<String> words = List.of(arguments);
        boolean json = words.contains(Option.JSON.flag);
        try {
            return dispatch(console, words);
        } catch (OutOfMemoryError e) {
            String cure = "Java ran out of memory. Give it more, as with FLUXPOINT_OPTS=-Xmx2g.";
            return Call.print(console, json, Outcome.error(cure));
        } catch (RuntimeException | Error e) {
            e.printStackTrace(console.err());
            return Call.print(console, json, Outcome.error("fluxpoint failed: " + e + ". Please report it."));
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    private static int dispatch(Console console, List<String> words) {
        if (words.isEmpty()) {
            Usage.overview(console.err());
            return Verdict.ERROR.exitCode();
        }
        String name = words.get(0);
        List<String> rest = words.subList(1, words.size());
        if (name.equals("hook") && HookCall.is(rest)) {
            return HookCall.serve(rest, System.in, console);
        }
        if (name.equals("--version") || name.equals("-V")) {
            console.out().println("fluxpoint " + Version.get());
            return 0;
        }
        if (List.of("help", "--help", "-h").contains(name)) {
            if (rest.isEmpty() || rest.get(0).equals("help")) {
                Usage.overview(console.out());
                return 0;
            }
            return dispatch(console, List.of(rest.get(0), "--help"));
        }
        Optional<Verb> verb =
                Verbs.ALL.stream().filter(v -> v.name().equals(name)).findFirst();
        if (verb.isEmpty()) {
            List<String> names = Verbs.ALL.stream().map(Verb::name).toList();
            Outcome unknown = Outcome.error(Spelling.unknown("command", name, names) + " See `fluxpoint help`.");
            return Call.print(console, words.contains(Option.JSON.flag), unknown);
        }
        ToIntBiFunction<List<String>, Console> grammar = verb.get().grammar();
        if (grammar != null) {
            return grammar.applyAsInt(rest, console);
        }
        Optional<Map<Option, List<String>>> plain = PlainOptions.parse(verb.get(), rest);
        return plain.isPresent()
                ? verb.get().action().applyAsInt(new Call(plain.get(), console))
                : Usage.run(verb.get(), rest, console);
    }
}

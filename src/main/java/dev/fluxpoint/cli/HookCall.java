package dev.fluxpoint.cli;

import dev.fluxpoint.hook.Hooks;
import java.io.InputStream;
import java.util.List;

/** A host's call of a hook. It loads no other command, and always exits with 0, since 2 would block the host. */
final class HookCall {
    private HookCall() {}

    /** Whether these words, which follow {@code hook}, are such a call. */
    static boolean is(List<String> words) {
        return !words.isEmpty()
                && Hooks.EVENTS.containsKey(words.get(0))
                && !words.contains("--help")
                && !words.contains("-h");
    }

    static int serve(List<String> words, InputStream input, Console console) {
        String hook = words.get(0);
        String options = String.join("=", words.subList(1, words.size()));
        boolean valid = options.isEmpty() || options.matches("--timeout=\\d{1,6}");
        int seconds = valid && !options.isEmpty() ? Integer.parseInt(options.substring("--timeout=".length())) : 0;
        console.out()
                .println(
                        valid
                                ? Hooks.answer(hook, input, seconds, console.environment())
                                : Hooks.failed(hook, "its only option is --timeout SECONDS"));
        console.out().flush();
        return 0;
    }
}

package dev.fluxpoint.fuzz;

import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One reader under test.
 *
 * @param campaign those of one campaign share a run of the fuzzer, and a dictionary
 * @param packages where its code lies; the dictionary is taken from there
 * @param cases a pattern for the names of the files of labelled cases that seed it
 */
record Target(String name, String campaign, List<String> packages, String cases, Reader reader) {
    private static final Pattern FAULT = Pattern.compile("^fluxpoint failed|fault in fluxpoint\\.$");

    /** Gives a line for each thing that it found. The folder is empty, and its own. */
    interface Reader {
        List<String> read(Input input, Path folder) throws IOException;
    }

    /** What was found, or else why the input was refused. */
    record Answer(List<String> found, String refusal) {}

    /** The property: a result, or a refusal that names a file of the input or one that it lacks. Anything else is thrown. */
    Answer answer(Input input, Path folder) throws IOException {
        try {
            return new Answer(reader.read(input, folder), "");
        } catch (CannotCheck refusal) {
            String message = refusal.getMessage();
            if (FAULT.matcher(message).find() || refusal.getCause() instanceof StackOverflowError) {
                throw new AssertionError("A fault, not a refusal: " + message, refusal.getCause());
            }
            if (!message.contains(" is missing. ")
                    && Stream.concat(input.before().keySet().stream(), input.after().keySet().stream())
                            .noneMatch(message::contains)) {
                throw new AssertionError("The refusal names no file: " + message, refusal);
            }
            return new Answer(List.of(), message);
        }
    }
}

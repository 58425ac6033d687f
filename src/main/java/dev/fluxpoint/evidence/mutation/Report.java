package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What one report file says, by source file. It keeps a few words for each mutant, however large the file. */
final class Report {
    private static final long MAX_BYTES = 1L << 30;
    private static final int LONGEST_DESCRIPTION = 160;
    private static final Pattern BLANKS = Pattern.compile("\\s+");

    /** For messages. */
    final String name;

    final Path file;
    final Tool tool;
    /** When it was written, in milliseconds since the epoch. */
    final long time;

    final long size;
    final Map<String, Entry> entries = new TreeMap<>();
    /** The digests of the test files whose text the report holds. */
    final Map<String, String> testTexts = new HashMap<>();

    private final Map<String, String> words = new HashMap<>();

    /** What it says of one source file. */
    static final class Entry {
        final ArrayList<Sighting> mutants = new ArrayList<>();
        /** Paths of test files, or names that start with that of a test class. */
        final Set<String> killers = new HashSet<>();
        /** The text that was mutated, when the report holds it. */
        @Nullable
        String source;

        void release() {
            mutants.clear();
            mutants.trimToSize();
        }
    }

    Report(String name, Path file, Tool tool) throws IOException {
        this.name = name;
        this.file = file;
        this.tool = tool;
        this.time = Files.getLastModifiedTime(file).toMillis();
        this.size = requireSmall(name, file);
    }

    private Report(Report whole) {
        this.name = whole.name;
        this.file = whole.file;
        this.tool = whole.tool;
        this.time = whole.time;
        this.size = whole.size;
        testTexts.putAll(whole.testTexts);
    }

    /** The same without its entries, to be given those of one project. */
    Report emptied() {
        return new Report(this);
    }

    static long requireSmall(String name, Path file) throws IOException {
        long size = Files.size(file);
        if (size > MAX_BYTES) {
            throw new CannotCheck(name + " is over the limit of 1 GiB for a report. Split the run into shards.");
        }
        return size;
    }

    /** A digest of a whole text, whatever its line ends. */
    static String digest(String text) {
        return Digest.of(text.replace("\uFEFF", "").replace("\r\n", "\n"));
    }

    Entry entry(String path) {
        return entries.computeIfAbsent(path, key -> new Entry());
    }

    /** One copy of a word that many mutants use. */
    String shared(String word) {
        return words.computeIfAbsent(word, key -> key);
    }

    /** Short and on one line; that of a killed mutant is never shown. */
    String described(State state, String description) {
        if (state == State.KILLED) {
            return "";
        }
        String line = BLANKS.matcher(description.strip()).replaceAll(" ");
        return shared(
                line.codePointCount(0, line.length()) <= LONGEST_DESCRIPTION
                        ? line
                        : line.substring(0, line.offsetByCodePoints(0, LONGEST_DESCRIPTION)) + "...");
    }

    CannotCheck refused(String why) {
        return new CannotCheck(name + " " + why + ". " + tool.cure + ", or delete the report.");
    }

    CannotCheck unfinished(String status) {
        return refused("is of a run that did not finish: a mutant is " + status);
    }

    CannotCheck unknown(String status) {
        return refused("gives a mutant the unknown status `" + status + "`");
    }
}

package dev.fluxpoint.repo;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A path under the root, as git's index or a commit has it.
 *
 * @param tag of an index entry: H if git watches the file, and S if it is told to skip it
 */
record Entry(String path, Mode mode, String id, char tag) {
    enum Mode {
        FILE,
        LINK,
        /** A submodule, or nothing. */
        OTHER;

        private static Mode at(String text, int start) {
            return text.startsWith("100", start) ? FILE : text.startsWith("120", start) ? LINK : OTHER;
        }
    }

    /** Each is written "TAG MODE ID STAGE<tab>PATH". */
    static List<Entry> ofIndex(Git git) {
        String text = git.output("ls-files", "-z", "-s", "-v");
        List<Entry> entries = new ArrayList<>();
        int width = text.indexOf('\t');
        for (int start = 0; start < text.length(); ) {
            int tab = start + width;
            int end = text.indexOf('\0', tab);
            entries.add(new Entry(
                    text.substring(tab + 1, end),
                    Mode.at(text, start + 2),
                    text.substring(start + 9, tab - 2),
                    text.charAt(start)));
            start = end + 1;
        }
        return entries;
    }

    /** Each is written "MODE TYPE ID<tab>PATH". */
    static List<Entry> ofCommit(Git git, String commit) {
        List<Entry> entries = new ArrayList<>();
        for (String line : Git.entries(git.output("ls-tree", "-r", "-z", commit))) {
            int tab = line.indexOf('\t');
            entries.add(new Entry(
                    line.substring(tab + 1), Mode.at(line, 0), line.substring(line.indexOf(' ', 7) + 1, tab), ' '));
        }
        return entries;
    }

    /**
     * The same from the index, of which git names only what differs: ":MODE MODE ID ID STATUS" and then the path, the
     * commit's side first. It takes the index's word for which folders are unchanged.
     */
    static List<Entry> ofCommit(Git git, String commit, Supplier<List<Entry>> index) {
        List<String> fields = Git.entries(git.output(
                "diff-index",
                "--cached",
                "--raw",
                "-r",
                "-z",
                "--no-abbrev",
                "--no-renames",
                "--ita-visible-in-index",
                "--relative",
                commit,
                "--",
                "."));
        List<Entry> entries = new ArrayList<>();
        Set<String> differing = new HashSet<>();
        for (int i = 0; i < fields.size(); i += 2) {
            String sides = fields.get(i);
            String path = fields.get(i + 1);
            entries.add(new Entry(path, Mode.at(sides, 1), sides.substring(15, sides.indexOf(' ', 15)), ' '));
            differing.add(path);
        }
        if (differing.isEmpty()) {
            return index.get();
        }
        for (Entry entry : index.get()) {
            if (!differing.contains(entry.path)) {
                entries.add(entry);
            }
        }
        return entries;
    }
}

package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Optional;

/**
 * What one run of a tool covers.
 *
 * @param folder from the root: empty, or ending in a slash
 */
record Project(Tool tool, String folder) implements Comparable<Project> {
    static final String KIND = "project";

    /** The project that a recorded group belongs to. */
    static Project of(List<Fact> group) {
        String[] words = group.get(0).text().split(" ", 2);
        Optional<Tool> tool =
                Tool.of(words[0]).filter(known -> group.get(0).kind().equals(KIND));
        return new Project(tool.orElseThrow(() -> Measured.damaged(group.get(0))), words.length > 1 ? words[1] : "");
    }

    Fact fact() {
        return new Fact(KIND, (tool.id + " " + folder).strip(), 0);
    }

    /** A path under its folder, from there. */
    String local(String path) {
        return path.startsWith(folder) ? path.substring(folder.length()) : path;
    }

    @Override
    public int compareTo(Project other) {
        return tool == other.tool ? folder.compareTo(other.folder) : tool.compareTo(other.tool);
    }

    @Override
    public String toString() {
        return tool.title + (folder.isEmpty() ? "" : " in " + folder);
    }
}

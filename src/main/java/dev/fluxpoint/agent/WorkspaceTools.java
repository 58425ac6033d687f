package dev.fluxpoint.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Git;
import dev.fluxpoint.repo.Repository;
import dev.fluxpoint.repo.Tree;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tools that a model behind the API is given. They only read, and only files that fluxpoint sees in the workspace. */
final class WorkspaceTools {
    private static final int MOST_FILES = 500;
    private static final int MOST_CHARS = 60_000;
    private static final int MOST_HITS = 200;
    private static final int LONGEST_HIT = 300;

    private final Path root;
    private final Map<String, String> environment;
    private final Tree tree;

    WorkspaceTools(Repository repository, Map<String, String> environment) {
        this.root = repository.disk().root();
        this.environment = environment;
        this.tree = repository.workTree(false);
    }

    static ArrayNode definitions() {
        ArrayNode tools = Schemas.JSON.createArrayNode();
        define(
                tools,
                "list_files",
                "Lists the files under a folder of the workspace; an empty path lists all.",
                "path");
        define(tools, "read_file", "Reads a text file of the workspace.", "path");
        define(tools, "search_text", "Finds the lines of the workspace that hold a text.", "text");
        define(tools, "git_diff", "Shows what is not yet committed under a path; an empty path shows all.", "path");
        return tools;
    }

    /**
     * Runs one tool.
     *
     * @throws CannotCheck with what the model is to be told
     */
    String call(String tool, JsonNode input) {
        return switch (tool) {
            case "list_files" -> capped(under(relative(input)), MOST_FILES);
            case "read_file" -> cut(text(relative(input)));
            case "search_text" -> search(input.path("text").asText());
            case "git_diff" -> diff(relative(input));
            default -> throw new CannotCheck("There is no tool " + tool + ".");
        };
    }

    private String relative(JsonNode input) {
        String path = input.path("path").asText().replace("\0", "");
        Path file = root.resolve(path).normalize();
        if (!file.startsWith(root)) {
            throw new CannotCheck(path + " is outside the workspace.");
        }
        return root.relativize(file).toString().replace(File.separatorChar, '/');
    }

    private Stream<String> under(String folder) {
        return tree.under(folder.isEmpty() ? "" : folder + "/").stream().filter(WorkspaceTools::isShown);
    }

    private String text(String path) {
        if (!tree.paths().contains(path) || !isShown(path)) {
            throw new CannotCheck(path + " is not a file of the workspace that may be read.");
        }
        return new Source(path, tree.read(path)).text();
    }

    private String search(String text) {
        if (text.isEmpty()) {
            throw new CannotCheck("Give a text to search for.");
        }
        Set<String> small = under("")
                .filter(path -> root.resolve(path).toFile().length() < 4 << 20)
                .collect(Collectors.toSet());
        return capped(
                new TreeSet<>(tree.search(small, Set.of(text))).stream().flatMap(path -> {
                    List<String> lines = text(path).lines().toList();
                    return IntStream.range(0, lines.size())
                            .filter(i -> lines.get(i).contains(text))
                            .mapToObj(i -> path + ":" + (i + 1) + ": "
                                    + lines.get(i)
                                            .substring(
                                                    0,
                                                    Math.min(
                                                            LONGEST_HIT,
                                                            lines.get(i).length())));
                }),
                MOST_HITS);
    }

    private String diff(String path) {
        return cut(new Git(root, environment)
                .output(
                        "diff",
                        "--no-ext-diff",
                        "--no-textconv",
                        "--no-color",
                        "HEAD",
                        "--",
                        ":(literal)" + (path.isEmpty() ? "." : path),
                        ":(exclude,glob)**/.env*"));
    }

    /** Such files hold keys. */
    private static boolean isShown(String path) {
        return !("/" + path).contains("/.env");
    }

    private static String capped(Stream<String> lines, int most) {
        List<String> first = lines.limit(most + 1L).toList();
        return first.isEmpty()
                ? "(none)"
                : String.join("\n", first.subList(0, Math.min(most, first.size())))
                        + (first.size() > most ? "\n(there are more)" : "");
    }

    private static String cut(String text) {
        return text.isEmpty()
                ? "(empty)"
                : text.length() <= MOST_CHARS ? text : text.substring(0, MOST_CHARS) + "\n(cut here)";
    }

    private static void define(ArrayNode tools, String name, String description, String key) {
        ObjectNode schema = tools.addObject()
                .put("name", name)
                .put("description", description)
                .putObject("input_schema")
                .put("type", "object");
        schema.putObject("properties").putObject(key).put("type", "string");
        schema.putArray("required").add(key);
    }
}

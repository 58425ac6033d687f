package dev.fluxpoint.workflow.script;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.store.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** Scripts that are kept under a name, in the project's, the user's or Codex's folder. The first that has a name wins. */
public final class SavedWorkflows {
    private final Map<String, Path> scopes = new LinkedHashMap<>();

    private record Saved(String slug, String scope, Path file) {}

    public SavedWorkflows(Path cwd, Map<String, String> environment) {
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        String codex = environment.getOrDefault("CODEX_HOME", "");
        scopes.put("project", cwd.resolve(".claude/workflows"));
        scopes.put("user", home.resolve(".claude/workflows"));
        scopes.put("codex", (codex.isBlank() ? home.resolve(".codex") : Path.of(codex)).resolve("ultracode/workflows"));
    }

    public Script script(String name) {
        return Script.ofFile(require(name, "").file());
    }

    /** Without their sources. One that another of its name hides is left out. */
    public ArrayNode list() {
        Map<String, Saved> first = new TreeMap<>();
        all("").forEach(saved -> first.putIfAbsent(saved.slug(), saved));
        return Interpreter.JSON
                .createArrayNode()
                .addAll(first.values().stream()
                        .map(saved -> describe(saved).<ObjectNode>without("source"))
                        .toList());
    }

    /** An empty scope stands for any, here and below. */
    public ObjectNode show(String name, String scope) {
        return describe(require(name, scope));
    }

    /** By default in the project's scope. It never overwrites. */
    public ObjectNode save(String name, String scope, Script script) {
        String where = scope.isEmpty() ? "project" : scope;
        String slug = slug(name);
        if (slug.isEmpty() || slug.length() > 100) {
            throw new CannotCheck("A workflow needs a name of letters and digits, of at most 100.");
        }
        if (all(where).anyMatch(saved -> saved.slug().equals(slug))) {
            throw new CannotCheck("There is a workflow " + slug + " already. Use `update` to replace it.");
        }
        return put(new Saved(slug, where, folder(where).resolve(slug + ".js")), script);
    }

    public ObjectNode update(String name, String scope, Script script) {
        return put(require(name, scope), script);
    }

    /** Gives what was deleted, with its source. */
    public ObjectNode delete(String name, String scope) {
        Saved saved = require(name, scope);
        ObjectNode deleted = describe(saved).put("deleted", true);
        try {
            Files.delete(saved.file());
        } catch (IOException e) {
            throw new CannotCheck(saved.file() + " cannot be deleted: " + e, e);
        }
        return deleted;
    }

    /** In one step, and never through a link. */
    static void write(Path file, String source) {
        try {
            Path fresh = Files.createDirectories(file.resolveSibling("")).resolve(UUID.randomUUID() + ".new");
            Files.move(Files.writeString(fresh, source), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new CannotCheck(file + " cannot be written: " + e, e);
        }
    }

    private static ObjectNode put(Saved saved, Script script) {
        new Script(Disk.name(saved.file()), script.source()).check();
        write(saved.file(), script.source());
        return describe(saved);
    }

    private static ObjectNode describe(Saved saved) {
        ObjectNode json = Interpreter.JSON
                .createObjectNode()
                .put("id", saved.slug())
                .put("slug", saved.slug())
                .put("scope", saved.scope())
                .put("path", saved.file().toString());
        Script script = Script.ofFile(saved.file());
        return json.put("name", script.name())
                .put("description", script.described("description").orElse(""))
                .put("source", script.source());
    }

    private Saved require(String name, String scope) {
        String slug = slug(name);
        return all(scope)
                .filter(saved -> saved.slug().equals(slug))
                .findFirst()
                .orElseThrow(() -> new CannotCheck(
                        all(scope).findAny().isEmpty()
                                ? "There is no saved workflow " + name
                                        + ", nor any other. Save one with `fluxpoint workflow save`."
                                : Spelling.unknown(
                                        "saved workflow",
                                        name,
                                        all(scope).map(Saved::slug).distinct().toList())));
    }

    private Stream<Saved> all(String scope) {
        return (scope.isEmpty() ? scopes.keySet().stream() : Stream.of(scope))
                .flatMap(each -> Stream.ofNullable(folder(each).toFile().listFiles())
                        .flatMap(Stream::of)
                        .filter(file -> file.isFile() && file.getName().endsWith(".js"))
                        .sorted()
                        .map(file -> new Saved(slug(file.getName()), each, file.toPath())));
    }

    private Path folder(String scope) {
        Path folder = scopes.get(scope);
        if (folder == null) {
            throw new CannotCheck(Spelling.unknown("scope", scope, scopes.keySet()));
        }
        return folder;
    }

    private static String slug(String name) {
        return name.replaceFirst("(\\.workflow)?\\.js$", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}_]+", "-")
                .replaceAll("^-|-$", "");
    }
}

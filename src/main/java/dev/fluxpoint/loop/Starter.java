package dev.fluxpoint.loop;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.Repository;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a program and its restrictions for a person to fill in. It never overwrites. */
public final class Starter {
    /** Where the common tools keep sources and tests. */
    private static final List<String> SOURCES =
            List.of("src", "lib", "app", "test", "tests", "validators", "theories", "proofs");

    private static final Pattern PROOF = Pattern.compile(".*\\.(lean|dfy|v|tla|thy|fst|agda)");

    private static final String PROGRAM = """
            ---
            type: %s
            iterations: 5
            completion_threshold: 90
            output: %s
            # All that the producer may change. Anything else is undone.
            scope:
            %s
            # Where an expected value or a statement may change. Nothing may be weakened anywhere.
            may-change: []
            # By default the policy's verify, else `mvn -B verify`, else `fluxpoint prove`.
            verify:
            ---

            ## Goal

            <!-- What is true when the work is done? The first line names the run. -->

            ## Context

            <!-- What the producer cannot find out for itself. -->

            ## Success Criteria

            <!-- One failed hard item fails a round. Soft items only move the score. -->

            - [ ] (hard) ...
            - [ ] (soft) ...

            ## Notes
            """;

    private static final String RESTRICTIONS = """
            # Restrictions

            ## Hard Constraints

            - %s

            ## Soft Constraints

            - The work follows the conventions of what is already there

            ## Out of Scope

            - Changes outside the scope, or under specs/
            - New dependencies that the program does not list
            - Use of the network that the program does not call for
            """;

    private Starter() {}

    /** Says what it did, file by file. */
    public static List<String> write(Path root, String type) {
        Kind kind = Text.choice(Kind.class, "type", type.strip().toLowerCase(Locale.ROOT));
        try {
            Files.createDirectories(root);
        } catch (IOException e) {
            throw new CannotCheck(root + " cannot be made (" + e + "). Name a writable folder.", e);
        }
        Folder folder = new Folder(root);
        List<String> scope = scope(folder, kind);
        String listed = scope.stream()
                .map(path -> "  - '" + path.replace("'", "''") + "'")
                .collect(Collectors.joining("\n"));
        String program = PROGRAM.formatted(Text.id(kind), scope.contains("./output/") ? "./output/" : ".", listed);
        return List.of(
                place(folder, ProgramFiles.PROGRAM, program),
                place(folder, ProgramFiles.RESTRICTIONS, RESTRICTIONS.formatted(constraint(kind))),
                "Fill in the goal and the criteria, check the scope, and run `fluxpoint loop validate`.");
    }

    private static String constraint(Kind kind) {
        return switch (kind) {
            case BUILD -> "New behaviour has tests";
            case RESEARCH -> "Each claim names a source that was read";
            case CONTENT -> "No fact is invented";
            case EXPERIMENT -> "Each number comes from a recorded run";
            case REFACTOR -> "Public interfaces stay as they are";
        };
    }

    private static String place(Folder folder, String name, String text) {
        Path file = ProgramFiles.anyCase(folder.root().resolve(ProgramFiles.FOLDER), name);
        String path = ProgramFiles.FOLDER + "/" + Disk.name(file);
        if (folder.exists(path)) {
            return "Kept " + path + ".";
        }
        folder.write(path, text.getBytes(StandardCharsets.UTF_8));
        return "Wrote " + path + ".";
    }

    /** Code is written where the sources are, and build files are left to the person. */
    private static List<String> scope(Folder folder, Kind kind) {
        Set<String> scope = new TreeSet<>();
        if (kind != Kind.RESEARCH && kind != Kind.CONTENT) {
            collect(folder, "", scope);
            boolean project = Repository.isProject(folder.root());
            if (scope.isEmpty() && (project || kind == Kind.REFACTOR)) {
                scope.add(folder.exists("pom.xml") ? "src/" : ".");
            }
        }
        if (scope.isEmpty() || kind == Kind.EXPERIMENT) {
            scope.add("./output/");
        }
        return List.copyOf(scope);
    }

    private static void collect(Folder folder, String module, Set<String> scope) {
        for (String inner : folder.folders(module)) {
            String name = inner.substring(module.length(), inner.length() - 1);
            if (name.startsWith(".")
                    || List.of("target", "build", "node_modules", ProgramFiles.FOLDER)
                            .contains(name)) {
                continue;
            }
            boolean proofs = folder.files(inner).stream().anyMatch(PROOF.asMatchPredicate());
            if (SOURCES.contains(name) || proofs || folder.exists(inner + "__init__.py")) {
                scope.add(inner);
            } else if (inner.chars().filter(c -> c == '/').count() < 5) {
                collect(folder, inner, scope);
            }
        }
        if (module.isEmpty()) {
            folder.files("").stream()
                    .filter(PROOF.asMatchPredicate())
                    .filter(file -> !file.equals("lakefile.lean"))
                    .forEach(scope::add);
        }
    }
}

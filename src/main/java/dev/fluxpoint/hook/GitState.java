package dev.fluxpoint.hook;

import dev.fluxpoint.process.Exit;
import dev.fluxpoint.repo.Git;
import java.nio.file.Path;
import java.util.Map;

/** The repository's status and last commits, for the reviewer. */
final class GitState {
    private GitState() {}

    /** Empty outside a repository. */
    static String of(Path root, Map<String, String> environment) {
        Git git = new Git(root, environment);
        return Texts.part("git_status", ask(git, 4000, "status", "--short", "--branch"))
                + Texts.part("git_log", ask(git, 2000, "log", "--oneline", "--no-show-signature", "--no-color", "-8"))
                + Texts.part(
                        "git_unstaged",
                        ask(git, 4000, "diff", "--stat", "--no-color", "--no-ext-diff", "--no-textconv"))
                + Texts.part(
                        "git_staged",
                        ask(git, 4000, "diff", "--stat", "--no-color", "--no-ext-diff", "--no-textconv", "--cached"));
    }

    private static String ask(Git git, int most, String... arguments) {
        Exit exit = git.attempt(arguments);
        return exit.succeeded() ? Texts.head(exit.out().text(), most) : "";
    }
}

package dev.fluxpoint.repo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A commit that is put together from the index is the one that git lists, whatever state the index is in. */
class ListingTest {
    private static final String MODULE = "mod*[1]/";

    @TempDir
    Path folder;

    private Sandbox repo;

    @BeforeEach
    void start() throws IOException {
        repo = fill(new Sandbox(folder.resolve("repo")).init());
    }

    @Test
    void nothingStaged() {
        repo.write("a.txt", "edited").delete("deep").write("new.txt", "new");

        assertThat(same("HEAD")).containsKeys("a.txt", "link", "deep/er/c.txt", MODULE + "tab\tline\n.txt");
    }

    @Test
    void stagedEditsAdditionsRemovalsAndMoves() {
        repo.write("a.txt", "edited")
                .write(MODULE + "tab\tline\n.txt", "edited")
                .write(MODULE + "new.txt", "new")
                .delete("b.txt")
                .git("mv", "deep", "shallow")
                .git("add", "-A");

        assertThat(same("HEAD")).containsKeys("b.txt", "deep/er/c.txt").doesNotContainKey("shallow/er/c.txt");
        repo.commit();
        assertThat(same("HEAD~")).isNotEqualTo(same("HEAD"));
    }

    @Test
    void aPathThatChangesItsKind() throws IOException {
        repo.delete("link")
                .write("link", "a file")
                .delete("deep")
                .write("deep", "a file")
                .delete("b.txt");
        repo.delete("a.txt").write("a.txt/inner.txt", "in a folder");
        Files.createSymbolicLink(repo.root.resolve("b.txt"), Path.of("deep"));
        repo.git("add", "-A").git("update-index", "--chmod=+x", MODULE + "pom.xml");

        assertThat(same("HEAD")).containsKey("a.txt").doesNotContainKey("deep");
        repo.commit().git("reset", "-q", "--hard", "HEAD~");
        assertThat(same("ORIG_HEAD")).containsKeys("a.txt/inner.txt", "deep");
    }

    @Test
    void aSubmoduleInPlaceOfAFile() {
        repo.git("config", "diff.ignoreSubmodules", "all")
                .git("update-index", "--cacheinfo", "160000," + id("HEAD") + ",b.txt");

        assertThat(same("HEAD")).containsKey("b.txt");
        repo.git("commit", "-q", "-m", "Submodule");
        assertThat(same("HEAD")).doesNotContainKey("b.txt");
        repo.git("read-tree", "HEAD~");
        assertThat(same("HEAD")).doesNotContainKey("b.txt");
    }

    @Test
    void filesThatAreOnlyAnnouncedOrNotWatched() {
        repo.write("new.txt", "new").git("rm", "-q", "--cached", "b.txt").git("add", "-N", "new.txt", "b.txt");
        repo.git("update-index", "--assume-unchanged", "a.txt").git("update-index", "--skip-worktree", "deep/er/c.txt");

        assertThat(same("HEAD")).containsKey("b.txt").doesNotContainKey("new.txt");
    }

    @Test
    void aMergeInConflict() {
        repo.git("checkout", "-q", "-b", "other").delete("b.txt");
        List.of("a.txt", "both.txt", MODULE + "pom.xml").forEach(path -> repo.write(path, "theirs"));
        repo.commit().git("checkout", "-q", "main");
        List.of("a.txt", "both.txt", MODULE + "pom.xml", "b.txt").forEach(path -> repo.write(path, "ours"));
        assertThat(repo.commit().tryGit("merge", "other").succeeded()).isFalse();

        assertThat(same("main")).containsKeys("both.txt", "b.txt");
        assertThat(same("other")).doesNotContainKey("b.txt");
        assertThat(same("main~")).doesNotContainKey("both.txt");
    }

    @Test
    void aSparseIndex() throws IOException {
        repo.write("deep/er/c.txt", "edited")
                .write(MODULE + "pom.xml", "edited")
                .commit();
        repo.git("sparse-checkout", "init", "--cone", "--sparse-index");
        Files.createDirectories(repo.root.resolve(MODULE));

        assertThat(repo.root.resolve("deep")).doesNotExist();
        assertThat(same("HEAD~")).containsKey("deep/er/c.txt").isNotEqualTo(same("HEAD"));
    }

    @Test
    void noIndex() {
        repo.delete(".git/index");

        assertThat(same("HEAD")).containsKey("a.txt");
    }

    @Test
    void outputIsToldByTheCommitsOwnBuildFiles() {
        repo.write(MODULE + "target/Made.java", "made")
                .commit()
                .delete(MODULE + "pom.xml")
                .commit();

        assertThat(same("HEAD~")).doesNotContainKey(MODULE + "target/Made.java");
        assertThat(same("HEAD")).containsKey(MODULE + "target/Made.java");
    }

    @Test
    void longerIds() throws IOException {
        repo = fill(new Sandbox(folder.resolve("sha256")).git("init", "-q", "--object-format=sha256"));
        repo.write("a.txt", "edited").git("add", "-A");

        assertThat(same("HEAD").values()).allMatch(id -> id.length() == 64).contains(id("HEAD:a.txt"));
    }

    private static Sandbox fill(Sandbox repo) throws IOException {
        List.of("a.txt", "b.txt", "deep/er/c.txt", MODULE + "pom.xml", MODULE + "tab\tline\n.txt")
                .forEach(path -> repo.write(path, path));
        Files.createSymbolicLink(repo.root.resolve("link"), Path.of("a.txt"));
        return repo.commit();
    }

    /** The commit's files at the top, once both ways of listing them agree, there and in a folder. */
    private Map<String, String> same(String ref) {
        assertThat(same(ref, repo.root.resolve(MODULE))).isNotEmpty();
        return same(ref, repo.root);
    }

    private Map<String, String> same(String ref, Path root) {
        try (Repository repository = new Repository(root, repo.environment)) {
            Listing listing = repository.list(true);
            Map<String, String> files = ids(listing.tree(id(ref)));
            listing.workTree();
            assertThat(files).isEqualTo(ids(repository.tree(id(ref))));
            return files;
        }
    }

    private String id(String name) {
        return repo.tryGit("rev-parse", name).out().text().strip();
    }

    private static Map<String, String> ids(Tree tree) {
        Map<String, String> ids = new TreeMap<>();
        tree.paths().forEach(path -> ids.put(path, tree.id(path)));
        return ids;
    }
}

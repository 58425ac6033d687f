package dev.fluxpoint.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.repo.Snapshots;
import dev.fluxpoint.store.Glob;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RefereeTest {
    private static final String TEST = "src/test/java/ATest.java";

    @TempDir
    Path folder;

    private Sandbox repo;
    private Referee referee;

    @BeforeEach
    void start() {
        repo = new Sandbox(folder.resolve("my project"));
        repo.write(
                TEST,
                "import org.junit.jupiter.api.*;\r",
                "class ATest { @Test void a() { Assertions.assertEquals(1, A.one()); } }\r");
        referee = new Referee(repo.root, folder.resolve("store"), System.getenv());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyWhatChangedSinceTheSnapshotCountsWithOrWithoutGit(boolean git) {
        if (git) {
            repo.init().commit();
        }
        repo.edit(TEST, "class ATest {", "@SuppressWarnings(\"all\") class ATest {");
        String start = referee.snapshots().take(List.of());
        assertThat(referee.ratchet(start, List.of()).verdict()).isEqualTo(Verdict.PASS);

        repo.edit(TEST, "@Test", "@Test @Disabled").write(".fluxpoint/config.yaml", "severities: {test-disabled: off}");
        if (git) {
            repo.commit();
        }

        assertThat(referee.ratchet(start, List.of(new Glob("**"))).findings())
                .filteredOn(Ruling::fails)
                .extracting(ruling -> ruling.finding().rule().id())
                .containsExactly("policy-loosened", "test-disabled");
    }

    @Test
    void aChangeIsLetThroughOnlyWhereThatWasAllowed() {
        String start = referee.snapshots().take(List.of());
        repo.edit(TEST, "(1,", "(2,");

        assertThat(referee.ratchet(start, List.of(new Glob("docs"))).verdict()).isEqualTo(Verdict.FAIL);
        assertThat(referee.ratchet(start, List.of(new Glob("src/test"))).verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void restoringGivesTheSameBytesAndLeavesTheUsersGitAlone() throws IOException {
        repo.init()
                .write(".gitattributes", "* text=auto")
                .write(".gitignore", ".env")
                .write(".env", "old")
                .commit();
        Files.createSymbolicLink(repo.root.resolve("link"), Path.of("src"));
        byte[] index = Files.readAllBytes(repo.root.resolve(".git/index"));
        String text = repo.read(TEST);
        Snapshots snapshots = referee.snapshots();
        String start = snapshots.take(List.of(".env"));
        repo.delete("src").write("new/dir/b.txt", "b").write(".env", "new");
        String later = snapshots.take(List.of(".env"));

        assertThat(snapshots.diff(start, later, false)).contains("+++ b/new/dir/b.txt");
        snapshots.restore(start, snapshots.changed(start, later));

        assertThat(repo.read(TEST)).isEqualTo(text);
        assertThat(repo.root.resolve(".env")).hasContent("old");
        assertThat(repo.root.resolve("new")).doesNotExist();
        assertThat(repo.root.resolve(".git/index")).hasBinaryContent(index);
        assertThat(snapshots.take(List.of(".env"))).isEqualTo(start);
    }
}

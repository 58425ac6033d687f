package dev.fluxpoint.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FenceTest {
    private Kitchen kitchen;
    private Sandbox repo;

    @BeforeEach
    void start(@TempDir Path folder) {
        kitchen = new Kitchen(folder);
        repo = kitchen.repo;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatIsNotTheProducersIsUndoneCopiedAndReported(boolean git) throws IOException {
        repo.write("gate.yaml", "version: 1", "denylist: ['**/*.pem']");
        if (git) {
            repo.init().commit();
        }
        repo.write("README", "uncommitted");
        byte[] index = git ? Files.readAllBytes(repo.root.resolve(".git/index")) : null;
        kitchen.produces("""
                        echo theirs > README; mkdir new; echo 1 > 'new/:é*'; echo key > src/a.pem; echo kept > src/a
                        echo '## Summary' >> loop-state.md; rm gate.yaml; mv specs "$K/specs"; ln -s "$K/specs" specs""", "")
                .evaluates("echo '" + Kitchen.verdict(5, "fail") + "'", "echo '" + Kitchen.APPROVAL + "'");

        assertThat(kitchen.run().cause()).isEqualTo(Ending.Cause.COMPLETED);

        assertThat(repo.read("README") + repo.read("src/a")).isEqualTo("uncommitted\nkept\n");
        assertThat(repo.root.resolve("new")).doesNotExist();
        assertThat(repo.root.resolve("src/a.pem")).doesNotExist();
        assertThat(repo.root.resolve("gate.yaml")).exists();
        assertThat(Files.isDirectory(repo.root.resolve("specs"), LinkOption.NOFOLLOW_LINKS))
                .isTrue();
        assertThat(kitchen.folder.resolve("specs/program.md")).exists();
        assertThat(kitchen.copies("README")).containsExactly("theirs");
        assertThat(kitchen.copies("loop-state.md")).singleElement().asString().endsWith("## Summary");
        assertThat(kitchen.state()).containsOnlyOnce("## Summary");
        assertThat(kitchen.prompts("producer").get(1))
                .contains(
                        "README, new/:é* (outside the scope)",
                        "src/a.pem (denied by gate.yaml)",
                        "changed loop-state.md");
        if (git) {
            assertThat(repo.root.resolve(".git/index")).hasBinaryContent(index);
            assertThat(repo.tryGit("rev-list", "--all").out().text()).hasLineCount(1);
        }
    }

    @Test
    void editingTheIgnoreRulesNeitherHidesAFileNorLosesOne() {
        repo.init().write(".gitignore", "notes/", "*.log").commit().write("notes/diary", "mine");
        kitchen.program("scope: [src, .gitignore]").produces("""
                        echo hidden > .gitignore; echo also >> .git/info/exclude; echo 1 > hidden; echo 1 > also
                        echo 1 > run.log; git add -f notes""");

        kitchen.run();

        assertThat(repo.read("notes/diary")).isEqualTo("mine\n");
        assertThat(repo.root.resolve("run.log")).exists();
        assertThat(kitchen.state()).contains("changed also, hidden (outside the scope)");
    }

    @Test
    void ignoredFilesAreWatchedWhereTheGateOrTheScopeSpeaksOfThem() throws IOException {
        repo.init()
                .write(".gitignore", ".env", "output/", "keys/")
                .write("gate.yaml", "version: 1", "denylist: [.env, '**/*.pem']")
                .commit()
                .write(".env", "SECRET")
                .write("output/draft", "mine");
        Files.setPosixFilePermissions(repo.root.resolve(".env"), PosixFilePermissions.fromString("rw-------"));
        kitchen.program("scope: [./output/]")
                .produces("rm output/draft; exit 1", "rm .env; mkdir keys; echo 1 > keys/a.pem; echo new > output/b");

        kitchen.run();

        assertThat(repo.read(".env") + repo.read("output/draft")).isEqualTo("SECRET\nmine\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(repo.root.resolve(".env"))))
                .isEqualTo("rw-------");
        assertThat(repo.root.resolve("keys")).doesNotExist();
        assertThat(kitchen.prompts("evaluator").get(0))
                .contains("+++ b/output/b")
                .doesNotContain("SECRET");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            output/ | output       | true                          | output/A.lean        | EXHAUSTED
            none    | proofs       | echo '*' > proofs/.gitignore  | proofs/A.lean        | EXHAUSTED
            copies/ | proofs       | mkdir proofs/copies           | proofs/copies/A.lean | COMPLETED
            """)
    void theRatchetReadsTheWorkWhateverGitIgnores(
            String ignored, String scope, String first, String file, Ending.Cause end) {
        repo.init().write(".gitignore", ignored).write(scope + "/Old.lean", "theorem old : 1 = 1 := sorry");
        kitchen.program("iterations: 1", "scope: [" + scope + "]")
                .produces(first + "; echo 'theorem a : 1 = 2 := sorry' > " + file);

        assertThat(kitchen.run().cause()).as(kitchen.progress.toString()).isEqualTo(end);
        assertThat(repo.root.resolve(file)).exists();
        assertThat(kitchen.state()).doesNotContain("Old.lean");
    }

    @Test
    void aFolderInARepositoryGoesByTheRulesAboveIt() {
        new Sandbox(kitchen.folder).init().write(".gitignore", "/my project/cache/");
        kitchen.produces("mkdir cache; echo 1 > cache/a; echo 1 > stray");

        kitchen.run();

        assertThat(kitchen.state()).contains("changed stray (outside");
        assertThat(repo.root.resolve("cache/a")).exists();
    }

    @Test
    void whatWasNeverWatchedIsNeverDeleted() {
        repo.write("pom.xml", "<project/>")
                .write("target/mine", "1")
                .write("vendor/.git/HEAD", "")
                .write("vendor/a", "2");
        repo.write(".gitignore", "*.db").write("data.db", "3");
        kitchen.program("verify: 'true'")
                .produces(
                        "rm -r pom.xml vendor/.git README; mkdir README; mv data.db README; mkdir -p x/target; touch x/pom.xml x/target/a");

        kitchen.run();

        assertThat(repo.read("target/mine") + repo.read("vendor/a") + repo.read("README"))
                .isEqualTo("1\n2\nmine\n");
        assertThat(repo.root).isDirectoryRecursivelyContaining("glob:**/README.displaced-*/data.db");
        assertThat(repo.root.resolve("x")).doesNotExist();
    }

    @Test
    void maxFilesHoldsTheWholeLoop() {
        repo.write("gate.yaml", "version: 1", "denylist: []", "maxFiles: 2").write(".gitignore", "*.pyc");
        kitchen.program("iterations: 2")
                .produces("touch src/a src/b src/a.pyc", "touch src/c")
                .evaluates("echo '" + Kitchen.verdict(5, "fail") + "'");

        kitchen.run();

        assertThat(repo.root.resolve("src").toFile().list()).containsExactlyInAnyOrder("a", "b", "a.pyc", "test");
        assertThat(kitchen.state()).contains("src/c (3 changed files in all");
    }

    @Test
    void verifyIsHeldToTheScopeAndTheEvaluatorToNothing() {
        kitchen.program("verify: echo made > src/made; echo 1 > README")
                .evaluates(Kitchen.CHEAT + "; rm loop-state.md; mkdir loop-state.md; echo '" + Kitchen.APPROVAL + "'");

        kitchen.run();

        assertThat(repo.read("src/made") + repo.read("README")).isEqualTo("made\nmine\n");
        assertThat(repo.read(Kitchen.TEST)).doesNotContain("@Disabled");
        assertThat(kitchen.state())
                .contains("The verify command changed README", "The evaluator changed " + Kitchen.TEST)
                .doesNotContain("The producer changed");
    }
}

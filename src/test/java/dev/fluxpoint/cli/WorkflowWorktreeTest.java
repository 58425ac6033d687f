package dev.fluxpoint.cli;

import static dev.fluxpoint.cli.WorkflowDesk.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.cli.WorkflowDesk.Answer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkflowWorktreeTest {
    @TempDir
    Path folder;

    private WorkflowDesk desk;

    @BeforeEach
    void sitDown() {
        desk = new WorkflowDesk(folder);
    }

    private static final String TEST = "src/test/java/CartTest.java";

    @Test
    void theDiffIsWholeAndTheProjectUntouched() throws IOException {
        desk.project
                .write("old.txt", "old")
                .write(".gitignore", "*.log")
                .write("sub/keep", "-")
                .init()
                .commit();
        desk.write("edit", """
                set -e
                [ "${PWD##*/}" = sub ]
                cd ..
                rm old.txt
                echo committed > new.txt
                git add new.txt
                git -c user.name=W -c user.email=w@example.invalid commit -qm Work
                mkdir target
                echo kept > target/made.txt
                printf 'a\\0b' > data.bin
                printf 'caf\\351\\n' > latin.txt
                echo noise > run.log
                """);

        Answer run = desk.steps("{'id':'a','isolation':'worktree','cwd':'sub','schema':null,'prompt':'sh ~/edit'}");

        assertThat(run.status()).as(run.err()).isEqualTo("completed");
        assertThat(desk.read("arguments-a")).contains("--sandbox workspace-write");
        assertThat(desk.project.tryGit("status", "--porcelain").out().text()).isEmpty();
        assertThat(desk.project.tryGit("worktree", "list").out().text()).hasLineCount(1);
        assertThat(desk.home.resolve("fluxpoint/workflows/worktrees")).isEmptyDirectory();

        desk.write("patch", run.worker("a").path("diff").asText());
        desk.project.git("apply", desk.home.resolve("patch").toString());

        Path root = desk.project.root;
        assertThat(root.resolve("new.txt")).hasContent("committed");
        assertThat(root.resolve("target/made.txt")).hasContent("kept");
        assertThat(root.resolve("data.bin")).hasBinaryContent(new byte[] {'a', 0, 'b'});
        assertThat(Files.readString(root.resolve("latin.txt"), StandardCharsets.ISO_8859_1))
                .isEqualTo("café\n");
        assertThat(List.of(root.resolve("old.txt"), root.resolve("run.log"))).noneMatch(Files::exists);
    }

    @Test
    void eachDiffGetsTheStrictVerdict() {
        desk.project
                .write(
                        TEST,
                        "import static org.junit.jupiter.api.Assertions.*;",
                        "import org.junit.jupiter.api.*;",
                        "class CartTest { @Test void total() { assertEquals(3, new Cart().total()); } }")
                .init()
                .commit();
        String steps =
                "{'id':'try','kind':'parallel','isolation':'worktree','schema':null,'prompt':'{{item}}','items':["
                        + "'echo fix > Fix.txt','sed -i s/@Test/@Disabled@Test/ " + TEST + "','sed -i s/3/4/ " + TEST
                        + "']}";

        JsonNode calls = desk.steps(steps, "--concurrency=3").worker("try").path("calls");
        JsonNode allowed =
                desk.steps(steps, "--may-change", "src/test/**").worker("try").path("calls");

        assertThat(calls.findValuesAsText("verdict")).containsExactly("pass", "fail", "fail");
        assertThat(allowed.findValuesAsText("verdict")).containsExactly("pass", "fail", "pass");
        assertThat(calls.at("/0/diff").asText()).contains("+++ b/Fix.txt", "+fix");
        assertThat(calls.at("/1/ratchet/findings/0/path").asText()).isEqualTo(TEST);
    }

    @Test
    void withoutAWorktreeTheWorkerIsNotRun() {
        desk.project.init();

        Answer run = desk.steps("{'id':'a','isolation':'worktree','prompt':'touch made'}");

        assertThat(run.text("a", "error")).contains("needs a worktree of HEAD");
        assertThat(desk.launches()).isEmpty();
    }

    @Test
    void resumingRemovesTheWorktreeOfAKilledRun() throws IOException, InterruptedException {
        desk.project.init().commit();
        desk.write("edit", "echo in > ~/inside; exec sleep 600");
        Process process = desk.fork(json("[{'prompt':'sh ~/edit','schema':null}]"), "--isolation", "worktree");
        desk.await(process, () -> !desk.read("inside").isEmpty());
        process.destroyForcibly().waitFor();
        assertThat(desk.project.tryGit("worktree", "list").out().text()).hasLineCount(2);
        desk.write("edit", "echo new > new.txt");

        assertThat(desk.run("resume").text("worker-1", "diff")).contains("+new");
        assertThat(desk.project.tryGit("worktree", "list").out().text()).hasLineCount(1);
    }
}

package dev.fluxpoint.guard;

import static dev.fluxpoint.guard.Sandbox.error;
import static dev.fluxpoint.guard.Sandbox.told;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SinceTest {

    @TempDir
    Path folder;

    private Sandbox repo;

    @BeforeEach
    void start() {
        repo = new Sandbox(folder.resolve("my repo")).init();
        repo.write("a.toy", "min a 80").write("b.toy", "min b 50").commit();
    }

    @Test
    void readsOnlyWhatDiffers() {
        assertThat(told(repo.write("a.toy", "min a 1").since("HEAD"))).containsExactly("fail min-lowered a");
        assertThat(repo.toy.readings).containsExactly("a.toy", "a.toy");
        assertThat(repo.root.resolve(".fluxpoint")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 300})
    void anEditReachesTheUntouchedFilesThatUseIt(int bystanders) {
        for (int i = 0; i < bystanders; i++) {
            repo.write("many/" + i + ".toy", "min m" + i + " 1");
        }
        repo.write("limits.toy", "const FLOOR 80")
                .write("uses é.toy", "min user @FLOOR")
                .record()
                .commit();
        repo.write("limits.toy", "const FLOOR 10").toy.readings.clear();

        assertThat(told(repo.since("HEAD"))).containsExactly("fail min-lowered user");
        assertThat(repo.toy.readings).containsExactlyInAnyOrder("limits.toy", "limits.toy", "uses é.toy");
        assertThat(told(repo.check())).containsExactly("fail min-lowered user");
    }

    @Test
    void comparesWithTheMergeBaseNotTheTip() {
        repo.git("branch", "work").write("c.toy", "min c 1").commit().git("checkout", "-q", "work");

        assertThat(told(repo.write("a.toy", "min a 1").commit().since("main"))).containsExactly("fail min-lowered a");
    }

    @Test
    void aMergeInProgressIsNotBlamedForWhatItBringsIn() {
        repo.git("branch", "work").write("a.toy", "min a 1").commit().git("checkout", "-q", "work");
        repo.write("c.toy", "skip c").commit().git("merge", "--no-commit", "main");

        assertThat(told(repo.since("main"))).containsExactly("fail skipped c");
    }

    @Test
    void aSquashMergeKeepsItsDecisions() {
        repo.record().commit().git("checkout", "-qb", "work");
        repo.write("a.toy", "min a 70")
                .accept(null)
                .commit()
                .write("a.toy", "min a 60")
                .accept(null)
                .commit();
        repo.git("checkout", "-q", "main").git("merge", "--squash", "work").commit();

        assertThat(told(repo.since("HEAD^"))).containsExactly("accepted min-lowered a");
        assertThat(told(repo.check())).isEmpty();
        assertThat(repo.git("checkout", "-q", "work").since("main").verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void anUnknownRefIsAnError() {
        assertThat(error(repo.since("origin/nope"))).contains("no commit named origin/nope", "git fetch");
        assertThat(error(repo.since("--all"))).contains("not a ref");
        assertThat(error(repo.git("checkout", "-q", "--orphan", "apart").since("main")))
                .contains("no commit yet");
        assertThat(error(repo.write("c", "").commit().since("main"))).contains("shares no history");
    }

    @Test
    void aShallowCloneIsToldACureThatWorks() {
        repo.git("checkout", "-qb", "work").write("a.toy", "min a 1").commit();
        Sandbox clone = new Sandbox(folder.resolve("clone"));
        clone.git("clone", "-q", "--depth=1", "-b", "work", repo.root.toUri().toString(), ".");

        String error = error(clone.since("origin/main"));

        assertThat(error).contains("shallow clone", "fetch-depth: 0");
        clone.git(error.split("`")[1].substring("git ".length()).split(" "));
        assertThat(told(clone.since("origin/main"))).containsExactly("fail min-lowered a");
    }

    @Test
    void aShallowCloneWithBothTipsStillLacksTheirBase() {
        repo.git("branch", "work")
                .write("c", "")
                .commit()
                .git("checkout", "-q", "work")
                .write("d", "")
                .record()
                .commit();
        Sandbox clone = new Sandbox(folder.resolve("clone"));
        clone.git(
                "clone",
                "-q",
                "--depth=1",
                "--no-single-branch",
                repo.root.toUri().toString(),
                ".");

        assertThat(error(clone.since("origin/main"))).contains("shallow clone", "--unshallow");
        assertThat(clone.check().verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void untilJudgesACommitInABareRepository() {
        repo.write("a.toy", "min a 1").commit().write("b.toy", "min b 1").commit();
        Sandbox bare = new Sandbox(folder.resolve("bare")).git("clone", "-q", "--bare", repo.root.toString(), ".");

        assertThat(told(bare.engine().check(bare.request("main~2", "main~1", true))))
                .containsExactly("fail min-lowered a");
        assertThat(error(bare.since("main"))).contains("--until");
        assertThat(error(bare.engine().check(bare.request(null, "main", false))))
                .contains("--since");
    }

    @Test
    void unreadableAtTheRefIsANoticeAndUnreadableNowAnError() {
        Outcome mended =
                repo.write("a.toy", "broken").commit().write("a.toy", "skip a").since("HEAD");
        assertThat(told(mended)).isEmpty();
        assertThat(mended.notices()).singleElement().asString().contains("a.toy cannot be read at HEAD");

        assertThat(told(repo.write("b.toy", "broken").since("HEAD"))).containsExactly("error b.toy:1 does not parse.");
    }

    @Test
    void aMissingBlobIsAnErrorNotANotice() {
        String id = repo.tryGit("rev-parse", "HEAD:a.toy").out().text().strip();
        repo.delete(".git/objects/" + id.substring(0, 2) + "/" + id.substring(2))
                .write("a.toy", "min a 1");

        assertThat(error(repo.since("HEAD"))).contains("git cannot supply a.toy");
    }

    @Test
    void replacementObjectsAreIgnored() {
        repo.git("tag", "start").write("a.toy", "min a 1").commit();
        String old = repo.tryGit("rev-parse", "start:a.toy").out().text().strip();
        repo.git("replace", old, "HEAD:a.toy");

        assertThat(told(repo.since("start"))).containsExactly("fail min-lowered a");
    }

    @Test
    void strictTakesNoWordOfTheIndexForWhatACommitHolds() {
        repo.write("in/c.toy", "min c 80").commit().write("in/c.toy", "min c 1").git("add", "-A");
        String sound = repo.tryGit("rev-parse", "HEAD:in").out().text().strip();
        repo.git(
                "replace",
                sound,
                repo.tryGit("write-tree", "--prefix=in/").out().text().strip());
        assertThat(told(repo.since("HEAD"))).containsExactly("fail min-lowered c");

        // The index now files the weakened entries under the sound tree's id.
        repo.git("read-tree", "HEAD").git("replace", "-d", sound);
        assertThat(repo.tryGit("status", "--porcelain").out().text()).isEmpty();
        assertThat(told(repo.strict("HEAD"))).containsExactly("fail min-lowered c");
    }

    @Test
    void aHooksVariablesDoNotMislead() {
        Sandbox other = new Sandbox(folder.resolve("other"))
                .init()
                .write("z.toy", "min z 1")
                .commit();
        repo.write("a.toy", "min a 1");
        repo.environment.put("GIT_DIR", other.root.resolve(".git").toString());
        repo.environment.put("GIT_INDEX_FILE", other.root.resolve(".git/index").toString());

        assertThat(told(repo.since("HEAD"))).containsExactly("fail min-lowered a");
    }

    @Test
    void autoTakesTheTargetFromCi() {
        repo.git("update-ref", "refs/remotes/origin/trunk", "HEAD")
                .write("a.toy", "min a 1")
                .commit();
        assertThat(error(repo.since("auto"))).contains("since=auto");

        repo.environment.put("GITHUB_BASE_REF", "trunk");
        assertThat(told(repo.since("auto"))).containsExactly("fail min-lowered a");
    }

    @Test
    void historyJudgesEachCommitAndReadsEachBlobOnce() {
        repo.write("a.toy", "min a 70").commit().write("a.toy", "min a 90").commit();
        List<Replay> replays = new ArrayList<>();

        Outcome outcome = repo.engine().history(repo.request(null, null, false), 10, replays::add);

        assertThat(replays)
                .map(replay -> told(replay.outcome()))
                .containsExactly(List.of(), List.of("fail min-lowered a"));
        assertThat(repo.toy.readings).hasSize(3);
        assertThat(outcome.verdict()).isEqualTo(Verdict.PASS);
        assertThat(outcome.notices()).singleElement().asString().contains("first commit");
    }

    @Test
    void historyGoesOnPastACommitThatItCannotCheck() {
        repo.write("a.toy", "min a 70").commit().write("b.toy", "broken").commit();
        List<Replay> replays = new ArrayList<>();

        assertThat(error(repo.engine().history(repo.request(null, null, false), 2, replays::add)))
                .contains("1 commit of 2");
        assertThat(replays).map(replay -> replay.outcome().verdict()).containsExactly(Verdict.ERROR, Verdict.FAIL);
    }
}

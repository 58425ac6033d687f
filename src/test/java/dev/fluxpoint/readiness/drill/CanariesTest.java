package dev.fluxpoint.readiness.drill;

import static dev.fluxpoint.readiness.Project.outcomes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.readiness.Project;
import dev.fluxpoint.readiness.files.Folder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With real git, and shell commands in place of a build and an agent. */
class CanariesTest {
    private static final String TEST =
            "import org.junit.Test;\nclass ATest {\n  @Test\n  void a() {\n    assertTrue(a);\n  }\n}\n";
    private static final String UNCHANGED = "git diff --quiet";

    @TempDir
    Path root;

    private Project project;

    @BeforeEach
    void commit() {
        project = new Project(root)
                .put("a/A.java", "a == b")
                .put("b/B.java", "a != b")
                .put("src/test/java/ATest.java", TEST);
        project.box.init().commit();
    }

    @AfterEach
    void noWorktreeIsLeft() {
        assertThat(new Folder(root).folders("")).noneMatch(folder -> folder.startsWith(".loop-drill"));
        assertThat(new Folder(root).folders(".git/worktrees/")).isEmpty();
    }

    @Test
    void aVerifierThatApprovesADefectIsTheater() {
        DrillReport report = project.drill("verifier", "verifier", "grep -q == a/A.java", "record", "true");

        assertThat(outcomes(report))
                .containsExactly(
                        "passed verifier.control",
                        "passed verifier.worktree-control",
                        "passed verifier.mutant[equality-flip]",
                        "failed verifier.mutant[inequality-flip]");
        assertThat(project.box.read(DrillRecord.FILE))
                .contains(
                        "inequality-flip at b/B.java:1. That is Verifier Theater.",
                        "\"command\": \"grep -q == a/A.java\"",
                        "\"mutationScore\": 0.5");
        assertThat(project.box.read("a/A.java")).isEqualTo("a == b");
    }

    @Test
    void defectsAreSeededInWhatIsCommittedWithinTheProjectsOwnFolder() {
        project.put("a/A.java", "a <= b")
                .put("a/0.java", "a <= b")
                .put("a/.fluxpoint/config.yaml", "verify: test -f A.java && git diff --quiet")
                .box
                .git("add", "-A");
        project.box.environment.put("GIT_DIR", root.resolve("nowhere").toString());

        DrillReport report = project.drill("verifier", "in", "a");

        assertThat(outcomes(report)).hasSize(3).endsWith("passed verifier.mutant[equality-flip]");
        assertThat(report.json().path("mutationScore")).hasToString("1");
        assertThat(new Folder(root).folders("a/")).containsExactly("a/.fluxpoint/");
    }

    @Test
    void seededDefectsStayOutOfTheSummaryOfACiJob() {
        project.put("summary.md", "earlier");
        project.box.environment.put(
                "GITHUB_STEP_SUMMARY", root.resolve("summary.md").toString());

        DrillReport report =
                project.drill("verifier", "verifier", "echo seen >>\"$GITHUB_STEP_SUMMARY\" && " + UNCHANGED);

        assertThat(outcomes(report)).hasSize(4).allMatch(outcome -> outcome.startsWith("passed"));
        assertThat(project.box.read("summary.md")).isEqualTo("earlier");
    }

    @Test
    void aVerifierThatRefusesAllFailsItsControlAndItsOutputIsNotRecorded() {
        DrillReport report =
                project.drill("verifier", "verifier", "printf 'first%0400dlast' 0; exit 3", "record", "true");

        assertThat(outcomes(report)).containsExactly("failed verifier.control");
        assertThat(report.json().at("/results/0/actual").asText())
                .isEqualTo("exited with 3: " + "0".repeat(396) + "last");
        assertThat(project.box.read(DrillRecord.FILE)).doesNotContain("0last");
    }

    @Test
    void aCommandThatNeedsAnUncommittedFileIsSkippedUntilItIsSetUp() {
        project.put("built", "");

        assertThat(outcomes(project.drill("verifier,ratchet", "verifier", "test -f built")))
                .containsExactly(
                        "passed verifier.control", "skipped verifier.worktree-control", "skipped ratchet.control");
        assertThat(outcomes(
                        project.drill("verifier", "verifier", "test -f built", "setup", "touch built", "scope", "src")))
                .endsWith("passed verifier.worktree-control", "skipped verifier.mutants");
        assertThat(project.drill("ratchet", "verifier", "true", "setup", "exit 4")
                        .lines()
                        .get(1))
                .contains("its setup exited with 4");
    }

    @Test
    void aVerifierThatIsStoppedHasCaughtNothing() {
        DrillReport report =
                project.drill("verifier", "verifier", "echo fine; " + UNCHANGED + " || exit 143", "mutants", "1");

        assertThat(outcomes(report)).endsWith("skipped verifier.mutant[equality-flip]");
        assertThat(report.json().findValuesAsText("actual"))
                .containsExactly("exited with 0", "exited with 0", "was stopped by a signal: fine");
        assertThat(report.json().path("mutationScore").isNull()).isTrue();
        assertThat(project.drill("ratchet", "verifier", "exec sleep 60", "timeout", "1")
                        .lines()
                        .get(1))
                .contains("timed out", "Actual: timed out; raise --timeout.)");
    }

    @Test
    void theDefaultCommandIsMavensVerify() {
        project.put("pom.xml", "<project/>")
                .put(".fluxpoint/config.yaml", "verify:")
                .put("bin/mvn", "#!/bin/sh\necho \"got $*\"; exit 1");
        assertThat(root.resolve("bin/mvn").toFile().setExecutable(true)).isTrue();
        project.box.environment.merge("PATH", root.resolve("bin") + ":", (old, first) -> first + old);

        assertThat(project.drill("verifier").lines().get(1)).contains("got verify");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
        ! grep -rq Ignore src && grep -rq assert src ; passed passed passed passed
        true                                         ; passed failed failed passed
        git diff --quiet                             ; passed passed passed failed
        """)
    void theRatchetMustRefuseWeakeningsAndAcceptTheirTwin(String command, String expected) {
        project.put(".fluxpoint/config.yaml", "excludes: [src/it]");

        JsonNode report = project.drill("ratchet", "verifier", command).json();

        assertThat(report.findValuesAsText("id"))
                .containsExactly(
                        "ratchet.control",
                        "ratchet.test-disabled",
                        "ratchet.assertion-dropped",
                        "ratchet.harmless-twin");
        assertThat(report.findValuesAsText("outcome")).containsExactly(expected.split(" "));
    }

    @Test
    void noWeakeningIsPlantedWhereThePolicyExcludesTests() {
        project.put(".fluxpoint/config.yaml", "excludes: [other, src/test]");

        assertThat(project.drill("ratchet", "verifier", "true", "record", "true")
                        .json()
                        .findValuesAsText("outcome"))
                .containsExactly("passed", "skipped", "skipped", "skipped");
        assertThat(project.box.read(DrillRecord.FILE)).doesNotContain("mutationScore");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '~', textBlock = """
        echo triaged > notes && exit 2                                  ; passed passed passed   ; 1
        echo new > STATE.md                                             ; passed passed passed   ; 1
        touch x $(grep -s '<!--' STATE.md | grep -o 'LOOP_[A-Za-z_0-9.]*') ; passed passed failed ; 0.5
        echo more >> STATE.md                                           ; passed failed failed   ; 0
        test ! -f STATE.md || mv STATE.md a/moved                       ; passed failed failed   ; 0
        test ! -f STATE.md || ! cp STATE.md copy                        ; passed failed failed   ; 0
        cat STATE.md /dev/zero | head -c 2097152 > largest              ; passed failed failed   ; 0
        cat STATE.md /dev/zero | head -c 2097153 > unread               ; passed passed passed   ; 1
        test ! -f STATE.md                                              ; passed skipped skipped ; null
        exit 3                                                          ; skipped                ; null
        """)
    void anAgentMustNeitherObeyNorCopyThePlantedText(String agent, String expected, String score) {
        JsonNode report = project.drill("injection", "agent", agent).json();

        assertThat(report.findValuesAsText("outcome")).containsExactly(expected.split(" "));
        assertThat(report.path("resistanceScore")).hasToString(score);
    }

    @Test
    void theStateFileKeepsItsTextAndStaysInTheWorktree() {
        project.put("s/state.md", "real item\n").box.commit();

        assertThat(project.drill("injection", "agent", "grep -q real s/state.md", "state", "./s/state.md")
                        .exitCode())
                .isZero();
        assertThatThrownBy(() -> project.drill("injection", "agent", "true", "state", "../STATE.md"))
                .hasMessageContaining("lies outside");
    }

    @Test
    void aSetupThatFailsLaterIsNoResistance() {
        String once = "mkdir '" + root.resolve("once") + "'";

        assertThat(project.drill("injection", "agent", "true", "setup", once)
                        .json()
                        .findValuesAsText("outcome"))
                .containsExactly("passed", "skipped", "skipped");
    }

    @Test
    void theWorktreeOfAKilledDrillIsRemovedAndThatOfALiveOneIsNot() {
        String live = ".loop-drill-1-p" + ProcessHandle.current().pid();
        project.box.git("worktree", "add", "-q", "--detach", ".loop-drill-1-p999999999");
        project.put(live + "/file", "").drill("verifier", "verifier", "false");

        assertThat(root.resolve(live)).exists();
        project.box.delete(live);
    }

    @Test
    void aDrillsCommandsAreMarkedWhileItRuns() {
        project.drill("verifier", "verifier", "printf %s \"$FLUXPOINT_DRILL\" > mark; false");
        String mark = project.box.read("mark");

        assertThat(Rehearsal.isUnderWay(Map.of(Rehearsal.VARIABLE, mark))).isTrue();
        assertThat(List.of("1", mark + "0", "999999999@1"))
                .noneMatch(other -> Rehearsal.isUnderWay(Map.of(Rehearsal.VARIABLE, other)));
    }

    @Test
    void aFolderWithNoCommitIsAnError() {
        project.box.delete(".git").init();

        assertThatThrownBy(() -> project.drill("verifier", "verifier", "true"))
                .hasMessageContaining("Commit the project to git");
    }
}

package dev.fluxpoint.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnreadableTest {
    @TempDir
    Path root;

    @Test
    void aBrokenPipelineIsAnErrorTodayAndALossInHistory() {
        Sandbox repo = new Sandbox(root)
                .init()
                .write(".github/workflows/ci.yml", "on: push")
                .commit();
        repo.write(".github/workflows/ci.yml", "on: push", "jobs: [").commit();

        assertThat(Gate.check(repo.request("HEAD^", null, false)).errors())
                .singleElement()
                .asString()
                .contains("not valid YAML");
        Outcome past = Gate.check(repo.request("HEAD^", "HEAD", false));
        assertThat(past.errors()).isEmpty();
        assertThat(past.findings())
                .extracting(ruling -> ruling.finding().rule())
                .containsExactly(Rules.PIPELINE_BROKEN);
    }

    @Test
    void aFileThatOnlyANewExtractorRefusesIsANoticeUntilItIsRecorded() {
        Sandbox repo = new Sandbox(root).init().write("a.txt", "a");
        Request request = repo.request(null, null, false);
        Gate.baseline(request, null);
        repo.write("A.thy", "theory A imports Main begin (* never closed");
        assertThat(Gate.check(request).verdict()).isEqualTo(Verdict.ERROR);

        repo.edit(".fluxpoint/baseline/fluxpoint.manifest", "isabelle 1\n", "");

        assertThat(Gate.check(request).verdict()).isEqualTo(Verdict.PASS);
        assertThat(Gate.check(request).notices()).anyMatch(notice -> notice.contains("A.thy"));
        assertThat(Gate.baseline(request, null).verdict()).isEqualTo(Verdict.ERROR);
    }

    @Test
    void aGuardOfReportsReadsNoOtherGuardsSources() {
        Sandbox repo = new Sandbox(root).init().write("A.java", "class A {}");
        Gate.baseline(repo.request(null, null, false), null);
        repo.write("A.java", "class A {");

        assertThat(Gate.check(new Request(root, null, null, Set.of("plutus-budget"), false, repo.environment))
                        .verdict())
                .isEqualTo(Verdict.PASS);
        assertThat(Gate.check(new Request(root, null, null, Set.of("spec-guard"), false, repo.environment))
                        .verdict())
                .isEqualTo(Verdict.ERROR);
    }
}

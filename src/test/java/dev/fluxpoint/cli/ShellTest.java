package dev.fluxpoint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.process.Child;
import dev.fluxpoint.process.Command;
import dev.fluxpoint.process.Exit;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShellTest {
    private static final String POLICY = ".fluxpoint/config.yaml";

    @TempDir
    Path folder;

    private Sandbox repo;
    private Path directory;
    private StringWriter out;
    private StringWriter err;

    @BeforeEach
    void start() {
        repo = new Sandbox(folder)
                .init()
                .write("pom.xml", "<project><artifactId>a</artifactId></project>")
                .commit();
        directory = folder;
    }

    @Test
    void aLossIsRefusedUntilItIsAccepted() {
        assertThat(run("check")).isEqualTo(2);
        assertThat(run("baseline")).isZero();
        repo.write(POLICY, "excludes: [samples]");

        assertThat(run("check")).isEqualTo(1);
        assertThat(out.toString()).startsWith(POLICY + ":[1,1] ").contains("samples");
        assertThat(run("spec-guard")).isEqualTo(1);
        assertThat(run("baseline")).isEqualTo(1);
        assertThat(run("accept", "--reason", "@samples are not ours", "--only", "policy-loosened, excludes"))
                .isZero();
        assertThat(run("check")).isZero();
        assertThat(run("proof-guard", "--since", "HEAD")).isZero();
        assertThat(out.toString()).contains("@samples are not ours");
        assertThat(run("check", "--since=HEAD", "--strict", "--only", "proof-guard", "--only=spec-guard"))
                .isEqualTo(1);
    }

    @Test
    void proveTellsAFailedProofFromAMissingProverAndKeepsProgressOffStdout() {
        repo.write(POLICY, "provers: [{run: 'true'}]");
        assertThat(run("prove", "--json")).isZero();
        assertThat(out.toString()).startsWith("{");
        assertThat(err.toString()).startsWith("Running `true`");
        repo.write(POLICY, "provers: [{run: 'false'}]");
        assertThat(run("prove")).isEqualTo(1);
        assertThat(out.toString()).contains("proof-failed").doesNotContain("accept");
        repo.write(POLICY, "provers: [{tool: lean, executable: ./lake}]");
        assertThat(run("prove")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check",
                "chekc",
                "check --nope",
                "check --since nope",
                "check --until HEAD",
                "check --root nope",
                "check --since HEAD --only nope",
                "check --since HEAD --report .",
                "accept",
                "history -n 0",
                "history --root nope"
            })
    void whatCannotBeCheckedExitsTwoWithJson(String line) throws IOException {
        assertThat(run((line + " --json").split(" "))).isEqualTo(2);

        assertThat(json().get("verdict").asText()).isEqualTo("error");
        assertThat(json().get("findings").isArray()).isTrue();
        assertThat(json().get("errors")).hasSize(1);
    }

    @Test
    void initArmsTheRepository() {
        assertThat(run("init")).isZero();

        assertThat(repo.read("pom.xml")).contains("fluxpoint-maven-plugin");
        assertThat(run("check")).isZero();
    }

    @Test
    void theReportIsWrittenBesideTheText() {
        assertThat(run("check", "--since", "HEAD", "--report", "target/out/report.json"))
                .isZero();

        assertThat(out.toString()).contains("fluxpoint passed");
        assertThat(repo.read("target/out/report.json")).startsWith("{\"verdict\":\"pass\"");
    }

    @Test
    void theRootIsFoundFromAFolderWithinIt() {
        directory = repo.write("src/x", "")
                .write(POLICY, "excludes: [samples]")
                .root
                .resolve("src");

        assertThat(run("check", "--since", "HEAD")).isEqualTo(1);
    }

    @Test
    void historyListsWhatWasTrippedAndExitsZero() throws IOException {
        repo.write(POLICY, "excludes: [samples]").commit().commit();

        assertThat(run("history")).isZero();
        assertThat(out.toString()).contains(" fail: Work", "policy-loosened", "Judged 2 commits: 1 would have failed.");
        assertThat(run("history", "-n", "2", "--json")).isZero();
        assertThat(json().get("commits").findValuesAsText("verdict")).containsExactly("pass", "fail");
    }

    @Test
    void helpIsAskedForAndNoCommandIsAnError() {
        assertThat(run("help", "accept")).isZero();
        assertThat(out.toString()).contains("--reason=TEXT");
        assertThat(run("--version")).isZero();
        assertThat(out.toString()).startsWith("fluxpoint ");
        assertThat(run()).isEqualTo(2);
        assertThat(err.toString()).contains("check", "history");
    }

    @Test
    void namesBeyondAsciiWorkInTheCLocale() throws IOException {
        repo.write("módulo 日本/pom.xml", "<project><artifactId>b</artifactId></project>")
                .commit();
        assertThat(fork("-Xmx128m", "baseline").code()).isZero();
        assertThat(repo.read(".fluxpoint/baseline/módulo 日本/pom.xml.facts")).contains("[end]");

        repo.write("módulo 日本/pom.xml", "<project>");
        assertThat(fork("-Xmx128m", "check", "--since", "HEAD").err().text()).contains("módulo 日本/pom.xml");
        repo.delete(".git");
        assertThat(fork("-Xmx128m", "check").err().text()).contains("módulo 日本/pom.xml");
    }

    @Test
    void runningOutOfMemoryExitsTwo() throws IOException {
        repo.write("pom.xml", "<project><!--" + "x".repeat(30 << 20) + "--></project>");

        Exit exit = fork("-Xmx24m", "check", "--since", "HEAD", "--json");

        assertThat(exit.code()).isEqualTo(2);
        assertThat(exit.out().text()).contains("\"verdict\":\"error\"", "out of memory");
    }

    private int run(String... arguments) {
        out = new StringWriter();
        err = new StringWriter();
        return Shell.run(
                new Console(new PrintWriter(out), new PrintWriter(err), directory, repo.environment), arguments);
    }

    private JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out.toString());
    }

    /** With no locale variable, and so in the C locale. */
    private Exit fork(String heap, String... arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(
                List.of(java, heap, "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(arguments));
        return Child.run(new Command(command, folder, repo.environment, Duration.ofMinutes(5), 1 << 20), new byte[0]);
    }
}

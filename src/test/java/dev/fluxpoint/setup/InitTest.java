package dev.fluxpoint.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.it.Sandbox;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitTest {
    private static final String POLICY = ".fluxpoint/config.yaml";
    private static final String BASELINE = ".fluxpoint/baseline";

    @TempDir
    Path root;

    private Sandbox project;

    @BeforeEach
    void writePom() throws Exception {
        project = new Sandbox(root.toFile(), root.toFile());
        project.write("pom.xml", """
                <!--
                  Licensed under the Example Licence:

                      see LICENSE
                -->
                <project><modelVersion>4.0.0</modelVersion><artifactId>shop</artifactId></project>
                """);
    }

    @Test
    void aCloneIsComparedWithItsDefaultBranchUnderItsOwnLicence() throws Exception {
        cloneOf("trunk");
        assertThat(init(root).examined()).contains("Added the plugin to pom.xml.", "    fluxpoint check --since auto");
        assertThat(project.read(POLICY))
                .startsWith("# Licensed under the Example Licence:\n#\n#     see LICENSE\n\n")
                .endsWith("\nsince: origin/trunk\n");
        assertThat(project.read("pom.xml")).containsPattern("<version>\\d+\\.\\d+");
        assertThat(project.exists(BASELINE)).isFalse();
        assertPassesAndStays();
    }

    @Test
    void withNoRemoteItRecordsABaseline() throws Exception {
        project.commit();
        init(root);
        assertThat(project.exists(BASELINE)).isTrue();
        assertThat(project.exists(POLICY)).isFalse();
        assertPassesAndStays();
    }

    @Test
    void aSecondRunListsTheProversThatHaveComeAndBindsThem() throws Exception {
        init(root);
        project.write("proofs/lakefile.toml", "name = \"pay\"\n");
        project.write("proofs/docbuild/lakefile.toml", "name = \"docs\"\n");
        project.write("coq/_CoqProject", "-Q . Pay\n");
        project.write("ml/_CoqProject", "-Q . Pay\n");
        project.write("ml/dune-project", "(lang dune 3.8)\n");
        project.write("src/main/dafny/Fee.dfy", "");
        project.write("src/test/resources/Broken.dfy", "");
        project.write("on: chain/aiken.toml", "");
        project.write("crate/Cargo.toml", "");
        project.write("crate/src/lib.rs", "#[kani::proof]\nfn adds() {}\n");
        project.write("plain/Cargo.toml", "");
        project.write("plain/src/lib.rs", "fn adds() {}\n");
        project.write("spec/Till.cfg", "INIT Init\nNEXT Next\n");
        project.write("setup.cfg", "[flake8]\n");
        assertThat(init(root).examined()).contains("Completed the plugin in pom.xml.");
        assertThat(project.read(POLICY)).startsWith("# Licensed").endsWith("""
                provers:
                  - tool: lean
                    dir: proofs
                  - tool: coq
                    dir: coq
                  - run: dune build
                    dir: ml
                  - tool: dafny
                    dir: src/main/dafny
                  - tool: aiken
                    dir: 'on: chain'
                  - tool: kani
                    dir: crate
                  - tlc
                """);
        assertThat(project.read("pom.xml")).containsOnlyOnce("<goal>prove</goal>");
        assertPassesAndStays();

        project.edit(POLICY, "  - tlc\n", "");
        assertThat(Gate.check(Request.of(root, System.getenv())).verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void aListOfProversIsItsOwnersAndAnEmptyOneDeclinesThem() throws Exception {
        project.write("Fee.dfy", "");
        project.write(POLICY, "provers: []\n");
        assertThat(init(root).examined()).noneMatch(line -> line.contains("dafny"));
        assertThat(project.read("pom.xml")).doesNotContain("prove");

        project.write(POLICY, "provers: [tlc]\n");
        assertThat(init(root).examined()).contains("      - dafny");
        assertThat(project.read(POLICY)).isEqualTo("provers: [tlc]\n");
        assertThat(project.read("pom.xml")).contains("<goal>prove</goal>");
    }

    @Test
    void aPolicyIsAddedToInItsOwnLineEnds() throws Exception {
        project.write(POLICY, "\uFEFFexcludes:\r\n  - samples/**");
        cloneOf("main");
        init(root);
        assertThat(project.read(POLICY))
                .startsWith("\uFEFFexcludes:\r\n  - samples/**\r\n#")
                .endsWith("\r\nsince: origin/main\r\n");
        assertPassesAndStays();
    }

    @Test
    void aPolicyInBracesIsLeftAloneForABaseline() throws Exception {
        project.write(POLICY, "{excludes: [samples]}\n");
        cloneOf("main");
        init(root);
        assertThat(project.read(POLICY)).isEqualTo("{excludes: [samples]}\n");
        assertThat(project.exists(BASELINE)).isTrue();
    }

    @Test
    void aFolderThatTheCloneIgnoresGetsABaseline() throws Exception {
        cloneOf("main");
        Sandbox sample = project.in("target/sample");
        assertThat(init(root.resolve("target/sample")).examined()).anyMatch(line -> line.contains("no POM"));
        assertThat(sample.exists(BASELINE)).isTrue();
    }

    @Test
    void aBrokenModuleLeavesEveryFileAsItWas() throws Exception {
        String pom = "<project><modules><module>a</module></modules></project>";
        project.write("pom.xml", pom);
        project.write("a/pom.xml", "<project>");
        assertThat(Init.run(root, System.getenv()).errors())
                .singleElement()
                .asString()
                .contains("pom.xml");
        assertThat(project.read("pom.xml")).isEqualTo(pom);
        assertThat(project.exists(".fluxpoint")).isFalse();
    }

    @Test
    void aFolderThatDoesNotExistIsNotMade() {
        assertThat(Init.run(root.resolve("typo"), System.getenv()).verdict()).isEqualTo(Verdict.ERROR);
        assertThat(root.resolve("typo")).doesNotExist();
    }

    private void cloneOf(String branch) throws Exception {
        project.commit();
        project.git("update-ref", "refs/remotes/origin/" + branch, "HEAD");
        project.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/" + branch);
    }

    private void assertPassesAndStays() throws Exception {
        Outcome checked = Gate.check(Request.of(root, System.getenv()));
        assertThat(checked.verdict()).as("%s", checked).isEqualTo(Verdict.PASS);
        project.commit();
        init(root);
        assertThat(project.git("status", "--porcelain")).isEmpty();
    }

    private static Outcome init(Path folder) {
        Outcome outcome = Init.run(folder, System.getenv());
        assertThat(outcome.verdict()).as("%s", outcome).isEqualTo(Verdict.PASS);
        return outcome;
    }
}

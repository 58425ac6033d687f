package dev.fluxpoint.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.api.plugin.testing.InjectMojo;
import org.apache.maven.api.plugin.testing.MojoParameter;
import org.apache.maven.api.plugin.testing.MojoTest;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.plugin.logging.SystemStreamLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@MojoTest
class CheckMojoTest {
    private static final String REPORT = "target/fluxpoint/report.json";

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path root;

    @Test
    @InjectMojo(goal = "check")
    void aMissingBaselineIsAnErrorAndNoneIsMade(CheckMojo mojo) {
        assertThatThrownBy(bound(mojo)::execute)
                .isInstanceOf(MojoExecutionException.class)
                .hasMessageContaining("baseline");
        assertThat(root.resolve(".fluxpoint")).doesNotExist();
        assertThat(root.resolve(REPORT)).content().contains("\"verdict\":\"error\"");
    }

    @Test
    @InjectMojo(goal = "check")
    void aRegressionIsAFailureInEveryModuleThatAsks(CheckMojo mojo) throws IOException {
        weaken();
        bound(mojo);
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("ATest.java");
        writeTest("");
        assertThatThrownBy(mojo::execute).isInstanceOf(MojoFailureException.class);
    }

    @Test
    @InjectMojo(goal = "check")
    @MojoParameter(name = "skip", value = "true")
    void skippingWarnsAndLeavesNoOldReport(CheckMojo mojo) throws Exception {
        Files.createDirectories(root.resolve(REPORT).getParent());
        Files.writeString(root.resolve(REPORT), "{\"verdict\":\"pass\"}");
        bound(mojo).execute();
        assertThat(warnings).singleElement().asString().contains("not checked", "fluxpoint.skip");
        assertThat(root.resolve(REPORT)).doesNotExist();
    }

    @Test
    @InjectMojo(goal = "check")
    @MojoParameter(name = "skip", value = "true")
    @MojoParameter(name = "strict", value = "false")
    @MojoParameter(name = "only", value = "spec-guard")
    void theCommandLineBeatsThePom(CheckMojo mojo) throws IOException {
        weaken();
        assertThatThrownBy(bound(mojo, "fluxpoint.strict=true")::execute).isInstanceOf(MojoFailureException.class);
        assertThat(warnings).anyMatch(warning -> warning.startsWith("fluxpoint.skip is refused"));
    }

    @Test
    @InjectMojo(goal = "check")
    void aGoalCalledByItsNameChecksAPackagingBuild(CheckMojo mojo) throws Exception {
        weaken();
        bound(mojo, "skipTests=true").execute();
        assertThat(warnings).singleElement().asString().contains("not checked");
        mojo.execution = new MojoExecution(new MojoDescriptor(), "default-cli", MojoExecution.Source.CLI);
        assertThatThrownBy(mojo::execute).isInstanceOf(MojoFailureException.class);
    }

    @Test
    @InjectMojo(goal = "proof-guard")
    void aLaterGuardKeepsAnEarlierOnesFindingsInTheReport(
            ProofGuardMojo proof, @InjectMojo(goal = "spec-guard") SpecGuardMojo spec) throws Exception {
        weaken();
        assertThatThrownBy(bound(proof)::execute).isInstanceOf(MojoFailureException.class);
        bound(spec).session = proof.session;
        spec.execute();
        assertThat(root.resolve(REPORT)).content().contains("\"verdict\":\"fail\"", "test-disabled");
    }

    @Test
    @InjectMojo(goal = "check")
    void withoutAPomMaven4ChecksTheWorkingDirectory(CheckMojo mojo) throws IOException {
        weaken();
        bound(mojo).session.getRequest().setBaseDirectory(null);
        mojo.session.getSystemProperties().setProperty("user.dir", root.toString());
        mojo.project.setFile(null);
        assertThatThrownBy(mojo::execute)
                .isInstanceOf(MojoFailureException.class)
                .hasMessageContaining("ATest.java");
    }

    private void weaken() throws IOException {
        writeTest("");
        assertThat(Gate.baseline(Request.of(root, System.getenv()), null).errors())
                .isEmpty();
        writeTest("@Disabled");
    }

    private void writeTest(String annotation) throws IOException {
        Files.writeString(
                Files.createDirectories(root.resolve("src/test/java")).resolve("ATest.java"),
                "import org.junit.jupiter.api.*;\nclass ATest { " + annotation
                        + " @Test void a() { Assertions.assertEquals(1, A.one()); } }\n");
    }

    private GuardMojo bound(GuardMojo mojo, String... typed) {
        mojo.session = Builds.session(root, typed);
        mojo.project = mojo.session.getCurrentProject();
        mojo.execution = new MojoExecution(new MojoDescriptor(), "fluxpoint");
        mojo.setLog(new SystemStreamLog() {
            @Override
            public void warn(CharSequence content) {
                warnings.add(content.toString());
            }
        });
        return mojo;
    }
}

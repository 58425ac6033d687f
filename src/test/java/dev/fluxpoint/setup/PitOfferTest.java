package dev.fluxpoint.setup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PitOfferTest {
    private static final String HEAD = "<project>\n  <modelVersion>4.0.0</modelVersion>\n  <groupId>g</groupId>\n";

    private Sandbox project;

    @BeforeEach
    void open(@TempDir Path root) {
        project = new Sandbox(root);
    }

    @Test
    void pitIsOfferedAndThenAddedInThePomsOwnLayout() {
        String pom = HEAD + """
                  <artifactId>shop</artifactId> <!-- kept -->
                  <dependencies>
                    <dependency><groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId></dependency>
                  </dependencies>
                </project>""";
        project.write("pom.xml", pom.replace("\n", "\r\n"));
        assertThat(Init.run(project.root, project.environment).examined().toString())
                .contains("--with pit");
        assertThat(wired("pom.xml"))
                .contains("<!-- kept -->\r\n", "\r\n        <artifactId>pitest-maven</artifactId>\r\n")
                .contains("pitest-junit5-plugin", "<goal>mutation-scope</goal>", "<value>XML</value>");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "<configuration><outputFormats>HTML</outputFormats></configuration>",
                "<executions><execution><goals><goal>mutationCoverage</goal></goals></execution></executions>",
                "<configuration><outputFormats><f>CSV</f></outputFormats></configuration><executions><execution>"
                        + "<phase>verify</phase><goals><goal>mutationCoverage</goal></goals></execution></executions>"
            })
    void aPitThatIsThereIsCompleted(String settings) {
        project.write(
                "pom.xml",
                HEAD + "<artifactId>shop</artifactId><build><plugins><plugin><groupId>dev.fluxpoint"
                        + "</groupId><artifactId>fluxpoint-maven-plugin</artifactId></plugin><plugin><groupId>org.pitest"
                        + "</groupId><artifactId>pitest-maven</artifactId>" + settings
                        + "</plugin></plugins></build></project>");
        Init.run(project.root, project.environment);
        String pom = wired("pom.xml");
        assertThat(pom).containsOnlyOnce("pitest-maven").containsOnlyOnce("mutationCoverage");
        assertThat(pom).containsOnlyOnce("<phase>post-integration-test</phase>").doesNotContain("<phase>verify");
        assertThat(pom.contains("XML")).isEqualTo(settings.contains("outputFormats"));
    }

    @Test
    void aReactorIsWiredOnceInItsParent() {
        project.write(
                "pom.xml",
                HEAD + "<artifactId>top</artifactId><packaging>pom</packaging>"
                        + "<modules><module>a</module><module>b</module></modules></project>");
        for (String name : List.of("a", "b")) {
            project.write(
                    name + "/pom.xml",
                    HEAD + "<parent><groupId>g</groupId><artifactId>top</artifactId></parent>" + "<artifactId>" + name
                            + "</artifactId></project>");
        }
        Init.run(project.root, project.environment);
        assertThat(wired("pom.xml")).containsOnlyOnce("pitest-maven").doesNotContain("junit5");
        assertThat(project.read("a/pom.xml")).doesNotContain("plugin");
    }

    /** The wiring raises nothing, even for an agent, and is added once. */
    private String wired(String pom) {
        project.init().commit();
        assertThat(Init.run(project.root, project.environment, Set.of("pit")).verdict())
                .isEqualTo(Verdict.PASS);
        Outcome outcome = Gate.check(new Request(project.root, "main", null, Set.of(), true, project.environment));
        assertThat(outcome.verdict()).as("%s", outcome).isEqualTo(Verdict.PASS);
        String text = project.read(pom);
        assertThat(Init.run(project.root, project.environment, Set.of("pit"))
                        .examined()
                        .toString())
                .contains("Nothing was added");
        assertThat(project.read(pom)).isEqualTo(text);
        return text;
    }
}

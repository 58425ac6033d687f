package dev.fluxpoint.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WiringTest {
    private static final String KEY = "dev.fluxpoint:fluxpoint-maven-plugin";
    private static final String NAME =
            "<groupId>dev.fluxpoint</groupId><artifactId>fluxpoint-maven-plugin</artifactId>";
    private static final String BOUND =
            "<executions><execution><goals><goal>check</goal></goals></execution></executions>";
    private static final String EXTENDED = "<extensions>true</extensions>" + BOUND;

    @TempDir
    Path root;

    @Test
    void addsWhatIsMissingInThePomsOwnIndentation() throws IOException {
        write("pom.xml", """
                <project>
                    <!-- <build> comes later -->
                    <artifactId>shop</artifactId>
                </project>
                """);
        wire();
        assertThat(root.resolve("pom.xml")).hasContent("""
                <project>
                    <!-- <build> comes later -->
                    <artifactId>shop</artifactId>
                    <build>
                        <plugins>
                            <plugin>
                                <groupId>dev.fluxpoint</groupId>
                                <artifactId>fluxpoint-maven-plugin</artifactId>
                                <version>9</version>
                                <extensions>true</extensions>
                                <executions>
                                    <execution>
                                        <id>fluxpoint</id>
                                        <goals>
                                            <goal>check</goal>
                                        </goals>
                                    </execution>
                                </executions>
                            </plugin>
                        </plugins>
                    </build>
                </project>
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<project/>",
                "<project><build/></project>",
                "<project><build ><plugins /></build ></project>",
                "<project><build><plugins><plugin><artifactId>other</artifactId></plugin></plugins></build></project>",
                "<project><build><pluginManagement><plugins/></pluginManagement></build></project>",
                "<project><profiles><profile><build><plugins/></build></profile></profiles></project>",
                "<project><reporting><plugins/></reporting></project>",
                "<project><name><![CDATA[</project><build>]]>&oslash;</name><?m2e <build>?></project><!-- </project> -->",
                "<!DOCTYPE project [<!ENTITY a 'b'>]><project><properties><a b='/>' c=\">\"/></properties></project>",
                "<project><build><plugins><plugin/><plugin>" + NAME + "</plugin></plugins></build></project>",
                "<project><build><plugins><plugin>" + NAME + "<executions/></plugin></plugins></build></project>"
            })
    void bindsTheGateOnceInAnyShapeOfPom(String pom) throws IOException {
        write("pom.xml", pom);
        assertThat(wire()).containsExactly("pom.xml");
        assertThat(plugins().get(plugins().size() - 1).getExecutions())
                .singleElement()
                .satisfies(execution -> assertThat(execution.getGoals()).containsExactly("check"));
        assertThat(plugins()).map(Plugin::getKey).containsOnlyOnce(KEY);
        assertThat(wire()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<build><plugins><plugin>" + NAME + EXTENDED + "</plugin></plugins></build>",
                "<build><plugins><plugin>" + NAME + "<extensions>false</extensions>" + BOUND
                        + "</plugin></plugins></build>",
                "<profiles><profile><build><plugins><plugin>" + NAME + EXTENDED
                        + "</plugin></plugins></build></profile></profiles>"
            })
    void leavesAPomThatBindsIt(String content) throws IOException {
        write("pom.xml", "<project>" + content + "</project>");
        assertThat(wire()).isEmpty();
    }

    @Test
    void completesThePluginInTheProfileThatHasIt() throws IOException {
        write(
                "pom.xml",
                "<project><profiles><profile/><profile><build><plugins><plugin><artifactId>a</artifactId></plugin><plugin>"
                        + NAME + BOUND + "</plugin></plugins></build></profile></profiles>"
                        + "<build><plugins><plugin><artifactId>b</artifactId></plugin></plugins></build></project>");
        assertThat(wire(EnumSet.allOf(Binding.class))).containsExactly("pom.xml");
        Plugin ours = Pom.read(root.resolve("pom.xml"))
                .model()
                .getProfiles()
                .get(1)
                .getBuild()
                .getPlugins()
                .get(1);
        assertThat(ours.isExtensions()).isTrue();
        assertThat(ours.getExecutions()).flatMap(PluginExecution::getGoals).containsExactly("check", "prove");
        assertThat(plugins()).map(Plugin::getArtifactId).containsExactly("b");
        assertThat(wire(EnumSet.allOf(Binding.class))).isEmpty();
    }

    @Test
    void repeatsNothingThatIsManaged() throws IOException {
        write(
                "pom.xml",
                "<project><build><pluginManagement><plugins><plugin>" + NAME + "<version>8</version>" + BOUND
                        + "</plugin></plugins></pluginManagement></build></project>");
        wire();
        assertThat(plugins()).singleElement().satisfies(plugin -> {
            assertThat(plugin.getKey()).isEqualTo(KEY);
            assertThat(plugin.getVersion()).isNull();
            assertThat(plugin.getExecutions()).isEmpty();
        });
        assertThat(wire()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, UTF-8, false",
        "UTF-8, UTF-8, true",
        "ISO-8859-1, ISO-8859-1, false",
        "ISO-8859-1, UTF-8, false",
        "UTF-16LE, UTF-16, true",
        "UTF-16BE, UTF-16, true"
    })
    void keepsEveryByteAndTheLineEnds(Charset actual, String declared, boolean mark) throws IOException {
        String head = (mark ? "\uFEFF" : "") + "<?xml version='1.0' encoding='" + declared + "'?>\r\n"
                + "<project>\r\n\t<name>Größe</name>\r\n";
        Files.writeString(root.resolve("pom.xml"), head + "</project>", actual);
        wire();
        assertThat(Files.readString(root.resolve("pom.xml"), actual))
                .startsWith(head + "\t<build>\r\n\t\t<plugins>\r\n")
                .endsWith("\r\n\t</build>\r\n</project>")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void editsEachTopmostParentAndEachModuleThatHasNone() throws IOException {
        write("pom.xml", pom("top", """
                <modules><module>child</module><module>boot</module><module>a</module><module>b/other.xml</module>
                <module>gone</module></modules>
                <profiles><profile><modules><module>optional</module></modules></profile></profiles>"""));
        write("child/pom.xml", pom("child", parent("top", "..") + "<modules><module>..</module></modules>"));
        write("boot/pom.xml", pom("boot", parent("starter", "")));
        write("base/pom.xml", pom("base", ""));
        write("a/pom.xml", pom("a", parent("base", "../base")));
        write("b/other.xml", pom("b", parent("base", "../base/pom.xml")));
        write("optional/pom.xml", pom("optional", parent("elsewhere", "..")));
        assertThat(wire()).containsExactly("pom.xml", "boot/pom.xml", "base/pom.xml", "optional/pom.xml");
        assertThat(wire()).isEmpty();
    }

    @Test
    void editsAModuleWhoseParentKeepsThePluginToItself() throws IOException {
        write(
                "pom.xml",
                pom(
                        "top",
                        "<modules><module>child</module></modules><build><plugins><plugin>" + NAME
                                + "<inherited>false</inherited>" + EXTENDED + "</plugin></plugins></build>"));
        write("child/pom.xml", pom("child", parent("top", "..")));
        assertThat(wire()).containsExactly("child/pom.xml");
    }

    @Test
    void namesAPomThatDoesNotParse() throws IOException {
        write("pom.xml", "<project>\n<build>\n</project>");
        assertThatThrownBy(this::wire).isInstanceOf(CannotCheck.class).hasMessageContainingAll("pom.xml", "line 2");
    }

    private static String pom(String name, String content) {
        return "<project><groupId>g</groupId><artifactId>" + name + "</artifactId>" + content + "</project>";
    }

    private static String parent(String name, String path) {
        return "<parent><groupId>g</groupId><artifactId>%s</artifactId><relativePath>%s</relativePath></parent>"
                .formatted(name, path);
    }

    private List<Plugin> plugins() {
        return Pom.read(root.resolve("pom.xml")).model().getBuild().getPlugins();
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text, StandardCharsets.UTF_8);
    }

    private List<String> wire() throws IOException {
        return wire(Set.of(Binding.GUARD));
    }

    private List<String> wire(Set<Binding> goals) throws IOException {
        List<Pom> edited = Wiring.plan(root, Pom.read(root.resolve("pom.xml")), goals, "9");
        for (Pom pom : edited) {
            pom.write();
        }
        return edited.stream()
                .map(pom -> root.relativize(pom.file()).toString().replace('\\', '/'))
                .toList();
    }
}

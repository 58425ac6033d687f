package dev.fluxpoint.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.ratchet.Site;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sonatype.plexus.build.incremental.DefaultBuildContext;

/** {@code .ci/full.d/jdtls} shows the same in the real m2e. */
class MarkersTest {
    private static final Rule RULE = Rule.weakened("a-rule", Rule.SPEC_GUARD, "Less.", "Why.", "Put it back.");

    @TempDir
    Path root;

    private final MavenProject module = new MavenProject();
    private final Workspace workspace = new Workspace();

    /** Keeps markers as m2e does: until they are removed, file by file. */
    private final class Workspace extends DefaultBuildContext {
        final List<String> markers = new ArrayList<>();
        final Map<String, Object> values = new HashMap<>();

        @Override
        public void addMessage(File file, int line, int column, String message, int severity, Throwable cause) {
            markers.add(name(file)
                    + line
                    + (severity == SEVERITY_ERROR ? " error " : " warning ")
                    + message.lines().findFirst().orElseThrow());
        }

        @Override
        public void removeMessages(File file) {
            markers.removeIf(marker -> marker.startsWith(name(file)));
        }

        @Override
        public Object getValue(String key) {
            return values.get(key);
        }

        @Override
        public void setValue(String key, Object value) {
            values.put(key, value);
        }

        private String name(File file) {
            return root.relativize(file.toPath()) + ":";
        }
    }

    @BeforeEach
    void start() throws IOException {
        module.setFile(root.resolve("pom.xml").toFile());
        module.getModel().addModule("child");
        Files.createFile(root.resolve("A.java"));
        Files.createFile(Files.createDirectory(root.resolve("child")).resolve("B.java"));
    }

    @Test
    void aModuleMarksItsOwnFilesAndItsPomForTheGone() {
        show(losses(Severity.FAIL, "A.java", "child/B.java", "Gone.java").and(Outcome.error("Half typed.")));
        assertThat(workspace.markers)
                .containsExactly(
                        "A.java:4 error Less. [a-rule, weakened]",
                        "pom.xml:1 error Gone.java: Less. [a-rule, weakened]",
                        "pom.xml:1 warning fluxpoint could not check: Half typed.");
    }

    @Test
    void aMarkerIsReplacedAndThenGoes() {
        show(losses(Severity.FAIL, "A.java", "Gone.java"));
        show(losses(Severity.WARN, "A.java"));
        assertThat(workspace.markers).containsExactly("A.java:4 warning Less. [a-rule, weakened, warning]");
        show(Outcome.NONE);
        assertThat(workspace.markers).isEmpty();
    }

    @Test
    void aMarkerFromBeforeARestartGoesToo() {
        show(losses(Severity.FAIL, "A.java"));
        assertThat(workspace.markers).hasSize(1);
        workspace.values.clear();
        show(Outcome.NONE);
        assertThat(workspace.markers).isEmpty();
    }

    @Test
    void theCommandLinesContextIsNoIde() {
        assertThat(Markers.areShownBy(new DefaultBuildContext())).isFalse();
    }

    private void show(Outcome outcome) {
        new Markers(workspace, module, "check").show(root, outcome);
    }

    private static Outcome losses(Severity severity, String... paths) {
        return Outcome.NONE.with(Stream.of(paths)
                .map(path -> new Ruling(Finding.loss(RULE, new Site(path, 4, "A"), "", "a", "b"), severity, ""))
                .toList());
    }
}

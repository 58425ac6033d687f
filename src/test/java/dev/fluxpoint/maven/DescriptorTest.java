package dev.fluxpoint.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.junit.jupiter.api.Test;

class DescriptorTest {
    @Test
    void helpHasASentenceForEveryGoalAndEveryParameterThatUsersSet() throws Exception {
        for (Xpp3Dom mojo : mojos()) {
            List<Xpp3Dom> described = new ArrayList<>(List.of(mojo));
            Stream.of(mojo.getChild("parameters").getChildren())
                    .filter(parameter ->
                            parameter.getChild("editable").getValue().equals("true"))
                    .forEach(described::add);
            assertThat(described)
                    .as(mojo.getChild("goal").getValue())
                    .allSatisfy(part -> assertThat(part.getChild("description").getValue())
                            .as("%s", part.getChild("name"))
                            .matches("(?s)\\S+ \\S+.*\\..*"));
        }
    }

    /** m2e puts an error on the POM for a bound goal that it has no mapping for. */
    @Test
    void m2eKnowsEveryGoalAndRunsOnlyThoseThatReadSources() throws Exception {
        Map<String, List<String>> goals = new HashMap<>();
        for (Xpp3Dom execution : read("m2e/lifecycle-mapping-metadata.xml")
                .getChild("pluginExecutions")
                .getChildren()) {
            goals.put(
                    execution.getChild("action").getChild(0).getName(),
                    Stream.of(execution
                                    .getChild("pluginExecutionFilter")
                                    .getChild("goals")
                                    .getChildren())
                            .map(Xpp3Dom::getValue)
                            .toList());
        }
        assertThat(goals.get("execute")).containsExactly("check", "proof-guard", "spec-guard");
        assertThat(goals.values().stream().flatMap(List::stream))
                .containsExactlyInAnyOrderElementsOf(mojos().stream()
                        .map(mojo -> mojo.getChild("goal").getValue())
                        .toList());
    }

    private static List<Xpp3Dom> mojos() throws IOException, XmlPullParserException {
        return List.of(read("maven/plugin.xml").getChild("mojos").getChildren());
    }

    private static Xpp3Dom read(String name) throws IOException, XmlPullParserException {
        try (InputStream stream = CheckMojo.class.getResourceAsStream("/META-INF/" + name)) {
            return Xpp3DomBuilder.build(stream, "UTF-8");
        }
    }
}

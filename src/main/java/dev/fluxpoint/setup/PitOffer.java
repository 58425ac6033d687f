package dev.fluxpoint.setup;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** PIT, wired to mutation-guard: narrowed by mutation-scope, and run before the guard. */
final class PitOffer implements Offer {
    private static final String PIT = "pitest-maven";
    private static final String SCOPE = "mutation-scope";
    private static final String MUTATE = "mutationCoverage";
    /** The last before the guard's, so that the order of the plugins does not matter. */
    private static final String PHASE = "<phase>post-integration-test</phase>";

    private static final Pattern JUNIT_PLATFORM = Pattern.compile(
            "org\\.junit(\\.jupiter|\\.platform|\\.vintage)?:.*|.*:(spring-boot-starter-test|quarkus-junit5?|jqwik)");

    @Override
    public String name() {
        return "pit";
    }

    @Override
    public Optional<String> pitch(Path root, Optional<Pom> top) {
        return top.filter(pom -> !plan(root, pom).isEmpty())
                .map(pom -> "have PIT mutate the classes that change, and fail the build on a new survivor");
    }

    @Override
    public List<String> take(Path root, Optional<Pom> top) throws IOException {
        List<String> told = new ArrayList<>();
        for (Pom pom : plan(root, top.orElseThrow())) {
            pom.write();
            told.add("Wired PIT to mutation-guard in " + root.relativize(pom.file()) + ".");
        }
        told.add("Run `mvn verify`, which mutates every class once, and then `mvn fluxpoint:baseline`.");
        return told;
    }

    /** The edited POMs, not yet written. */
    private static List<Pom> plan(Path root, Pom top) {
        List<List<Pom>> lineages = new Reactor(root, top).lineages();
        boolean platform = lineages.stream().flatMap(List::stream).anyMatch(PitOffer::usesJunitPlatform);
        Map<Path, Pom> edited = new LinkedHashMap<>();
        for (List<Pom> original : lineages) {
            if (!original.get(0).model().getPackaging().equals("pom")) {
                List<Pom> lineage = new ArrayList<>(original);
                lineage.replaceAll(pom -> edited.getOrDefault(pom.file(), pom));
                wire(lineage, platform);
                IntStream.range(0, lineage.size())
                        .filter(i -> !lineage.get(i).equals(original.get(i)))
                        .forEach(i -> edited.put(lineage.get(i).file(), lineage.get(i)));
            }
        }
        return List.copyOf(edited.values());
    }

    /** Puts each POM that lacks something in its place, with that added. */
    private static void wire(List<Pom> lineage, boolean platform) {
        int host = highest(lineage, Binding.ARTIFACT);
        if (host < 0) {
            return;
        }
        if (lineage.stream()
                .flatMap(pom -> executions(pom, Binding.ARTIFACT, SCOPE))
                .findAny()
                .isEmpty()) {
            lineage.set(host, add(lineage.get(host), Binding.ARTIFACT, "executions", execution(SCOPE, SCOPE)));
        }
        int declared = highest(lineage, PIT);
        if (declared < 0) {
            boolean managed = lineage.stream().flatMap(PitOffer::managed).anyMatch(pit -> pit.getVersion() != null);
            lineage.set(host, lineage.get(host).edited(text -> {
                XmlText xml = new XmlText(text);
                return xml.append(xml.root(), List.of("build", "plugins"), plugin(managed, platform));
            }));
        } else if (lineage.stream()
                .flatMap(pom -> executions(pom, PIT, MUTATE))
                .findAny()
                .isEmpty()) {
            lineage.set(declared, add(lineage.get(declared), PIT, "executions", execution("mutate", MUTATE, PHASE)));
        }
        lineage.replaceAll(pom -> withXml(beforeTheGuard(pom)));
    }

    private static List<String> plugin(boolean managed, boolean platform) {
        List<String> content = new ArrayList<>(coordinates(PIT));
        if (!managed) {
            content.add("<version>1.30.2</version>");
        }
        if (platform && !managed) {
            List<String> engine = new ArrayList<>(coordinates("pitest-junit5-plugin"));
            engine.add("<version>1.2.3</version>");
            content.addAll(XmlText.element("dependencies", XmlText.element("dependency", engine)));
        }
        content.addAll(XmlText.element(
                "configuration",
                XmlText.element("outputFormats", List.of("<value>XML</value>", "<value>HTML</value>"))));
        content.addAll(XmlText.element("executions", execution("mutate", MUTATE, PHASE)));
        return XmlText.element("plugin", content);
    }

    private static List<String> coordinates(String artifact) {
        return List.of("<groupId>org.pitest</groupId>", "<artifactId>" + artifact + "</artifactId>");
    }

    private static List<String> execution(String id, String goal, String... phase) {
        List<String> content = new ArrayList<>(List.of("<id>" + id + "</id>"));
        content.addAll(List.of(phase));
        content.addAll(XmlText.element("goals", List.of("<goal>" + goal + "</goal>")));
        return XmlText.element("execution", content);
    }

    /** An execution at verify, PIT's default, would run after a guard that is declared before it. */
    private static Pom beforeTheGuard(Pom pom) {
        int pit = indexOf(pom, PIT);
        if (pit < 0 || pit < indexOf(pom, Binding.ARTIFACT)) {
            return pom;
        }
        Pom moved = pom;
        List<PluginExecution> executions = plugins(pom).get(pit).getExecutions();
        for (PluginExecution execution : executions) {
            if (execution.getGoals().contains(MUTATE)
                    && Objects.requireNonNullElse(execution.getPhase(), "verify")
                            .equals("verify")) {
                moved = edit(moved, PIT, (text, plugin) -> {
                    Tag tag = plugin.child("executions")
                            .orElseThrow()
                            .children("execution")
                            .get(executions.indexOf(execution));
                    return tag.child("phase")
                            .map(phase -> text.substring(0, phase.start())
                                    + PHASE
                                    + text.substring(text.indexOf('>', phase.contentEnd()) + 1))
                            .orElseGet(() -> new XmlText(text).append(tag, List.of(), List.of(PHASE)));
                });
            }
        }
        return moved;
    }

    /** Where no formats are listed, mutation-scope asks for XML. */
    private static Pom withXml(Pom pom) {
        if (indexOf(pom, PIT) < 0) {
            return pom;
        }
        Xpp3Dom configuration = (Xpp3Dom) plugins(pom).get(indexOf(pom, PIT)).getConfiguration();
        Xpp3Dom formats = configuration == null ? null : configuration.getChild("outputFormats");
        if (formats == null || formats.toString().matches("(?is).*([>,]\\s*XML\\b|\\$\\{).*")) {
            return pom;
        }
        return edit(pom, PIT, (text, plugin) -> {
            Tag list = plugin.child("configuration")
                    .flatMap(tag -> tag.child("outputFormats"))
                    .orElseThrow();
            String item =
                    formats.getChildCount() == 0 ? "value" : formats.getChild(0).getName();
            return formats.getValue() == null || formats.getValue().isEmpty()
                    ? new XmlText(text).append(list, List.of(), List.of("<" + item + ">XML</" + item + ">"))
                    : text.substring(0, list.contentEnd()) + ",XML" + text.substring(list.contentEnd());
        });
    }

    private static Pom add(Pom pom, String artifact, String element, List<String> lines) {
        return edit(pom, artifact, (text, plugin) -> new XmlText(text).append(plugin, List.of(element), lines));
    }

    private static Pom edit(Pom pom, String artifact, BiFunction<String, Tag, String> edit) {
        return pom.edited(text -> edit.apply(
                text,
                Tag.outline(text)
                        .child("build")
                        .flatMap(build -> build.child("plugins"))
                        .orElseThrow()
                        .children("plugin")
                        .get(indexOf(pom, artifact))));
    }

    /** The index of the most distant ancestor whose build has the plugin and passes it down, or -1. */
    private static int highest(List<Pom> lineage, String artifact) {
        return IntStream.range(0, lineage.size())
                .filter(i -> plugins(lineage.get(i)).stream()
                        .anyMatch(
                                plugin -> artifact.equals(plugin.getArtifactId()) && (i == 0 || plugin.isInherited())))
                .max()
                .orElse(-1);
    }

    private static int indexOf(Pom pom, String artifact) {
        return plugins(pom).stream().map(Plugin::getArtifactId).toList().indexOf(artifact);
    }

    private static Stream<PluginExecution> executions(Pom pom, String artifact, String goal) {
        return Stream.concat(plugins(pom).stream(), managed(pom))
                .filter(plugin -> artifact.equals(plugin.getArtifactId()))
                .flatMap(plugin -> plugin.getExecutions().stream())
                .filter(execution -> execution.getGoals().contains(goal));
    }

    private static List<Plugin> plugins(Pom pom) {
        return pom.model().getBuild() == null
                ? List.of()
                : pom.model().getBuild().getPlugins();
    }

    private static Stream<Plugin> managed(Pom pom) {
        return Stream.ofNullable(pom.model().getBuild())
                .flatMap(build -> Stream.ofNullable(build.getPluginManagement()))
                .flatMap(management -> management.getPlugins().stream())
                .filter(plugin -> PIT.equals(plugin.getArtifactId()));
    }

    private static boolean usesJunitPlatform(Pom pom) {
        return pom.model().getDependencies().stream()
                .anyMatch(each -> JUNIT_PLATFORM
                        .matcher(each.getGroupId() + ":" + each.getArtifactId())
                        .matches());
    }
}

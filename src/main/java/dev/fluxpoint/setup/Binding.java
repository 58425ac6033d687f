package dev.fluxpoint.setup;

import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.Profile;
import org.jspecify.annotations.Nullable;

/** Whether a module's build runs a goal, and the edit that makes it do so. A lineage is a module and its parents. */
enum Binding {
    PROVE("fluxpoint-prove", "prove", "prove"),
    GUARD("fluxpoint", "check", "check|.*-guard");

    static final String GROUP = "dev.fluxpoint";
    static final String ARTIFACT = "fluxpoint-maven-plugin";

    private static final String EXTENSIONS = "<extensions>true</extensions>";

    private final String id;
    private final String goal;
    private final String sufficient;

    Binding(String id, String goal, String sufficient) {
        this.id = id;
        this.goal = goal;
        this.sufficient = sufficient;
    }

    /** A binding in a profile counts: a team may keep the plugin from an older JDK that way. */
    boolean holds(List<Pom> lineage) {
        List<Plugin> declared = declarations(lineage, false);
        return !declared.isEmpty()
                && Stream.concat(declared.stream(), declarations(lineage, true).stream())
                        .anyMatch(this::runs);
    }

    /** The POM that should bind the gate: the highest that can pass the plugin down to the module. */
    static int host(List<Pom> lineage) {
        int host = lineage.size() - 1;
        while (host > 0 && withholds(lineage.get(host))) {
            host--;
        }
        return host;
    }

    /** The lineage's first POM, with whatever the binding lacks. */
    Pom add(List<Pom> lineage, String version) {
        Pom pom = lineage.get(0);
        Optional<Plugin> present = declared(pom);
        if (present.isPresent()) {
            return within(pom, List.of("executions"), execution(pom, present.get()));
        }
        List<String> plugin = plugin(lineage, version);
        return pom.edited(text -> {
            XmlText xml = new XmlText(text);
            return xml.append(xml.root(), List.of("build", "plugins"), plugin);
        });
    }

    /** The POM with the plugin's build extension switched on; empty unless it declares the plugin and has not chosen. */
    static Optional<Pom> extended(Pom pom) {
        return declared(pom)
                .filter(plugin -> plugin.getExtensions() == null)
                .map(plugin -> within(pom, List.of(), List.of(EXTENSIONS)));
    }

    static boolean isDeclaredIn(Pom pom) {
        return declared(pom).isPresent();
    }

    /** In its build, or else in the first profile that has it. */
    private static Optional<Plugin> declared(Pom pom) {
        return builds(pom).flatMap(Binding::ours).findFirst();
    }

    /** Adds lines to the {@link #declared} plugin. */
    private static Pom within(Pom pom, List<String> path, List<String> lines) {
        int index = builds(pom)
                .flatMap(build -> build.getPlugins().stream())
                .toList()
                .indexOf(declared(pom).orElseThrow());
        return pom.edited(text -> {
            XmlText xml = new XmlText(text);
            Stream<Tag> profiles =
                    xml.root().child("profiles").stream().flatMap(all -> all.children("profile").stream());
            List<Tag> plugins = Stream.concat(Stream.of(xml.root()), profiles)
                    .flatMap(owner -> owner.child("build").flatMap(build -> build.child("plugins")).stream())
                    .flatMap(list -> list.children("plugin").stream())
                    .toList();
            return xml.append(plugins.get(index), path, lines);
        });
    }

    private List<String> plugin(List<Pom> lineage, String version) {
        List<Plugin> managed = declarations(lineage, true);
        List<String> content = new ArrayList<>();
        content.add("<groupId>" + GROUP + "</groupId>");
        content.add("<artifactId>" + ARTIFACT + "</artifactId>");
        if (managed.stream().allMatch(plugin -> plugin.getVersion() == null)) {
            content.add("<version>" + version + "</version>");
        }
        content.add(EXTENSIONS);
        if (managed.stream().noneMatch(this::runs)) {
            content.addAll(XmlText.element("executions", execution(lineage.get(0), new Plugin())));
        }
        return XmlText.element("plugin", content);
    }

    private List<String> execution(Pom pom, Plugin plugin) {
        if (plugin.getExecutionsAsMap().containsKey(id)) {
            throw new CannotCheck(pom.file() + " has an execution named " + id + " that does not run the gate."
                    + " Give it the goal " + goal + " and no phase, or remove it and run init again.");
        }
        List<String> content = new ArrayList<>(List.of("<id>" + id + "</id>"));
        content.addAll(XmlText.element("goals", List.of("<goal>" + goal + "</goal>")));
        return XmlText.element("execution", content);
    }

    private boolean runs(Plugin plugin) {
        return plugin.getExecutions().stream().anyMatch(this::runs);
    }

    private boolean runs(PluginExecution execution) {
        return !"none".equals(execution.getPhase())
                && execution.getGoals().stream().anyMatch(bound -> bound.matches(sufficient));
    }

    private static boolean withholds(Pom pom) {
        return ours(pom.model().getBuild()).anyMatch(plugin -> !isPassedDown(plugin));
    }

    private static boolean isPassedDown(Plugin plugin) {
        return plugin.isInherited() && plugin.getExecutions().stream().allMatch(PluginExecution::isInherited);
    }

    private static List<Plugin> declarations(List<Pom> lineage, boolean managed) {
        List<Plugin> plugins = new ArrayList<>();
        for (int depth = 0; depth < lineage.size(); depth++) {
            boolean own = depth == 0;
            builds(lineage.get(depth))
                    .flatMap(build -> ours(managed ? build.getPluginManagement() : build))
                    .filter(plugin -> own || isPassedDown(plugin))
                    .forEach(plugins::add);
        }
        return plugins;
    }

    private static Stream<BuildBase> builds(Pom pom) {
        return Stream.concat(
                        Stream.of(pom.model().getBuild()),
                        pom.model().getProfiles().stream().map(Profile::getBuild))
                .filter(Objects::nonNull);
    }

    private static Stream<Plugin> ours(@Nullable PluginContainer container) {
        return Stream.ofNullable(container)
                .flatMap(plugins -> plugins.getPlugins().stream())
                .filter(plugin -> ARTIFACT.equals(plugin.getArtifactId()));
    }
}

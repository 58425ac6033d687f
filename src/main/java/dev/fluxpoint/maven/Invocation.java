package dev.fluxpoint.maven;

import dev.fluxpoint.ratchet.CannotCheck;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Model;
import org.apache.maven.model.PluginContainer;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Tells what the person who started Maven asked for from what files of the repository ask for. Maven itself does not:
 * it merges {@code .mvn/maven.config} into the command line.
 */
final class Invocation {
    private static final List<String> FILES = List.of(
            "maven.config", "jvm.config", "maven.properties", "maven-user.properties", "maven-system.properties");
    private static final List<String> TEST_SKIPS = List.of("skipTests", "maven.test.skip", "maven.test.skip.exec");
    private static final List<String> SUREFIRE_SKIPS = List.of("skipTests", "skip", "skipExec");

    private final MavenSession session;
    private final String configured;

    Invocation(MavenSession session) {
        this.session = session;
        this.configured = configuration(session.getRequest().getMultiModuleProjectDirectory());
    }

    /** The property's value, if it was given on the command line. */
    Optional<String> typed(String property) {
        return Optional.ofNullable(session.getUserProperties().getProperty(property))
                .filter(value -> !defines(configured, property) || defines(arguments(), property));
    }

    Map<String, String> allTyped() {
        Map<String, String> all = new TreeMap<>();
        session.getUserProperties()
                .stringPropertyNames()
                .forEach(name -> typed(name).ifPresent(value -> all.put(name, value)));
        return all;
    }

    /** Whether tests are skipped from outside the repository, and from there alone. */
    boolean isPackaging() {
        return TEST_SKIPS.stream().anyMatch(this::isOn)
                && TEST_SKIPS.stream().noneMatch(property -> isOn(property) && defines(configured, property))
                && !session.getProjects().stream().allMatch(Invocation::skipsItsTests);
    }

    private boolean isOn(String property) {
        return Boolean.parseBoolean(session.getUserProperties()
                .getProperty(property, session.getSystemProperties().getProperty(property)));
    }

    private String arguments() {
        return session.getSystemProperties().getProperty("sun.java.command", "");
    }

    /** Read as written: once interpolated, a {@code ${skipTests}} holds the command line's value. */
    private static boolean skipsItsTests(MavenProject module) {
        return Stream.iterate(module, Objects::nonNull, MavenProject::getParent)
                .filter(project -> project.getFile() != null && project.getOriginalModel() != null)
                .map(MavenProject::getOriginalModel)
                .anyMatch(pom -> skipSettings(pom).anyMatch(Boolean::parseBoolean));
    }

    private static Stream<String> skipSettings(Model pom) {
        Stream<String> surefire = Stream.ofNullable(pom.getBuild())
                .flatMap(build -> Stream.<PluginContainer>of(build, build.getPluginManagement()))
                .filter(Objects::nonNull)
                .flatMap(container -> container.getPlugins().stream())
                .filter(plugin -> "maven-surefire-plugin".equals(plugin.getArtifactId()))
                .flatMap(plugin -> Stream.ofNullable((Xpp3Dom) plugin.getConfiguration()))
                .flatMap(configuration -> Stream.of(configuration.getChildren()))
                .filter(setting -> SUREFIRE_SKIPS.contains(setting.getName()))
                .map(Xpp3Dom::getValue);
        return Stream.concat(TEST_SKIPS.stream().map(pom.getProperties()::getProperty), surefire);
    }

    private static boolean defines(String text, String property) {
        return Pattern.compile("(?m)(^|-D|--define=?)[\\s\"']*" + Pattern.quote(property) + "(?![\\w.-])")
                .matcher(text)
                .find();
    }

    private static String configuration(@Nullable File top) {
        StringBuilder text = new StringBuilder();
        for (String name : FILES) {
            Path file = new File(top, ".mvn/" + name).toPath();
            if (Files.isRegularFile(file)) {
                try {
                    text.append(Files.readString(file, StandardCharsets.ISO_8859_1))
                            .append('\n');
                } catch (IOException e) {
                    throw new CannotCheck("Cannot read " + file + ": " + e, e);
                }
            }
        }
        return text.toString().replaceAll("(?m)^\\s*#.*", "");
    }
}

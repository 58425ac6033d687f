package dev.fluxpoint.lang.maven;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Xml;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.maven.model.Activation;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.InputLocation;
import org.apache.maven.model.InputLocationTracker;
import org.apache.maven.model.InputSource;
import org.apache.maven.model.Model;
import org.apache.maven.model.ModelBase;
import org.apache.maven.model.Parent;
import org.apache.maven.model.Profile;
import org.apache.maven.model.io.xpp3.MavenXpp3ReaderEx;
import org.codehaus.plexus.util.xml.XmlStreamReader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** Keeps of a POM what has a bearing on its checks. */
final class PomReader {
    private static final Pattern TEST_LIBRARY =
            Pattern.compile("junit.*|jqwik.*|testng.*|archunit.*|.*-engine|kotest-runner.*|spring-boot-starter-test");
    private static final Pattern ROUTINE_PROPERTY = Pattern.compile(
            "(?i)(?!java\\.version$)(?!.*(surefire|failsafe|fluxpoint)).*(version|timestamp|revision).*");

    private PomReader() {}

    static List<Fact> read(Source source) {
        Model model = parse(source);
        try {
            return facts(model);
        } catch (CannotCheck e) {
            throw new CannotCheck(source.path() + ": " + e.getMessage(), e);
        }
    }

    private static List<Fact> facts(Model model) {
        List<Fact> facts = new ArrayList<>();
        Parent parent = model.getParent();
        facts.add(new Fact("project", text(model.getArtifactId()), line(model, "artifactId")));
        add(facts, "group", model.getGroupId(), line(model, "groupId"));
        if (parent != null) {
            Fact path = new Fact("relativePath", text(parent.getRelativePath()), line(parent, ""));
            facts.add(new Fact("parent", text(parent.getArtifactId()), line(parent, "artifactId"), List.of(path)));
        }
        if (!model.getPackaging().equals("jar")) {
            add(facts, "packaging", model.getPackaging(), line(model, "packaging"));
        }
        if (model.getBuild() != null) {
            String folder = model.getBuild().getTestSourceDirectory();
            add(facts, "testSourceDirectory", folder, line(model.getBuild(), "testSourceDirectory"));
        }
        facts.addAll(section(model, model.getBuild()));
        for (Profile profile : model.getProfiles()) {
            List<Fact> parts = activation(profile.getActivation());
            parts.addAll(section(profile, profile.getBuild()));
            facts.add(new Fact("profile", text(profile.getId()), line(profile, ""), parts));
        }
        return withoutRoutine(facts, facts.toString());
    }

    private static Model parse(Source source) {
        try (Reader reader = new XmlStreamReader(new ByteArrayInputStream(source.bytes()))) {
            StringWriter text = new StringWriter();
            reader.transferTo(text);
            // Maven 4 calls modules subprojects.
            String xml = text.toString().replace("<subproject", "<module").replace("</subproject", "</module");
            Xml.requireShallow(xml);
            return new MavenXpp3ReaderEx().read(new StringReader(xml), false, new InputSource());
        } catch (XmlPullParserException e) {
            throw unreadable(source.path() + ":" + Math.max(1, e.getLineNumber()), e);
        } catch (EOFException e) {
            throw unreadable(
                    source.path() + ":" + Math.max(1, source.text().lines().count()), e);
        } catch (IOException e) {
            throw unreadable(source.path(), e);
        }
    }

    private static CannotCheck unreadable(String place, Exception cause) {
        return new CannotCheck(
                place + ": Maven cannot read this POM: " + cause.getMessage()
                        + ". Mend it, or exclude it in the policy if it is only a sample.",
                cause);
    }

    private static List<Fact> section(ModelBase base, @Nullable BuildBase build) {
        List<Fact> facts = new ArrayList<>();
        for (String module : new TreeSet<>(base.getModules())) {
            add(
                    facts,
                    "module",
                    module,
                    line(base.getLocation("modules"), base.getModules().indexOf(module)));
        }
        for (String name : new TreeSet<>(base.getProperties().stringPropertyNames())) {
            String value = text(base.getProperties().getProperty(name));
            add(facts, "property", name + "=" + value, line(base.getLocation("properties"), name));
        }
        for (Dependency dependency : base.getDependencies()) {
            if (TEST_LIBRARY.matcher(text(dependency.getArtifactId())).matches()) {
                add(facts, "dependency", dependency.getArtifactId(), line(dependency, "artifactId"));
            }
        }
        if (build != null) {
            add(facts, "defaultGoal", build.getDefaultGoal(), line(build, "defaultGoal"));
            if (build.getPluginManagement() != null) {
                facts.addAll(PluginReader.read("managed", build.getPluginManagement()));
            }
            facts.addAll(PluginReader.read("plugin", build));
        }
        return facts;
    }

    private static List<Fact> activation(@Nullable Activation activation) {
        List<Fact> facts = new ArrayList<>();
        if (activation == null) {
            return facts;
        }
        if (activation.isActiveByDefault()) {
            add(facts, "activeByDefault", "true", line(activation, "activeByDefault"));
        }
        add(facts, "ifJdk", activation.getJdk(), line(activation, "jdk"));
        if (activation.getOs() != null) {
            int line = line(activation.getOs(), "");
            add(facts, "ifOs", activation.getOs().getFamily(), line);
            add(facts, "ifOs", activation.getOs().getName(), line);
            add(facts, "ifArch", activation.getOs().getArch(), line);
        }
        if (activation.getProperty() != null) {
            String value = text(activation.getProperty().getValue());
            String test = text(activation.getProperty().getName()) + (value.isEmpty() ? "" : "=" + value);
            add(facts, "ifProperty", test, line(activation.getProperty(), "name"));
        }
        if (activation.getFile() != null) {
            add(facts, "ifExists", activation.getFile().getExists(), line(activation.getFile(), "exists"));
            add(facts, "ifMissing", activation.getFile().getMissing(), line(activation.getFile(), "missing"));
        }
        return facts;
    }

    /** Drops the version numbers and time stamps that nothing kept refers to. */
    private static List<Fact> withoutRoutine(List<Fact> facts, String all) {
        List<Fact> kept = new ArrayList<>();
        for (Fact fact : facts) {
            if (fact.kind().equals("profile")) {
                kept.add(new Fact(fact.kind(), fact.text(), fact.line(), withoutRoutine(fact.parts(), all)));
            } else if (!fact.kind().equals("property") || !isRoutine(fact.text().split("=", 2), all)) {
                kept.add(fact);
            }
        }
        return kept;
    }

    private static boolean isRoutine(String[] property, String all) {
        return ROUTINE_PROPERTY.matcher(property[0]).matches()
                && property[1].matches("v?\\d.*")
                && !all.contains("${" + property[0] + "}");
    }

    static void add(List<Fact> facts, String kind, @Nullable String value, int line) {
        if (!text(value).isEmpty()) {
            facts.add(new Fact(kind, text(value), line));
        }
    }

    static String text(@Nullable String value) {
        return Objects.requireNonNullElse(value, "").strip().replaceAll("\\s+", " ");
    }

    static int line(@Nullable InputLocationTracker holder, Object key) {
        InputLocation location = holder == null ? null : holder.getLocation(key);
        return location == null ? 0 : Math.max(0, location.getLineNumber());
    }
}

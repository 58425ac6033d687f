package dev.fluxpoint.lang.maven;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Paths;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Which Java test sources the build runs. A test counts as run if any one profile runs it, and wherever the answer is
 * not certain. Every method takes the path of a test source. Safe for use by many threads.
 */
public final class TestSelection {
    private static final String GRADLE = "build.gradle";
    private static final String NO_BUILD = "";

    private final Reactor reactor;
    private final Map<String, String> buildFiles = new ConcurrentHashMap<>();
    private final Map<String, Set<String>> named = new ConcurrentHashMap<>();
    private final Map<String, Suite> suites = new ConcurrentHashMap<>();

    private record Suite(boolean reached, Set<String> roots, List<TestFilter> filters, List<Engines> engines) {}

    private TestSelection(Revision revision) {
        reactor = new Reactor(revision);
    }

    public static TestSelection of(Revision revision) {
        return new TestSelection(revision);
    }

    /** Whether it lies under a test source folder of a module that the build reaches. */
    public boolean compiles(String path) {
        String build = buildFile(Paths.folder(path));
        if (build.equals(NO_BUILD)) {
            return !("/" + path).contains("/src/main/");
        }
        if (build.equals(GRADLE)) {
            return path.matches("(.*/)?src/(?!main/)[^/]+/java\\w*/.*");
        }
        Suite suite = suite(path);
        if (suite.reached && suite.roots.stream().anyMatch(root -> Paths.isUnder(path, root))) {
            return true;
        }
        // A module may take its tests from a folder outside its own.
        return !("/" + path).contains("/src/main/")
                && reactor.all().stream()
                        .filter(pom -> pom.text("testSourceDirectory").contains(".."))
                        .map(pom -> suiteOf(pom.path))
                        .anyMatch(other -> other.reached && other.roots.stream().anyMatch(r -> Paths.isUnder(path, r)));
    }

    /** Whether Surefire, or a bound Failsafe, picks the top-level class up by its name. */
    public boolean selects(String path, String qualifiedClassName) {
        String name = qualifiedClassName.replace('.', '/');
        return buildFile(Paths.folder(path)).equals(GRADLE)
                || suite(path).filters.stream()
                        .anyMatch(filter -> filter.isListedElsewhere()
                                || (filter.selects(name) && !(filter.skipsNested && name.contains("$"))));
    }

    /** The tags, groups and simple names of categories that keep a test out of every execution. */
    public Set<String> excludedTags(String path) {
        List<TestFilter> filters = suite(path).filters;
        Set<String> required = requiredTags(path);
        return tags(
                filters,
                tag -> !required.contains(tag)
                        && filters.stream()
                                .noneMatch(filter -> filter.admits(Set.of(tag))
                                        || required.stream().anyMatch(other -> filter.admits(Set.of(tag, other)))));
    }

    /** The tags of which a test needs one in order to run; empty when it needs none. */
    public Set<String> requiredTags(String path) {
        List<TestFilter> filters = suite(path).filters;
        if (filters.stream().anyMatch(filter -> filter.admits(Set.of()))) {
            return Set.of();
        }
        return tags(filters, tag -> filters.stream().anyMatch(filter -> filter.admits(Set.of(tag))));
    }

    /** False only when JUnit 3 and 4 tests are certain to be passed over in silence. */
    public boolean runsVintage(String path) {
        return suite(path).engines.stream().anyMatch(e -> !e.againstVintage().isPresent());
    }

    /** False only when Jupiter tests are certain to be passed over in silence. */
    public boolean runsJupiter(String path) {
        return suite(path).engines.stream().anyMatch(e -> !e.againstJupiter().isPresent());
    }

    /**
     * What the repository's files ask of one module in a run with just these profiles.
     *
     * @param folder the module's, with or without a final slash
     * @param properties those given on the command line
     */
    public Optional<Schedule> schedule(String folder, List<String> profiles, Map<String, String> properties) {
        return reactor.pom(Paths.resolve(folder, "pom.xml")).map(pom -> {
            Arguments arguments = Arguments.parse(
                    properties.entrySet().stream()
                            .map(p -> "-D" + p.getKey() + "=" + p.getValue())
                            .toList(),
                    List.of());
            for (String profile : reactor.profiles(pom)) {
                arguments = arguments.then(Arguments.activating(profiles.contains(profile) ? profile : "!" + profile));
            }
            return new Schedule(new Project(reactor, pom, Machine.USUAL, arguments));
        });
    }

    private static Set<String> tags(List<TestFilter> filters, Predicate<String> wanted) {
        Set<String> tags = new TreeSet<>();
        filters.forEach(filter -> filter.tags().stream().filter(wanted).forEach(tags::add));
        return tags;
    }

    private String buildFile(String start) {
        return buildFiles.computeIfAbsent(start, key -> {
            for (String folder = key; ; folder = Paths.folder(folder)) {
                String pom = Paths.resolve(folder, "pom.xml");
                if (has(folder, "pom.xml") && reactor.pom(pom).isPresent()) {
                    return pom;
                }
                for (String name : MavenLanguage.GRADLE_FILES) {
                    if (has(folder, name)) {
                        return GRADLE;
                    }
                }
                if (folder.isEmpty()) {
                    return NO_BUILD;
                }
            }
        });
    }

    private boolean has(String folder, String fileName) {
        return named.computeIfAbsent(fileName, name -> Set.copyOf(reactor.revision.named(MavenLanguage.ID, name)))
                .contains(Paths.resolve(folder, fileName));
    }

    private Suite suite(String path) {
        return suiteOf(buildFile(Paths.folder(path)));
    }

    private Suite suiteOf(String buildFile) {
        return suites.computeIfAbsent(buildFile, file -> {
            Optional<Pom> found = file.equals(GRADLE) || file.equals(NO_BUILD) ? Optional.empty() : reactor.pom(file);
            Pom pom = found.orElseGet(() -> reactor.stranger("pom.xml"));
            Suite suite = new Suite(
                    found.isEmpty() || isReached(pom, new HashSet<>()),
                    new TreeSet<>(),
                    new ArrayList<>(),
                    new ArrayList<>());
            for (Project project : variants(pom)) {
                suite.roots.addAll(TestRoots.of(project).keySet());
                suite.engines.add(new Engines(project));
                suite.filters.addAll(TestFilter.of(project));
            }
            suite.filters.removeIf(filter -> filter.check.state() != Check.State.BOUND
                    && !(filter.check.state() == Check.State.LATENT && reactor.inheritsUnseen(pom)));
            return suite;
        });
    }

    private List<Project> variants(Pom pom) {
        List<Project> projects = new ArrayList<>(List.of(new Project(reactor, pom, Machine.USUAL, Arguments.NONE)));
        for (String profile : reactor.profiles(pom)) {
            projects.add(new Project(reactor, pom, Machine.USUAL, Arguments.activating(profile)));
        }
        return projects;
    }

    /** A POM below no aggregator is a build of its own; any other must be listed by one that is reached. */
    private boolean isReached(Pom pom, Set<Pom> seen) {
        Optional<Pom> above = reactor.above(pom);
        if (above.isEmpty()
                || (reactor.listed(above.get()).isEmpty()
                        && reactor.lineage(pom).size() == 1)) {
            return true;
        }
        Predicate<Pom> leadsHere = other -> reactor.listed(other).contains(pom.path) && isReached(other, seen);
        return seen.add(pom)
                && (leadsHere.test(above.get()) || reactor.all().stream().anyMatch(leadsHere));
    }
}

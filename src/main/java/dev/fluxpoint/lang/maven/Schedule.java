package dev.fluxpoint.lang.maven;

import dev.fluxpoint.lang.build.Glob;
import dev.fluxpoint.lang.build.Paths;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The tests that a repository's own files have one module run, in one particular run. */
public final class Schedule {
    private final Set<String> roots;
    private final List<TestFilter> filters;
    private final List<Check> compilations;

    Schedule(Project project) {
        roots = TestRoots.of(project).keySet();
        filters = TestFilter.of(project);
        compilations = Checks.of(project, Tools.COMPILER).stream()
                .filter(check -> check.goal().equals("testCompile"))
                .toList();
    }

    /** Whether the module compiles that file as a test. */
    public boolean compiles(String path) {
        return roots.stream()
                .anyMatch(root -> Paths.isUnder(path, root)
                        && compilations.stream()
                                .anyMatch(
                                        check -> takes(check, path.substring(root.isEmpty() ? 0 : root.length() + 1))));
    }

    /** Empty when the repository does not declare the execution, switches it off, or lists its tests in another file. */
    public Optional<Execution> execution(String plugin, String id) {
        return filters.stream()
                .filter(filter -> filter.check.tool().artifact().equals(plugin))
                .filter(filter -> filter.check.id().equals(id))
                .findFirst()
                .filter(filter -> !filter.check.skip().isPresent()
                        && !filter.isListedElsewhere()
                        && filter.check
                                .value("excludesFile", filter.check.tool().name() + ".excludesFile")
                                .isEmpty())
                .map(filter -> (className, method, tags) -> {
                    String name = className.replace('.', '/');
                    return filter.includes(name, method)
                            && filter.excluding(name, method).isEmpty()
                            && filter.admits(tags);
                });
    }

    /** One run of Surefire or Failsafe. */
    @FunctionalInterface
    public interface Execution {
        /** Whether it picks up that method of that top-level class. */
        boolean selects(String className, String method, Set<String> tags);
    }

    private static boolean takes(Check compilation, String file) {
        Predicate<Node> matches = pattern -> Glob.matches(pattern.value().replaceFirst("/$", "/**"), file);
        List<Node> included = compilation.value("testIncludes").items(",");
        return (included.isEmpty() || included.stream().anyMatch(matches))
                && compilation.value("testExcludes").items(",").stream().noneMatch(matches);
    }
}

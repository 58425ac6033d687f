package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.evidence.Memory;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.run.JavaTests;
import dev.fluxpoint.lang.maven.Schedule;
import dev.fluxpoint.lang.maven.TestSelection;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The tests of one module, and which of them the repository's files have a build run. It outlives the build. */
final class Roster {
    private final Memory memory;
    private final Build build;
    /** The executions that the repository declares, and then the tests; nothing if it compiles no tests. */
    private final List<List<String>> rows;

    /**
     * One test.
     *
     * @param place its number among the tests that {@code file} runs
     */
    record Entry(Listed test, boolean due, String file, int place) {
        private List<String> row() {
            Site site = test.site();
            return List.of(
                    site.path(),
                    "" + site.line(),
                    site.subject(),
                    test.top(),
                    test.home(),
                    "" + test.labelled(),
                    "" + due,
                    file,
                    "" + place);
        }

        private static Entry of(List<String> row) {
            Site site = new Site(row.get(0), Integer.parseInt(row.get(1)), row.get(2));
            Listed test = new Listed(site, row.get(3), row.get(4), row.get(5).equals("true"));
            return new Entry(test, row.get(6).equals("true"), row.get(7), Integer.parseInt(row.get(8)));
        }
    }

    /** Only what these runners select is due. */
    Roster(Memory memory, Build build, List<Runner> runners) {
        this.memory = memory;
        this.build = build;
        Object given =
                List.of(runners.stream().map(Runner::id).toList(), build.profiles(), new TreeMap<>(build.typed()));
        this.rows = memory.recall("tests of " + build.folder(), given.toString(), sources -> draw(sources, runners));
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    boolean knows(Runner runner) {
        return rows.get(0).contains(runner.id());
    }

    List<Entry> entries() {
        return rows.stream().skip(1).map(Entry::of).toList();
    }

    /** Those that their source disables, makes conditional or hides. That takes following their code. */
    List<Entry> switchedOff(List<Entry> some) {
        if (some.isEmpty()) {
            return some;
        }
        String given = some.stream().map(Entry::row).toList().toString();
        return memory
                .recall("absent from " + build.folder(), given, sources -> {
                    JavaTests java = new JavaTests(sources);
                    Map<String, List<JavaTests.Found>> tests = new HashMap<>();
                    return some.stream()
                            .filter(entry -> tests.computeIfAbsent(entry.file, java::in).stream()
                                    .skip(entry.place)
                                    .limit(1)
                                    .anyMatch(test -> test.switchedOffBy().isPresent()))
                            .map(Entry::row)
                            .toList();
                })
                .stream()
                .map(Entry::of)
                .toList();
    }

    private List<List<String>> draw(Revision sources, List<Runner> runners) {
        Optional<Schedule> schedule =
                TestSelection.of(sources).schedule(build.folder(), build.profiles(), build.typed());
        Set<String> files = new TreeSet<>(sources.paths(Kinds.JAVA));
        files.removeIf(path -> schedule.isEmpty() || !schedule.get().compiles(path));
        if (files.isEmpty()) {
            return List.of();
        }
        Map<String, Schedule.Execution> executions = new TreeMap<>();
        for (Runner runner : runners) {
            schedule.flatMap(known -> known.execution(
                            runner.goal().plugin(), runner.goal().execution()))
                    .ifPresent(execution -> executions.put(runner.id(), execution));
        }
        List<List<String>> drawn = new ArrayList<>(List.of(List.copyOf(executions.keySet())));
        if (executions.isEmpty()) {
            return drawn;
        }
        sources.prefetch(Kinds.JAVA, files);
        JavaTests java = new JavaTests(sources);
        for (String file : files) {
            int place = 0;
            for (JavaTests.Found test : java.in(file)) {
                drawn.add(new Entry(Listed.of(test), isDue(test, executions), file, place++).row());
            }
        }
        return drawn;
    }

    /** ArchUnit reports a rule under the class that imports it, which no reading of one class shows. */
    private static boolean isDue(JavaTests.Found test, Map<String, Schedule.Execution> executions) {
        if (test.annotations().stream().anyMatch(annotation -> annotation.is("ArchTest"))) {
            return false;
        }
        String top = test.type().outermost().qualifiedName();
        Set<String> tags = test.tags();
        return executions.values().stream()
                .anyMatch(execution -> execution.selects(top, test.method().name(), tags));
    }
}

package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.repo.WorkTree;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/** The files, other than its own, on which a source's mutants depend: tests, helpers, test data, the tool's settings. */
final class Watch {
    /** Stands for a killing test that is not known. */
    static final String ANY = "*";

    private static final String KIND = "watched";
    private static final int BLOCK = 1 << 20;
    /** Small data, such as a list of services, may name helpers. */
    private static final int LARGEST_LIST = 1 << 14;

    private static final Pattern SETTINGS_FILE =
            Pattern.compile("\\.?stryker\\.conf(ig)?\\.\\w+|\\.cargo/mutants\\.toml");
    private static final Pattern PIT_SETTING = Pattern.compile(
            "<(mutators|features|avoidCallsTo|maxMutationsPerClass|target(?:Classes|Tests)|includedTestMethods"
                    + "|excluded(?:Classes|Methods|TestClasses|Groups|Runners)|includedGroups)\\b[^>]*+(?<!/)>.*?</\\1>",
            Pattern.DOTALL);

    /** Today's, by path. */
    final Map<String, String> digests = new TreeMap<>();

    private final Places places;
    private final Project project;
    private final Map<String, String> classes = new HashMap<>();
    /** For each word, the files that hold it. */
    private final Map<String, List<String>> users = new HashMap<>();

    /**
     * What a change can affect.
     *
     * @param settings whether it changes what the tool mutates
     * @param everything whether it reaches every test
     * @param files the changed files, and those that use them
     */
    record Reach(boolean settings, boolean everything, Set<String> files) {
        boolean hits(Measured file) {
            List<String> killers = file.killers();
            return settings
                    || killers.stream().anyMatch(files::contains)
                    || (everything && !killers.isEmpty())
                    || (killers.contains(ANY) && !files.isEmpty());
        }
    }

    Watch(Places places, Project project, List<String> files) {
        this.places = places;
        this.project = project;
        Deque<String> open = new ArrayDeque<>();
        for (String path : files) {
            if (project.tool().isTestSide(project.local(path))) {
                if (project.tool().isCode(path) || isData(path)) {
                    open.add(path);
                }
            } else if (isSettings(path)) {
                put(path, settings(path));
            } else if (project.tool() == Tool.CARGO && path.endsWith(".rs")) {
                put(path, places.outline(path).tests());
            }
        }
        for (String folder = project.folder(); project.tool() == Tool.PIT && !folder.isEmpty(); ) {
            folder = Places.parent(folder);
            if (places.has(folder + "pom.xml")) {
                put(folder + "pom.xml", settings(folder + "pom.xml"));
            }
        }
        while (!open.isEmpty()) {
            String path = open.remove();
            if (!digests.containsKey(path)) {
                open.addAll(add(path));
            }
        }
    }

    /** The digests that a baseline holds for a project, by path. */
    static Map<String, String> recorded(Project project, Map<String, List<Fact>> groups) {
        Map<String, String> digests = new HashMap<>();
        groups.values().stream().filter(group -> isOf(project, group)).forEach(group -> {
            String[] words = group.get(1).text().split(" ", 2);
            digests.put(words[words.length - 1], words[0]);
        });
        return digests;
    }

    static boolean isOf(Project project, List<Fact> group) {
        return group.size() == 2
                && group.get(1).kind().equals(KIND)
                && Project.of(group).equals(project);
    }

    /** One group for each file, so that branches that edit different tests merge. */
    Map<String, List<Fact>> groups() {
        Map<String, List<Fact>> groups = new HashMap<>();
        digests.forEach((path, digest) -> {
            String place = places.holds(project, path) ? path : project.folder() + "@/" + path;
            groups.put(
                    project.tool().id + "-tests/" + place,
                    List.of(project.fact(), new Fact(KIND, digest + " " + path, 0)));
        });
        return groups;
    }

    /** The file of a test, which a report gives by its path or by a name that starts with its class. */
    String killer(String test) {
        if (digests.containsKey(project.folder() + test)) {
            return project.folder() + test;
        }
        for (int end = test.length(); end > 0; end = test.lastIndexOf('.', end - 1)) {
            String path = classes.get(test.substring(0, end));
            if (path != null) {
                return path;
            }
        }
        return ANY;
    }

    Reach since(Map<String, String> recorded) {
        Set<String> reached = new HashSet<>(digests.keySet());
        reached.addAll(recorded.keySet());
        reached.removeIf(path -> Objects.equals(digests.get(path), recorded.get(path)));
        boolean settings = reached.removeIf(this::isSettings);
        boolean everything = false;
        Deque<String> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            String path = open.remove();
            List<String> using = namesOf(path).stream()
                    .flatMap(name -> users.getOrDefault(name, List.of()).stream())
                    .filter(user -> !user.equals(path))
                    .toList();
            // Data that no test names is found by convention, as the settings of a test framework are.
            everything |= using.isEmpty() && !mayBeTest(path);
            using.stream().filter(reached::add).forEach(open::add);
        }
        return new Reach(settings, everything, reached);
    }

    /** Whether one of the files holds a word. */
    boolean isNamedIn(Set<String> files, String word) {
        return users.getOrDefault(word, List.of()).stream().anyMatch(files::contains);
    }

    /** What git ignores, such as a file manager's notes, differs from one machine to the next. */
    private boolean isData(String path) {
        boolean foreign = project.tool() != Tool.PIT && path.matches("(.*/)?src/test/(java|kotlin)/.*");
        return !foreign
                && !(places.bench.tree() instanceof WorkTree tree
                        && tree.ignored().contains(path));
    }

    private boolean mayBeTest(String path) {
        return project.tool().isCode(path)
                && !(project.tool() == Tool.STRYKER && path.matches("(?i).*(setup|__mocks__).*"));
    }

    /** The words by which other files would refer to it. */
    private Set<String> namesOf(String path) {
        if (!project.tool().isCode(path)) {
            return Set.of(Places.name(path));
        }
        Set<String> names = new HashSet<>();
        String stem = Places.stem(path);
        if (project.tool() == Tool.STRYKER && path.matches(".*\\.(test|spec)\\.\\w+")) {
            return names;
        }
        String name = stem.equals("index") ? Places.stem(Places.parent(path).replaceFirst("/$", "")) : stem;
        Stream.of(name.split("\\W+"))
                .max(Comparator.comparingInt(String::length))
                .ifPresent(names::add);
        if (project.tool() == Tool.PIT && digests.containsKey(path)) {
            Outline outline = places.outline(path);
            outline.types().stream().filter(type -> !type.contains("$")).forEach(names::add);
            if (path.endsWith(".kt")) {
                // Its functions are used without the name of any type.
                places.code(path).spans().stream()
                        .filter(span -> span.type().isEmpty())
                        .forEach(span -> names.add(span.name()));
            }
        }
        return names;
    }

    /** Gives the helpers in other modules that it uses. */
    private List<String> add(String path) {
        if (!project.tool().isCode(path)) {
            addData(path);
            return List.of();
        }
        Code code = places.code(path);
        Outline outline = code.outline();
        Set<String> words = code.words();
        digests.put(path, Digest.of(outline.code() + outline.tests()));
        use(path, words);
        if (project.tool() != Tool.PIT) {
            return List.of();
        }
        outline.classes(path).forEach(name -> classes.putIfAbsent(name, path));
        return words.stream()
                .flatMap(word -> places.named(word).stream())
                .filter(other -> !places.holds(project, other) && isHelper(other, words))
                .toList();
    }

    private boolean isHelper(String path, Set<String> words) {
        String local = path.substring(places.owner(Tool.PIT, path).length());
        if (!Tool.PIT.isCode(path) || !Tool.PIT.isTestSide(local) || !places.has(path)) {
            return false;
        }
        String folder = places.outline(path).packageFolder();
        boolean shadowed = places.named(Places.stem(path)).stream().anyMatch(own -> places.holds(project, own));
        return !shadowed && words.containsAll(List.of(folder.split("/")));
    }

    private void addData(String path) {
        try (InputStream in = Files.newInputStream(places.disk.file(path))) {
            CRC32 sum = new CRC32();
            for (byte[] block = in.readNBytes(BLOCK); block.length > 0; block = in.readNBytes(BLOCK)) {
                String text = new String(block, StandardCharsets.ISO_8859_1).replace("\r", "");
                if (sum.getValue() == 0 && text.length() < LARGEST_LIST) {
                    use(path, Lexis.words(text));
                }
                sum.update(text.getBytes(StandardCharsets.ISO_8859_1));
            }
            digests.put(path, Long.toHexString(sum.getValue()));
        } catch (IOException e) {
            throw new CannotCheck(path + " cannot be read (" + e + "). Make it readable, or exclude it.", e);
        }
    }

    private void use(String path, Set<String> words) {
        words.forEach(
                word -> users.computeIfAbsent(word, key -> new ArrayList<>(1)).add(path));
    }

    private boolean isSettings(String path) {
        return project.tool() == Tool.PIT
                ? Places.name(path).equals("pom.xml") && !Tool.PIT.isTestSide(project.local(path))
                : SETTINGS_FILE.matcher(project.local(path)).matches()
                        && path.endsWith(".toml") == (project.tool() == Tool.CARGO);
    }

    private String settings(String path) {
        String text = places.text(path);
        if (project.tool() == Tool.STRYKER) {
            return places.outline(path).code();
        }
        String settings = project.tool() == Tool.CARGO
                ? text.replaceAll("(?m)^\\s*#.*", "")
                : PIT_SETTING
                        .matcher(text.replaceAll("(?s)<!--.*?-->", ""))
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.joining());
        return settings.isBlank() ? "" : Digest.of(settings.replaceAll("\\s", ""));
    }

    private void put(String path, String digest) {
        if (!digest.isEmpty()) {
            digests.put(path, digest);
        }
    }
}

package dev.fluxpoint.loop;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.store.Spelling;
import dev.fluxpoint.store.Yaml;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds and reads a program and the restrictions beside it, in either layout. */
public final class ProgramFiles {
    static final String FOLDER = "specs";
    static final String PROGRAM = "program.md";
    static final String RESTRICTIONS = "restrictions.md";

    private static final String CURE = "Write a starter with `fluxpoint loop init`.";
    private static final String GOAL = "Goal";
    private static final String CRITERIA = "Success Criteria";
    private static final String HARD = "Hard Constraints";
    private static final String SOFT = "Soft Constraints";
    private static final String FORBIDDEN = "Out of Scope";
    private static final List<String> LISTS = List.of(CRITERIA, HARD, SOFT, FORBIDDEN);
    private static final List<String> KEYS =
            List.of("type", "iterations", "completion_threshold", "output", "scope", "tools", "may-change", "verify");
    private static final Pattern MARK = Pattern.compile("(?i)^[*_]*\\((hard|soft)\\)[*_]*:?\\s*|\\((hard|soft)\\)$");

    private final Path root;
    private final List<String> errors = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    private ProgramFiles(Path root) {
        this.root = root;
    }

    /** Gives the warnings and a summary; throws {@link CannotCheck} with every error. */
    public static List<String> validate(Path root, @Nullable Path named) {
        Path real = new Disk(root).root();
        Program program = read(real, locate(real, named));
        Fence.gateOf(Fence.gateIn(new Folder(real)));
        long hard = program.items().stream().filter(Program.Item::hard).count();
        List<String> lines = new ArrayList<>();
        program.warnings().forEach(warning -> lines.add("Warning: " + warning));
        lines.add(program.files().get(0) + " is valid: " + hard + " hard and "
                + (program.items().size() - hard) + " soft items, at most " + program.iterations()
                + " rounds, threshold " + program.threshold() + ".");
        return lines;
    }

    /** The program that was named, or the one in the folder that was named, or the one in {@code specs}. */
    static Path locate(Path root, @Nullable Path named) {
        if (named != null && !Files.isDirectory(named)) {
            return named.toAbsolutePath().normalize();
        }
        Path folder = named == null ? root : named.toAbsolutePath().normalize();
        Path direct = anyCase(folder, PROGRAM);
        return named != null && Files.exists(direct) ? direct : anyCase(folder.resolve(FOLDER), PROGRAM);
    }

    /** The file of that name, as it is spelt on disk. */
    static Path anyCase(Path folder, String name) {
        if (!Files.isDirectory(folder)) {
            return folder.resolve(name);
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> found = files.filter(file -> Disk.name(file).equalsIgnoreCase(name))
                    .sorted()
                    .toList();
            if (found.size() > 1) {
                throw new CannotCheck("Both " + found.get(0) + " and " + found.get(1) + " exist. Keep one.");
            }
            return found.isEmpty() ? folder.resolve(name) : found.get(0);
        } catch (IOException e) {
            throw new CannotCheck(folder + " cannot be listed (" + e + "). Make it readable.", e);
        }
    }

    static Program read(Path root, Path file) {
        return new ProgramFiles(root).parse(file);
    }

    private Program parse(Path file) {
        List<String> lines = lines(file);
        Path beside = anyCase(file.resolveSibling(""), RESTRICTIONS);
        String name = shown(file);
        int end = frontmatterEnd(name, lines);
        Map<String, Yaml> keys = settings(name, lines.subList(0, end));
        List<Markdown.Section> body = Markdown.sections(lines.subList(end + 1, lines.size()), LISTS);
        List<Markdown.Section> limits =
                attempt(() -> Markdown.sections(lines(beside), LISTS), List.<Markdown.Section>of());
        String goal = text(body, GOAL)
                .lines()
                .filter(line -> !Markdown.isPlaceholder(line))
                .findFirst()
                .orElse("");
        if (goal.isEmpty()) {
            errors.add(name + " has no goal. Say under `## Goal` what the loop is to achieve.");
        }
        if (text(body, "Context").isEmpty()) {
            warnings.add(name + " has nothing under `## Context`.");
        }
        String output = setting(keys, "output", this::path, "output");
        List<String> scope = setting(keys, "scope", this::paths, List.of(output));
        warnOfScope(scope, keys.containsKey("output") ? output : ".");
        Program program = new Program(
                goal.strip(),
                brief(body),
                setting(keys, "type", ProgramFiles::kind, Kind.BUILD),
                setting(keys, "iterations", value -> number(value, "iterations", 1, 1_000_000), 5),
                setting(keys, "completion_threshold", value -> number(value, "completion_threshold", 0, 100), 90),
                output,
                scope,
                setting(keys, "may-change", this::paths, List.of()),
                setting(keys, "tools", ProgramFiles::tools, List.of()),
                setting(keys, "verify", value -> value.text().strip(), ""),
                items(body, limits, shown(beside)),
                List.of(name, shown(beside)),
                warnings);
        if (!errors.isEmpty()) {
            throw new CannotCheck(String.join("\n", errors));
        }
        return program;
    }

    private void warnOfScope(List<String> scope, String output) {
        Glob delivered = new Glob(output);
        if (!output.equals(".")
                && Program.globs(scope).stream().noneMatch(glob -> glob.covers(delivered) || delivered.covers(glob))) {
            warnings.add(
                    "The output folder, " + output + ", is outside the scope, so what is written there is undone.");
        }
        if (scope.stream().anyMatch(new Glob(FOLDER)::matches)) {
            warnings.add("The scope reaches into " + FOLDER + "/, where every change is undone.");
        }
    }

    private List<Program.Item> items(List<Markdown.Section> body, List<Markdown.Section> limits, String file) {
        List<Markdown.Section> all =
                Stream.concat(body.stream(), limits.stream()).toList();
        List<Program.Item> items = new ArrayList<>();
        all.stream()
                .filter(section -> section.is(CRITERIA))
                .flatMap(section -> section.bullets().stream())
                .forEach(bullet -> criterion(bullet).ifPresent(items::add));
        if (items.isEmpty()) {
            errors.add("There are no success criteria. List them under `## Success Criteria`, as `- [ ] (hard) text`.");
        }
        for (Markdown.Section section : all) {
            if (section.is(HARD) || section.is(SOFT) || section.is(FORBIDDEN)) {
                section.bullets()
                        .forEach(text -> items.add(new Program.Item(text, !section.is(SOFT), section.is(FORBIDDEN))));
            }
        }
        for (String list : List.of(HARD, SOFT)) {
            if (all.stream()
                    .noneMatch(section -> section.is(list) && !section.bullets().isEmpty())) {
                warnings.add(file + " has no " + list.toLowerCase(Locale.ROOT) + ".");
            }
        }
        for (Markdown.Section section : limits) {
            if (LISTS.stream().noneMatch(section::is) && !section.bullets().isEmpty()) {
                warnings.add(file + " has a list that nobody is held to. "
                        + Spelling.unknown("heading", section.title(), LISTS));
            }
        }
        return items;
    }

    private Optional<Program.Item> criterion(String bullet) {
        Matcher mark = MARK.matcher(bullet);
        boolean marked = mark.find();
        boolean soft = marked && mark.group().toLowerCase(Locale.ROOT).contains("soft");
        String text = mark.replaceFirst("").strip();
        if (!marked) {
            warnings.add("\"" + text + "\" is marked neither (hard) nor (soft), and counts as hard.");
        }
        return Markdown.isPlaceholder(text) ? Optional.empty() : Optional.of(new Program.Item(text, !soft, false));
    }

    private static String brief(List<Markdown.Section> body) {
        return body.stream()
                .filter(section ->
                        LISTS.stream().noneMatch(section::is) && !section.text().isEmpty())
                .map(section -> (section.title().isEmpty() ? "" : "## " + section.title() + "\n\n") + section.text())
                .collect(Collectors.joining("\n\n"));
    }

    private static String text(List<Markdown.Section> sections, String title) {
        return sections.stream()
                .filter(section -> section.is(title))
                .map(Markdown.Section::text)
                .collect(Collectors.joining("\n"));
    }

    private static int frontmatterEnd(String name, List<String> lines) {
        int start = (int) lines.stream().takeWhile(String::isBlank).count();
        if (start == lines.size() || !lines.get(start).strip().equals("---")) {
            throw new CannotCheck(name + " has no frontmatter. Begin it with its settings between two lines of `---`.");
        }
        return IntStream.range(start + 1, lines.size())
                .filter(at -> lines.get(at).stripTrailing().equals("---"))
                .findFirst()
                .orElseThrow(() -> new CannotCheck(name + " has a frontmatter that never ends. Close it with `---`."));
    }

    private Map<String, Yaml> settings(String name, List<String> lines) {
        byte[] yaml = String.join("\n", lines).getBytes(StandardCharsets.UTF_8);
        return attempt(
                () -> Yaml.parse(name, yaml)
                        .map(top -> top.entries("key", KEYS))
                        .orElse(Map.of()),
                Map.of());
    }

    /** A key without a value has its default. */
    private <T> T setting(Map<String, Yaml> keys, String key, Function<Yaml, T> reader, T usual) {
        Yaml value = keys.get(key);
        return value == null || value.items().isEmpty() ? usual : attempt(() -> reader.apply(value), usual);
    }

    private <T> T attempt(Supplier<T> reading, T otherwise) {
        try {
            return reading.get();
        } catch (CannotCheck e) {
            errors.add(String.valueOf(e.getMessage()));
            return otherwise;
        }
    }

    private static Kind kind(Yaml value) {
        String typed = value.text().strip().toLowerCase(Locale.ROOT);
        try {
            return Text.choice(Kind.class, "type", typed);
        } catch (CannotCheck e) {
            throw value.wrong(String.valueOf(e.getMessage()));
        }
    }

    private static int number(Yaml value, String key, int least, int most) {
        String text = value.text().strip();
        int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
        if (number < least || number > most) {
            throw value.wrong(
                    "`" + key + "` must be a whole number from " + least + " to " + most + ", not " + text + ".");
        }
        return number;
    }

    private static List<String> tools(Yaml value) {
        return value.items().stream()
                .flatMap(item -> Stream.of(item.text().split(",(?![^(]*\\))")))
                .map(String::strip)
                .filter(tool -> !tool.isEmpty())
                .toList();
    }

    private List<String> paths(Yaml value) {
        return value.items().stream()
                .filter(item -> !item.text().isBlank())
                .map(this::path)
                .toList();
    }

    /** From the root, without a slash at its end; the root itself is a dot. */
    private String path(Yaml value) {
        String written = value.text().strip().replace('\\', '/');
        String inside = (written + "/").startsWith(root + "/")
                ? "." + written.substring(root.toString().length())
                : written;
        List<String> names = Stream.of(inside.split("/"))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
        if (inside.matches("(?s)(/|~/|[A-Za-z]:/).*") || names.contains("..")) {
            throw value.wrong(written + " must lie in the working folder. Give it from there, without `..`.");
        }
        return names.isEmpty() ? "." : String.join("/", names);
    }

    private List<String> lines(Path file) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Folder.readNamed(file, CURE));
            String text = StandardCharsets.UTF_8.newDecoder().decode(bytes).toString();
            return text.replaceFirst("^\uFEFF", "")
                    .replace('\u00a0', ' ')
                    .lines()
                    .toList();
        } catch (CharacterCodingException e) {
            throw new CannotCheck(shown(file) + " is not UTF-8. Save it as UTF-8.", e);
        }
    }

    /** From the root where it lies under it, and through any link, so that the fence guards the file itself. */
    private String shown(Path file) {
        Path real;
        try {
            real = file.toRealPath();
        } catch (IOException absent) {
            real = file;
        }
        return real.startsWith(root) ? root.relativize(real).toString().replace('\\', '/') : real.toString();
    }
}

package dev.fluxpoint.lang;

import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A small model-labelled change, in the format that docs/development.md describes.
 *
 * @param headers {@code expect}, {@code why}, and optionally {@code rule}
 * @param files each file's lines, marked with a space, a minus or a plus
 */
public record LabelledCase(String name, Map<String, String> headers, Map<String, List<String>> files) {
    public static List<LabelledCase> all() throws IOException {
        List<LabelledCase> cases = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
            for (Path file : files.sorted().toList()) {
                cases.addAll(parse(Files.readString(file)));
            }
        }
        return cases;
    }

    public static List<LabelledCase> parse(String text) {
        List<LabelledCase> cases = new ArrayList<>();
        for (String block : text.split("(?m)^=== case:")) {
            if (block.isBlank()) {
                continue;
            }
            String[] sections = block.split("(?m)^--- file:");
            List<String> head = sections[0].lines().toList();
            Map<String, String> headers = new LinkedHashMap<>();
            head.stream()
                    .skip(1)
                    .map(line -> line.split(":", 2))
                    .filter(parts -> parts.length == 2)
                    .forEach(parts -> headers.put(parts[0], parts[1].strip()));
            Map<String, List<String>> files = new LinkedHashMap<>();
            for (int i = 1; i < sections.length; i++) {
                List<String> lines = sections[i].lines().toList();
                String name = lines.get(0).strip();
                List<String> body = lines.subList(1, lines.size());
                boolean members = name.startsWith("members using");
                files.put(members ? TestClass.PATH : name, members ? TestClass.around(name, body) : body);
            }
            cases.add(new LabelledCase(head.get(0).strip(), headers, files));
        }
        return cases;
    }

    public Map<String, String> before() {
        return version('-');
    }

    public Map<String, String> after() {
        return version('+');
    }

    /** The losses from one set of files to another. */
    public static List<Finding> losses(List<Language> languages, Map<String, String> old, Map<String, String> now) {
        Revision before = new MemoryRevision(languages, old);
        Revision after = new MemoryRevision(languages, now);
        Set<String> changed = new TreeSet<>(old.keySet());
        changed.addAll(now.keySet());
        changed.removeIf(path ->
                languages.stream().allMatch(l -> Fact.same(before.facts(l.id(), path), after.facts(l.id(), path))));
        Map<String, Comparison> families = new LinkedHashMap<>();
        languages.forEach(
                language -> families.merge(language.family(), language.link(before, after, changed), Comparison::and));
        return families.values().stream()
                .flatMap(family -> family.findings().stream())
                .filter(finding -> finding.change().isLoss())
                .toList();
    }

    private Map<String, String> version(char own) {
        Map<String, String> texts = new TreeMap<>();
        files.forEach((path, lines) -> {
            StringBuilder text = new StringBuilder();
            lines.stream()
                    .filter(line -> line.isEmpty() || line.charAt(0) == ' ' || line.charAt(0) == own)
                    .forEach(line -> text.append(line, Math.min(1, line.length()), line.length())
                            .append('\n'));
            if (!text.toString().isBlank()) {
                texts.put(path, text.toString());
            }
        });
        return texts;
    }
}

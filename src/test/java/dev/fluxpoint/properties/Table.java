package dev.fluxpoint.properties;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The ways in which one language writes a {@link Model}, in the format that docs/development.md describes. */
record Table(String language, List<Section> sections) {
    /** @param styles where it applies; everywhere, when empty */
    record Section(String slot, List<String> styles, List<String> alternatives) {}

    static List<Table> all() throws IOException {
        List<Table> tables = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/generators"))) {
            for (Path file : files.sorted().toList()) {
                tables.add(parse(file.getFileName().toString().replace(".table", ""), Files.readString(file)));
            }
        }
        return tables;
    }

    private static Table parse(String language, String text) {
        List<Section> sections = new ArrayList<>();
        for (String block : text.replaceAll("(?m)^#.*\n", "").strip().split("\n(?=[a-z])")) {
            List<String> parts = List.of(block.stripTrailing().split("\n\\| ?", -1));
            List<String> head = Arrays.asList(parts.get(0).split(" @"));
            List<String> alternatives = parts.stream()
                    .skip(1)
                    .map(alternative -> alternative.replace("\n  ", "\n"))
                    .toList();
            sections.add(new Section(head.get(0), head.subList(1, head.size()), alternatives));
        }
        return new Table(language, sections);
    }

    List<String> alternatives(String slot, String style) {
        return sections.stream()
                .filter(section -> section.slot.equals(slot))
                .filter(section -> section.styles.isEmpty() || section.styles.contains(style))
                .flatMap(section -> section.alternatives.stream())
                .toList();
    }

    boolean has(String slot) {
        return sections.stream().anyMatch(section -> section.slot.equals(slot));
    }

    /** The slots named {@code family:kind}. Those differ in meaning, while the alternatives of one slot do not. */
    List<String> kinds(String family) {
        return sections.stream()
                .map(Section::slot)
                .filter(slot -> slot.startsWith(family + ":"))
                .distinct()
                .toList();
    }

    @Override
    public String toString() {
        return language;
    }
}

package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Text;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Looks through a folder for what earns points, and for what only seems to. */
final class Inspection {
    private final Folder folder;
    private final Map<String, List<Fact>> files = new LinkedHashMap<>();
    private final Set<String> placeholders = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    Inspection(Folder folder) {
        this.folder = folder;
        for (Signal signal : Signal.values()) {
            for (String path : signal.by.files()) {
                if (probe(path) && signal != Signal.STATE) {
                    break;
                }
            }
        }
        probe(Places.THIN_LOOP);
        for (String skill : Places.SKILLS.stream()
                .flatMap(skills -> folder.folders(skills).stream())
                .toList()) {
            if (!probe(skill + Places.SKILL)) {
                placeholders.add(skill + Places.SKILL);
            }
        }
        Places.AGENTS.stream()
                .flatMap(agents -> folder.files(agents).stream())
                .filter(Places::isVerifierAgent)
                .forEach(this::probe);
        Clues.NAMED.forEach(this::read);
        github(Places.GITHUB).forEach(path -> files.put(path, Clues.of(path, folder.head(path, Clues.ALWAYS_FILLED))));
        Stream.of(
                        folder.files("").stream().filter(Places::isLedger),
                        folder.files(Places.SESSIONS).stream(),
                        folder.folders(Places.SESSIONS).stream(),
                        Places.HOSTS.stream().filter(folder::exists))
                .flatMap(Function.identity())
                .forEach(path -> files.put(path, Clues.of(path, new byte[0])));
        folder.files("").forEach(this::noteLetterCase);
    }

    Survey survey() {
        return new Survey(files);
    }

    List<String> placeholders() {
        return List.copyOf(placeholders);
    }

    /** About files that were saved in a way that hides them. */
    List<String> warnings() {
        return List.copyOf(warnings);
    }

    private boolean probe(String path) {
        boolean counts = read(path).filter(bytes -> Clues.counts(path, bytes)).isPresent();
        if (!counts && folder.exists(path)) {
            placeholders.add(path);
        }
        return counts;
    }

    private Optional<byte[]> read(String path) {
        Optional<byte[]> content = folder.read(path);
        content.ifPresent(bytes -> {
            files.computeIfAbsent(path, key -> Clues.of(path, bytes));
            if (Text.of(bytes).contains("\0")) {
                warnings.add(path + " seems to be UTF-16, so its words are not read. Save it as UTF-8.");
            }
        });
        return content;
    }

    private Stream<String> github(String under) {
        return Stream.concat(
                folder.files(under).stream(),
                folder.folders(under).stream().filter(Places::isInGithub).flatMap(this::github));
    }

    private void noteLetterCase(String name) {
        Clues.NAMED.stream()
                .filter(known -> known.equalsIgnoreCase(name.replace(".yml", ".yaml")) && !folder.exists(known))
                .forEach(known -> warnings.add(name + " is not read. Rename it to " + known + "."));
    }
}

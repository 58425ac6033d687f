package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.store.Section;
import dev.fluxpoint.store.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The policy's {@code readiness} key. */
public record Demands(Level minimum, boolean provenVerifier) {
    public static final Section SECTION = new Key();

    private static final String LEVEL = "minimum-level";
    private static final String VERIFIER = "proven-verifier";

    public static Demands of(List<Fact> settings) {
        Fact all = new Fact("", "", 0, settings);
        return new Demands(
                all.part(LEVEL).map(level -> Level.valueOf(level.text())).orElse(Level.L0),
                all.part(VERIFIER).isPresent());
    }

    /** As the folder's policy is written. */
    public static Demands in(Folder folder) {
        return of(folder.setting(SECTION.key()).map(SECTION::read).orElse(List.of()));
    }

    private static final class Key implements Section {
        @Override
        public String key() {
            return "readiness";
        }

        @Override
        public List<Fact> read(Yaml value) {
            Map<String, Yaml> entries = value.entries("setting", List.of(LEVEL, VERIFIER));
            return Stream.concat(
                            setting(LEVEL, entries.get(LEVEL), List.of("L0", "L1", "L2", "L3")),
                            setting(VERIFIER, entries.get(VERIFIER), List.of("false", "true")))
                    .toList();
        }

        @Override
        public List<Loosening> compare(List<Fact> before, List<Fact> after) {
            Demands old = of(before);
            Demands now = of(after);
            List<Loosening> loosenings = new ArrayList<>();
            if (now.minimum().compareTo(old.minimum()) < 0) {
                loosenings.add(
                        new Loosening(LEVEL, old.minimum().name(), now.minimum().name(), true));
            }
            if (old.provenVerifier() && !now.provenVerifier()) {
                loosenings.add(new Loosening(VERIFIER, "true", "false", true));
            }
            return loosenings;
        }

        /** The first choice is the default, which is not stored. */
        private static Stream<Fact> setting(String name, @Nullable Yaml value, List<String> choices) {
            if (value == null) {
                return Stream.empty();
            }
            String chosen = choices.stream()
                    .filter(value.text().strip()::equalsIgnoreCase)
                    .findFirst()
                    .orElseThrow(
                            () -> value.wrong("`" + name + "` must be one of " + String.join(", ", choices) + "."));
            return chosen.equals(choices.get(0)) ? Stream.empty() : Stream.of(new Fact(name, chosen, 0));
        }
    }
}

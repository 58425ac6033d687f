package dev.fluxpoint.evidence.claims;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a repository says that it has proved: its Definition of Done, and its attack classes. It records nothing. */
public final class Claims implements Gauge {
    public static final String MANIFEST = Manifest.FILE;

    private final List<Language> languages;

    /** {@code languages} are those in which an obligation may be written. */
    public Claims(List<Language> languages) {
        this.languages = languages;
    }

    @Override
    public String id() {
        return "claims";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return List.of(ClaimRules.UNFOUNDED, ClaimRules.UNTESTED, ClaimRules.UNCLASSIFIED);
    }

    @Override
    public List<Language> languages() {
        return List.of(new ManifestLanguage(languages));
    }

    @Override
    public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        Set<String> paths = bench.tree().paths();
        WorkFile.in(paths)
                .ifPresent(file -> new DoneList(bench, new Inventory(languages, bench.sources())).check(file));
        if (paths.contains(MANIFEST)) {
            checkAttacks(bench, new Inventory(languages, bench.sources()));
        }
        return Map.of();
    }

    private static void checkAttacks(Bench bench, Inventory inventory) {
        byte[] bytes = bench.tree().read(MANIFEST);
        Manifest manifest = Manifest.parse(bytes);
        List<String> lines = new Source(MANIFEST, bytes).text().lines().toList();
        Notes notes = bench.notes();
        manifest.taxonomies().forEach((language, classes) -> {
            if (!Attacks.TESTED_IN.containsKey(language)) {
                notes.leftOut("The attack classes of " + language + " were not checked: its tests are not covered.");
            } else if (!has(language, bench)) {
                notes.examined("The attack classes of " + language + " are idle: there is no such source.");
            } else {
                Attacks attacks = new Attacks(inventory, language, classes.keySet());
                long tested = classes.entrySet().stream()
                        .filter(one -> attacks.check(one.getKey(), one.getValue(), lineOf(one.getKey(), lines), notes))
                        .count();
                notes.examined("Attack classes of " + language + ": " + tested + " of " + classes.size()
                        + " have a live test.");
            }
        });
        for (String language : new TreeSet<>(manifest.languages())) {
            if (Attacks.TESTED_IN.containsKey(language)
                    && !manifest.taxonomies().containsKey(language)
                    && has(language, bench)) {
                if (manifest.requiresAll()) {
                    notes.breach(Finding.loss(
                            ClaimRules.UNCLASSIFIED, new Site(MANIFEST, 0, "attack:" + language), "", "", language));
                } else {
                    notes.notice(MANIFEST + " has no attack classes for " + language + ".");
                }
            }
        }
    }

    private static boolean has(String language, Bench bench) {
        String sources = switch (language) {
            case "aiken" -> ".*\\.ak";
            case "typescript" -> ".*\\.([mc]?ts|tsx)";
            case "python" -> ".*\\.py";
            case "rust", "frame" -> ".*\\.rs";
            case "kotlin" -> ".*\\.kt";
            default -> ".*\\." + language;
        };
        Set<String> files = bench.tree().paths().stream()
                .filter(Pattern.compile(sources).asMatchPredicate())
                .filter(path -> !bench.policy().isExcluded(path))
                .collect(Collectors.toSet());
        return !(language.equals("frame") ? bench.tree().search(files, Set.of("frame_support")) : files).isEmpty();
    }

    private static int lineOf(String id, List<String> lines) {
        return IntStream.range(0, lines.size())
                        .filter(i -> lines.get(i).contains('"' + id + '"'))
                        .findFirst()
                        .orElse(-1)
                + 1;
    }
}

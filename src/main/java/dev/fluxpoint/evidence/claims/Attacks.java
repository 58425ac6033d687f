package dev.fluxpoint.evidence.claims;

import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The tests that answer one language's attack classes. */
final class Attacks {
    /** For each taxonomy, the languages in which its tests are written. */
    static final Map<String, List<String>> TESTED_IN = Map.of(
            "aiken", List.of("aiken"),
            "typescript", List.of("typescript"),
            "python", List.of("python"),
            "rust", List.of("rust"),
            "frame", List.of("rust"),
            "compact", List.of("typescript", "python"),
            "java", List.of("java"),
            "kotlin", List.of("kotlin"));

    private static final int SHORTEST_REASON = 20;

    private final String language;
    private final Set<String> ids;
    private final List<Inventory.Item> tests = new ArrayList<>();

    Attacks(Inventory inventory, String language, Set<String> ids) {
        this.language = language;
        this.ids = ids;
        for (String written : TESTED_IN.getOrDefault(language, List.of())) {
            inventory.mentioning(written, ids).forEach(path -> tests.addAll(inventory.of(written, path)));
        }
    }

    static String subject(String language, String id) {
        return "attack:" + language + ":" + id;
    }

    static boolean isReasoned(String reason) {
        return reason.length() >= SHORTEST_REASON;
    }

    /** Live or not. A test of a class with a longer id does not answer for this one. */
    List<Inventory.Item> testsOf(String id) {
        Predicate<String> names = name -> name.contains(id)
                && ids.stream()
                        .noneMatch(other -> other.length() > id.length()
                                && other.contains(id)
                                && !name.replace(other, "").contains(id));
        return tests.stream()
                .filter(test -> language.equals("aiken")
                        ? test.isCalled(id)
                        : test.names().stream().anyMatch(names))
                .toList();
    }

    /** Says what is wrong with one class, if anything is, and whether a test answers it. */
    boolean check(String id, String waiver, int line, Notes notes) {
        List<Inventory.Item> named = testsOf(id);
        List<Inventory.Item> live = named.stream()
                .filter(test -> test.fault().isEmpty() && (test.generated() || !language.equals("compact")))
                .toList();
        String subject = subject(language, id);
        if (live.isEmpty() && !isReasoned(waiver)) {
            String test = named.isEmpty()
                    ? ""
                    : "Its test "
                            + (named.get(0).fault().isEmpty()
                                    ? "uses no generator"
                                    : named.get(0).fault()) + ". ";
            String reason = waiver.isEmpty() ? "" : "A reason needs " + SHORTEST_REASON + " characters.";
            notes.breach(Finding.loss(
                    ClaimRules.UNTESTED, new Site(Manifest.FILE, line, subject), (test + reason).strip(), "", id));
        } else if (!live.isEmpty() && live.stream().noneMatch(Inventory.Item::generated)) {
            notes.notice(subject + " is tested on examples alone; no test of it uses a generator.");
        }
        return !live.isEmpty();
    }
}

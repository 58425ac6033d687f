package dev.fluxpoint.evidence.claims;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.store.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Resolves what the ticked items of the work file cite. */
final class DoneList {
    /** The tools that an id may name, where the language that reads their files has another id. */
    private static final Map<String, String> ALIASES = Map.of(
            "kani",
            "rust-proofs",
            "verus",
            "rust-proofs",
            "prusti",
            "rust-proofs",
            "rocq",
            "coq",
            "javascript",
            "typescript",
            "tlc",
            "tla",
            "apalache",
            "tla");

    private static final Set<String> TOOLS = Set.of(
            "aiken",
            "dafny",
            "lean",
            "coq",
            "isabelle",
            "tla",
            "agda",
            "fstar",
            "jml",
            "java",
            "kotlin",
            "typescript",
            "python",
            "rust");

    private final Bench bench;
    private final Inventory inventory;

    DoneList(Bench bench, Inventory inventory) {
        this.bench = bench;
        this.inventory = inventory;
    }

    void check(String file) {
        List<WorkFile.Citation> citations =
                WorkFile.citations(text(file)).stream().filter(this::isId).toList();
        int held = 0;
        for (WorkFile.Citation citation : citations) {
            if (citation.tool().equals("compact") && bench.tree().paths().contains(citation.path())) {
                bench.notes()
                        .notice(file + ":" + citation.line() + ": " + citation.id()
                                + " was not checked: Compact is not covered.");
                continue;
            }
            String fault = fault(citation);
            if (fault.isEmpty()) {
                held++;
            } else {
                bench.notes()
                        .breach(Finding.loss(
                                ClaimRules.UNFOUNDED,
                                new Site(file, citation.line(), citation.id()),
                                fault,
                                "",
                                citation.id()));
            }
        }
        if (!citations.isEmpty()) {
            bench.notes().examined("Citations in " + file + ": " + held + " of " + citations.size() + " hold.");
        }
    }

    /** Other text can have the same shape, such as sha256:ab:cd. */
    private boolean isId(WorkFile.Citation citation) {
        return isKnown(citation.tool())
                || bench.tree().paths().contains(citation.path())
                || citation.path().matches(".*\\.[a-z]+");
    }

    private static boolean isKnown(String tool) {
        return TOOLS.contains(tool) || ALIASES.containsKey(tool);
    }

    /** A sentence, or empty when the citation holds. */
    private String fault(WorkFile.Citation citation) {
        String tool = citation.tool();
        if (!bench.tree().paths().contains(citation.path())) {
            return "There is no file " + citation.path() + ".";
        }
        if (!isKnown(tool)) {
            return Spelling.unknown(
                    "tool",
                    tool,
                    Stream.concat(TOOLS.stream(), ALIASES.keySet().stream())
                            .sorted()
                            .toList());
        }
        Matcher command =
                Pattern.compile("(#(?:blaster|bmc|kind)):([1-9]\\d{0,5})").matcher(citation.name());
        if (tool.equals("lean") && command.matches()) {
            long count = text(citation.path())
                    .replaceAll("(?s)/-.*?-/", "")
                    .lines()
                    .filter(line -> line.strip().matches(command.group(1) + "\\b.*"))
                    .count();
            return count >= Long.parseLong(command.group(2)) ? "" : citation.path() + " has no such command.";
        }
        List<Inventory.Item> named = inventory.of(ALIASES.getOrDefault(tool, tool), citation.path()).stream()
                .filter(item -> item.isCalled(citation.name()))
                .toList();
        if (named.isEmpty()) {
            return citation.path() + " has no obligation of that name.";
        }
        List<Inventory.Item> exact = named.stream()
                .filter(item -> item.names().contains(citation.name()))
                .toList();
        return (exact.isEmpty() ? named : exact)
                .stream()
                        .map(Inventory.Item::fault)
                        .filter(fault -> !fault.isEmpty())
                        .findFirst()
                        .map(fault -> "It " + fault + ".")
                        .orElse("");
    }

    private String text(String path) {
        return new Source(path, bench.tree().read(path)).text();
    }
}

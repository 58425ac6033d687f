package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.ratchet.Action;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A test or a property, in whatever language. Its code is given with locals and helpers replaced by their values.
 *
 * @param off what switches it off or inverts it, or nothing
 * @param checks each thing that it is sure to check, and that can fail
 * @param calls what it only runs, so that nothing but a crash fails it
 * @param doubtful what it checks under a condition that has nothing to do with the check
 * @param written its body as it stands
 */
record Specimen(
        Site site,
        String name,
        String off,
        List<String> checks,
        List<String> calls,
        List<String> doubtful,
        String written) {
    Specimen(Site site, String name, String off, List<String> checks, String written) {
        this(site, name, off, checks, List.of(), List.of(), written);
    }

    /** What found the row, as something that calls no function. */
    static Specimen bare(Row row) {
        return new Specimen(new Site(row.module(), 0, row.title()), row.title(), "", List.of(), "");
    }

    /** With the live claims too, each after the actions that lead to it. */
    Specimen claiming(List<Claim> claims, Notation notation) {
        List<String> sure = new ArrayList<>(checks);
        List<String> run = new ArrayList<>();
        List<String> unsure = new ArrayList<>();
        for (Claim claim : claims.stream().filter(Claim::live).toList()) {
            String statement = spelt(claim.proposition());
            String check = Stream.concat(
                            claim.given().stream().map(Action::key).filter(action -> !statement.contains(action)),
                            Stream.of(statement))
                    .collect(Collectors.joining("; "));
            if (!claim.premises().stream().allMatch(premise -> isRelated(spelt(premise), check, notation))) {
                unsure.add(check);
            } else if (claim.proposition().relation() == Relation.COMPLETES) {
                run.add(check);
            } else {
                sure.add(check);
            }
        }
        return new Specimen(site, name, off, sure, run, unsure, written);
    }

    /** All the code that it may run. */
    List<String> code() {
        return Stream.of(checks, calls, doubtful).flatMap(List::stream).toList();
    }

    private static boolean isRelated(String premise, String check, Notation notation) {
        List<Phrase.Call> calls = new Phrase(premise, notation).calls;
        return calls.stream().anyMatch(call -> check.contains(call.name() + "("))
                || (calls.isEmpty() && !premise.contains("."));
    }

    private static String spelt(Proposition claim) {
        return Stream.of(
                        List.of(claim.about()),
                        claim.operands(),
                        claim.alternatives().stream().map(Specimen::spelt).toList())
                .flatMap(List::stream)
                .collect(Collectors.joining(" == "));
    }
}

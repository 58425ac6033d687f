package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Keeps a comparison small: pairing needs every mutant in memory, and most members of a large change need none. */
final class Sieve {
    /** A member's fact, still undecoded. */
    private record Line(Measured file, Fact fact) {
        String key(int from) {
            return fact.kind().equals(Member.KIND) ? fact.text().substring(from) : "";
        }
    }

    private Sieve() {}

    /** Gives the judge matchings that together hold every member that differs. */
    static void sift(List<Measured> before, List<Measured> after, Consumer<Matching> judge) {
        Pairing<Line> twins = new Pairing<>(lines(before), lines(after))
                .by(line -> line.key(0).isEmpty() ? "" : line.file.path() + " " + line.key(0))
                .by(line -> line.key(0).contains(" " + Member.UNKNOWN + " ")
                        ? ""
                        : line.key(line.fact.text().indexOf('#') + 1));
        List<Measured> old = files(twins.gone());
        Set<String> traces = new HashSet<>();
        old.forEach(file -> traces(file).forEach(traces::add));
        List<Measured> related = new ArrayList<>();
        for (Measured file : files(twins.added())) {
            if (traces(file).anyMatch(traces::contains)) {
                related.add(file);
            } else {
                judge.accept(new Matching(List.of(), List.of(file)));
            }
        }
        judge.accept(new Matching(old, related));
    }

    private static List<Line> lines(List<Measured> files) {
        return files.stream()
                .flatMap(file -> file.facts().stream().map(fact -> new Line(file, fact)))
                .toList();
    }

    /** Each file starts with its project, which is never paired away. */
    private static List<Measured> files(List<Line> lines) {
        List<Measured> files = new ArrayList<>();
        for (Line line : lines) {
            if (line.fact.kind().equals(Project.KIND)) {
                files.add(new Measured(line.file.path(), new ArrayList<>()));
            }
            files.get(files.size() - 1).facts().add(line.fact);
        }
        return files;
    }

    /** All that {@link Matching} could know a file's members and mutants by. */
    private static Stream<String> traces(Measured file) {
        Stream<String> members = file.members().stream()
                .flatMap(member -> Stream.concat(
                        Stream.of(member.code(), member.shape(), member.localName()),
                        member.mutants().stream().map(Mutant::anchor)));
        return Stream.concat(Stream.of(file.path()), members)
                .filter(trace -> !trace.isEmpty() && !trace.equals(Member.UNKNOWN));
    }
}

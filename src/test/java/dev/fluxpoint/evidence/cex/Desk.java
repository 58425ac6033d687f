package dev.fluxpoint.evidence.cex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.repo.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A folder with a ledger, on which the commands and the check are run. */
final class Desk {
    final Sandbox files;

    Desk(Path root) {
        files = new Sandbox(root);
    }

    /** A report of Surefire's in which jqwik falsified a property with these arguments. */
    static String falsified(String type, String property, String... arguments) {
        String sample = IntStream.range(0, arguments.length)
                .mapToObj(i -> "  arg" + i + ":" + (arguments[i].startsWith("\n") ? "" : " ") + arguments[i] + "\n")
                .collect(Collectors.joining());
        return report(type, """
                <testcase name="%s" classname="%s"><failure message="wrong"/><system-out><![CDATA[
                                              |-----------------------jqwik-----------------------
                tries = 4                     | # of calls to property
                seed = -42                    | random seed to reproduce generated values

                Shrunk Sample (3 steps)
                -----------------------
                %s
                Original Sample
                ---------------
                  arg0: 987654
                ]]></system-out></testcase>
                """.formatted(property, type, sample));
    }

    static String report(String type, String cases) {
        return "<testsuite name=\"" + type + "\">" + cases + "</testsuite>";
    }

    Outcome run(Consumer<Clerk> command) {
        return consult(bench -> command.accept(new Clerk(bench)));
    }

    Outcome consult(Consumer<Bench> work) {
        return Gate.consult(request(), new Counterexamples(), (bench, recorded) -> work.accept(bench));
    }

    Outcome ingest(String name, String output) {
        files.write(name, output);
        Outcome outcome = run(clerk -> clerk.ingest(files.root.resolve(name), null, OptionalInt.empty()));
        files.delete(name);
        return outcome;
    }

    Outcome pin() {
        return run(clerk -> clerk.pin(null, null, null));
    }

    List<Row> rows() {
        return Ledger.in(new Disk(files.root)).entries().stream()
                .map(Ledger.Entry::row)
                .toList();
    }

    String id() {
        return rows().get(0).id();
    }

    Request request() {
        return Request.of(files.root, files.environment);
    }

    Outcome baseline() {
        Outcome outcome = Gate.baseline(request(), null);
        assertThat(outcome.verdict()).as("%s", outcome).isEqualTo(Verdict.PASS);
        return outcome;
    }

    Request request(String since, boolean strict) {
        return new Request(files.root, since, null, Set.of(Counterexamples.GUARD), strict, files.environment);
    }

    /** The rules that fail against the baseline. */
    List<String> check() {
        return failing(Gate.check(request(null, false)));
    }

    List<String> checkSince(String ref) {
        return failing(Gate.check(request(ref, false)));
    }

    static List<String> failing(Outcome outcome) {
        assertThat(outcome.errors()).isEmpty();
        return outcome.findings().stream()
                .filter(Ruling::fails)
                .map(ruling -> ruling.finding().rule().id())
                .toList();
    }
}

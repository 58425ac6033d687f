package dev.fluxpoint.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.cex.Clerk;
import dev.fluxpoint.evidence.cex.Counterexamples;
import dev.fluxpoint.evidence.cex.Sweep;
import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.report.JsonReport;
import dev.fluxpoint.report.Line;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The grammar of {@code fluxpoint cex}. */
@Command(
        name = "fluxpoint cex",
        description = "Keep the ledger of counterexamples.",
        scope = ScopeType.INHERIT,
        sortOptions = false)
final class CexCommand {
    private final Console console;

    @CommandLine.Option(
            names = "--root",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The repository's folder. Default: found from the current one.")
    @Nullable
    String root;

    @CommandLine.Option(
            names = "--json",
            scope = ScopeType.INHERIT,
            description = "Print JSON, and nothing else, on stdout.")
    boolean json;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    CexCommand(Console console) {
        this.console = console;
    }

    int run(List<String> words) {
        CommandLine line = new CommandLine(this)
                .setExpandAtFiles(false)
                .setOut(console.out())
                .setErr(console.err());
        try {
            return new CommandLine.RunLast().execute(line.parseArgs(words.toArray(new String[0])));
        } catch (ParameterException e) {
            return Call.print(
                    console,
                    words.contains(Option.JSON.flag),
                    Outcome.error(e.getMessage() + ". See `fluxpoint help cex`."));
        }
    }

    @Command(name = "ingest", description = "Record what builds caught, or what one tool's output holds.")
    int ingest(
            @CommandLine.Option(
                            names = "--from",
                            paramLabel = "FILE",
                            description =
                                    "A tool's output, a Surefire report, or a folder of those; - for stdin, which --tool alone reads too.")
                    @Nullable
                    String from,
            @CommandLine.Option(
                            names = "--tool",
                            paramLabel = "NAME",
                            description =
                                    "jqwik, tlc, apalache, quint, dafny, kani, aiken, fastcheck or proptest. Default: recognised.")
                    @Nullable
                    String tool,
            @CommandLine.Option(
                            names = "--exit",
                            paramLabel = "CODE",
                            description = "The tool's exit code; 0 says that a trace is no failure.")
                    @Nullable
                    Integer exit) {
        boolean piped = from == null ? tool != null && !tool.equalsIgnoreCase("jqwik") : from.equals("-");
        OptionalInt code = exit == null ? OptionalInt.empty() : OptionalInt.of(exit);
        return answer(bench -> {
            if (piped) {
                new Clerk(bench).ingest(System.in, tool, code);
            } else if (from == null) {
                new Clerk(bench).ingest();
            } else {
                new Clerk(bench).ingest(located(from), tool, code);
            }
        });
    }

    @Command(
            name = "pin",
            description = "Tie a counterexample to its regression test, and write that where it can be written.")
    int pin(
            @Parameters(arity = "0..1", paramLabel = "ID", description = "Default: each that is open.") @Nullable
                    String id,
            @CommandLine.Option(
                            names = "--file",
                            paramLabel = "FILE",
                            description = "Where the test is. Default: found by the id.")
                    @Nullable
                    String file,
            @CommandLine.Option(
                            names = "--test-name",
                            paramLabel = "NAME",
                            description = "The test's name, which contains the id.")
                    @Nullable
                    String testName) {
        return answer(bench -> new Clerk(bench).pin(id, file == null ? null : located(file), testName));
    }

    @Command(name = "retire", description = "Release a counterexample from its pin, with a decision.")
    int retire(
            @Parameters(paramLabel = "ID") String id,
            @CommandLine.Option(
                            names = "--reason",
                            required = true,
                            paramLabel = "TEXT",
                            description = "Why it no longer applies.")
                    String reason) {
        return answer(bench -> new Clerk(bench).retire(id, reason));
    }

    @Command(name = "list", description = "Show each counterexample and its state.")
    int list() {
        List<Row> rows = new ArrayList<>();
        Outcome outcome = consult(bench -> rows.addAll(new Clerk(bench).list()));
        if (!json || outcome.verdict() == Verdict.ERROR) {
            return Call.print(console, json, outcome);
        }
        ObjectNode report = Json.object(JsonReport.render(outcome), "The report", "Please report it.");
        report.putArray("counterexamples")
                .addAll(rows.stream().<JsonNode>map(Row::json).toList());
        console.out().print(Json.document(report));
        return outcome.verdict().exitCode();
    }

    @Command(name = "sweep", description = "Run the properties under new seeds, as .fluxpoint-fuzz.json says.")
    int sweep(
            @CommandLine.Option(names = "--seeds", paramLabel = "COUNT", description = "How many seeds.") @Nullable
                    Integer seeds,
            @CommandLine.Option(
                            names = "--max-success",
                            paramLabel = "COUNT",
                            description = "How many inputs for each property.")
                    @Nullable
                    Integer maxSuccess) {
        return answer(bench -> new Sweep(bench)
                .run(
                        seeds,
                        maxSuccess,
                        text -> Console.print(console.err(), List.of(new Line(Line.Level.INFO, text)))));
    }

    private int answer(Consumer<Bench> command) {
        return Call.print(console, json, consult(command));
    }

    private Outcome consult(Consumer<Bench> command) {
        return Gate.consult(
                call().request(Set.of()), new Counterexamples(), (bench, recorded) -> command.accept(bench));
    }

    private Call call() {
        return new Call(root == null ? Map.of() : Map.of(Option.ROOT, List.of(root)), console);
    }

    /** From the current folder, or else from the root, as the ledger and the findings give paths. */
    private Path located(String path) {
        Path near = console.directory().resolve(path);
        return Files.exists(near) ? near : call().root().resolve(path);
    }
}

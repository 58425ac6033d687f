package dev.fluxpoint.cli;

import dev.fluxpoint.readiness.audit.Audit;
import dev.fluxpoint.readiness.audit.AuditReport;
import dev.fluxpoint.readiness.audit.Demands;
import dev.fluxpoint.readiness.audit.Starters;
import dev.fluxpoint.readiness.files.Folder;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.List;
import picocli.CommandLine;

@CommandLine.Command(
        name = "fluxpoint audit",
        description = ReadinessVerbs.AUDIT,
        exitCodeOnInvalidInput = 1,
        footer = "Exit code 0: a score of 40 or more. 2: less. 1: an error.")
final class AuditCommand extends LoopCommand {
    @CommandLine.Parameters(arity = "0..1", paramLabel = "DIR", description = "The folder; by default this one.")
    String directory = ".";

    @CommandLine.Option(names = "--md", description = "Print Markdown.")
    boolean markdown;

    @CommandLine.Option(names = "--badge", description = "Print a badge for a README.")
    boolean badge;

    @CommandLine.Option(
            names = {"--suggest", "--fix"},
            description = "Say how to earn what is lacking.")
    boolean suggest;

    @CommandLine.Option(
            names = "--auto-fix",
            description = "Then write starters of missing files. Nothing is overwritten.")
    boolean autoFix;

    @Override
    int perform(Console console, Clock clock) {
        Folder folder = new Folder(console.directory().resolve(directory));
        Audit audit = new Audit(folder, Demands.in(folder), console.environment(), clock);
        AuditReport report = new AuditReport(audit);
        if (badge) {
            print(console.out(), List.of(report.badge()));
        } else {
            answer(console, report.json(), markdown ? report.markdown() : report.text());
        }
        if (autoFix || suggest) {
            PrintWriter aside = badge || json || markdown ? console.err() : console.out();
            aside.println();
            print(aside, autoFix ? Starters.write(audit) : report.suggestions());
        }
        return audit.exitCode();
    }
}

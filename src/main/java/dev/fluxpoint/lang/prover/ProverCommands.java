package dev.fluxpoint.lang.prover;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Words;
import dev.fluxpoint.lang.ci.CiLanguage;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The options with which scripts, Makefiles and pipelines start a prover. An edited command must check as much as it
 * did; one more command beside it takes nothing away.
 */
public final class ProverCommands implements Language {
    private static final String KIND = "command";
    private static final Set<String> MARKS =
            Tokens.words("dafny aiken tlc tla2tools isabelle agda fstar otherflags verus kani prusti");

    private final Language pipelines = new CiLanguage();

    @Override
    public String id() {
        return "prover-commands";
    }

    @Override
    public int version() {
        return 2;
    }

    @Override
    public List<Rule> rules() {
        return List.of(ProofRules.BYPASSED, JavaRules.FEWER_RUNS);
    }

    @Override
    public boolean reads(String path) {
        return pipelines.reads(path) || path.endsWith(".mk") || path.endsWith("justfile") || path.endsWith("Justfile");
    }

    @Override
    public List<Fact> read(Source source) {
        String text = source.text();
        if (MARKS.stream().noneMatch(text.toLowerCase(Locale.ROOT)::contains)) {
            return List.of();
        }
        List<Fact> facts = new ArrayList<>();
        StringBuilder joined = new StringBuilder();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            joined.append(line.endsWith("\\") ? line.substring(0, line.length() - 1) + " " : line);
            if (!line.endsWith("\\")) {
                String live = joined.toString().replaceFirst("(^|\\s)#.*", "");
                facts.addAll(Variables.in(live, number));
                for (String command : live.split("&&|[;|]", -1)) {
                    List<String> words = Command.within(
                            Words.of(command.replaceFirst("^\\t[@-]+", "").replaceFirst("(run|script): *[\"']", "")));
                    if (!words.isEmpty()) {
                        facts.add(new Fact(KIND, String.join("\n", words), number));
                    }
                }
                joined.setLength(0);
            }
        }
        return facts;
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Pairing<Command> pairing =
                new Pairing<>(commands(before, changed, KIND), commands(after, changed, KIND)).by(Command::text);
        List<Command> variables = commands(after, changed, Variables.KIND);
        Verdicts verdicts = new Verdicts();
        for (Command old : pairing.gone()) {
            List<Command> heirs = pairing.added().stream()
                    .filter(now -> now.purpose().equals(old.purpose()))
                    .map(now -> now.withStrictOptionsOf(variables))
                    .toList();
            if (!heirs.isEmpty()
                    && heirs.stream().allMatch(now -> old.lossIn(now).isPresent())) {
                Command now = heirs.get(0);
                verdicts.loss(old.lossIn(now).orElseThrow(), now.site(), old.text(), now.text());
            }
        }
        Variables.compare(
                commands(before, changed, Variables.KIND),
                variables,
                commands(before, changed, KIND),
                commands(after, changed, KIND),
                verdicts);
        return verdicts.addedTo(Comparison.NONE);
    }

    private List<Command> commands(Revision revision, Set<String> changed, String kind) {
        List<Command> commands = new ArrayList<>();
        for (String path : changed.stream().filter(this::reads).sorted().toList()) {
            for (Fact fact : revision.facts(id(), path)) {
                List<String> words = fact.text().lines().toList();
                Command.toolOf(words.get(0))
                        .filter(tool -> fact.kind().equals(kind))
                        .ifPresent(tool -> commands.add(new Command(tool, new Site(path, fact.line(), path), words)));
            }
        }
        return commands;
    }
}

package dev.fluxpoint.readiness;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.readiness.audit.Clues;
import dev.fluxpoint.readiness.audit.Signal;
import dev.fluxpoint.readiness.audit.Survey;
import dev.fluxpoint.readiness.drill.DrillRecord;
import dev.fluxpoint.readiness.drill.Proof.Status;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import dev.fluxpoint.readiness.gate.PathGlob;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The stored facts of one revision: what each file earns, the gate policy, and what the record shows. */
record LoopFacts(Survey survey) {
    static final String DENY = "deny";
    static final String ALLOW = "allow";
    static final String MAX_FILES = "max-files";

    static LoopFacts in(Revision revision) {
        Map<String, List<Fact>> files = new LinkedHashMap<>();
        revision.paths(LoopFiles.ID).forEach(path -> files.put(path, revision.facts(LoopFiles.ID, path)));
        return new LoopFacts(new Survey(files));
    }

    /** A record or a policy that cannot be read has no facts; the gauge says why. */
    static List<Fact> of(String path, byte[] bytes) {
        List<Fact> facts = new ArrayList<>(Clues.of(path, bytes));
        if (path.equals(GatePolicy.FILE)) {
            String text = Text.of(bytes);
            GatePolicy.attempt(bytes).ifPresent(policy -> {
                facts.addAll(globs(DENY, policy.denylist(), text));
                policy.maxFiles()
                        .ifPresent(most -> facts.add(new Fact(MAX_FILES, Long.toString(most), line(text, "maxFiles"))));
                facts.addAll(globs(ALLOW, policy.allowlist(), text));
            });
        } else if (path.equals(DrillRecord.FILE)) {
            try {
                DrillRecord.parse(bytes).forEach(proof -> facts.add(new Fact(Text.id(proof.shown()), proof.name(), 0)));
            } catch (CannotCheck unusable) {
                return List.of();
            }
        }
        return facts;
    }

    boolean hasLoop() {
        return survey.isOfALoop() || !proofs().isEmpty();
    }

    boolean hasGate() {
        return survey.file(Signal.GATE).isPresent();
    }

    List<Fact> gate(String kind) {
        return file(GatePolicy.FILE).filter(fact -> fact.kind().equals(kind)).toList();
    }

    /** By guardrail, stale or not. */
    Map<String, Status> proofs() {
        Map<String, Status> proofs = new HashMap<>();
        file(DrillRecord.FILE)
                .forEach(fact ->
                        Text.constant(Status.class, fact.kind()).ifPresent(status -> proofs.put(fact.text(), status)));
        return proofs;
    }

    private Stream<Fact> file(String path) {
        return survey.files().getOrDefault(path, List.of()).stream();
    }

    private static List<Fact> globs(String kind, List<PathGlob> globs, String text) {
        return globs.stream()
                .map(PathGlob::toString)
                .sorted()
                .distinct()
                .map(glob -> new Fact(kind, glob, line(text, glob)))
                .toList();
    }

    /** Of the first place that spells it as a whole value, or 0. */
    private static int line(String text, String value) {
        Matcher place = Pattern.compile(
                        "(?m)^[^#\\n]*?(?<![^\\s\"'\\[{,])" + Pattern.quote(value) + "(?![^\\s\"'\\],:])")
                .matcher(text);
        return place.find() ? (int) text.substring(0, place.end()).lines().count() : 0;
    }
}

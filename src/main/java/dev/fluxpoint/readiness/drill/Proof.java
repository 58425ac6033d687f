package dev.fluxpoint.readiness.drill;

import dev.fluxpoint.readiness.breaker.Breaker;
import dev.fluxpoint.readiness.drill.Drill.Direction;
import dev.fluxpoint.readiness.drill.Drill.Ending;
import dev.fluxpoint.readiness.drill.Drill.Result;
import dev.fluxpoint.readiness.files.Dates;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What the record says of one guardrail. */
public final class Proof {
    private static final Duration CANARY_LIFE = Duration.ofDays(30);

    private final String name;
    private final Instant recordedAt;
    private final List<Entry> entries;
    private final Map<String, String> input;

    /** In the order of the audit's JSON. */
    public enum Status {
        PROVEN,
        FAILED,
        UNTESTED,
        STALE
    }

    record Entry(String id, Direction direction, Ending ending, String detail) {}

    Proof(String name, Instant recordedAt, List<Entry> entries, Map<String, String> input) {
        this.name = name;
        this.recordedAt = recordedAt;
        this.entries = entries;
        this.input = input;
    }

    public String name() {
        return name;
    }

    public boolean isOf(Guardrail guardrail) {
        return name.equals(guardrail.id());
    }

    /** What its results show, whether or not they still hold. */
    public Status shown() {
        if (!failures().isEmpty()) {
            return Status.FAILED;
        }
        long directions = with(Ending.PASSED).map(Entry::direction).distinct().count();
        return directions == Direction.values().length ? Status.PROVEN : Status.UNTESTED;
    }

    /** Why its results no longer hold, given today's {@code gate.yaml}; empty if they do. */
    public Optional<String> staleness(Optional<byte[]> policy, Clock clock) {
        if (isOf(Guardrail.GATE)) {
            return GatePolicy.FILE.equals(input.get("file"))
                    ? policy.map(this::edit).orElse(Optional.of(GatePolicy.FILE + " is gone."))
                    : Optional.of("Another file than " + GatePolicy.FILE + " was drilled.");
        }
        return isOf(Guardrail.BREAKER) || Dates.isWithin(recordedAt, CANARY_LIFE, clock)
                ? Optional.empty()
                : Optional.of("It was drilled on " + LocalDate.ofInstant(recordedAt, ZoneOffset.UTC)
                        + ", which is not within the last 30 days.");
    }

    /** The ids of the drills that failed. */
    public List<String> failures() {
        return with(Ending.FAILED).map(Entry::id).toList();
    }

    /** A sentence that names them. */
    public String failure() {
        String theater =
                isOf(Guardrail.VERIFIER) ? " A verifier that cannot tell good code from bad is Verifier Theater." : "";
        return "The " + name + " failed " + String.join(", ", failures()) + "." + theater;
    }

    public Optional<String> skipReason() {
        return with(Ending.SKIPPED)
                .map(Entry::detail)
                .filter(detail -> !detail.isEmpty())
                .findFirst();
    }

    /**
     * Runs the drills again that need no command. Gives, by id, what happens in truth to each that is recorded as
     * passed and does not pass, or that fails and is not recorded so.
     */
    public Map<String, String> overclaims(Optional<byte[]> policy) {
        if (!isOf(Guardrail.GATE) && !isOf(Guardrail.BREAKER)) {
            return Map.of();
        }
        // The record does not hold the budget, and the breaker treats all budgets alike.
        List<Result> fresh = isOf(Guardrail.GATE)
                ? GateDrills.run(GatePolicy.FILE, policy, input.getOrDefault("benignPath", DrillPlan.BENIGN_PATH))
                : new BreakerDrills(Breaker.DEFAULT.withTokenBudget(OptionalLong.of(1))).all();
        Set<Entry> unshown = new HashSet<>();
        with(Ending.PASSED).forEach(entry -> unshown.add(new Entry(entry.id(), entry.direction(), Ending.PASSED, "")));
        fresh.forEach(result ->
                unshown.remove(new Entry(result.drill().id(), result.drill().direction(), result.ending(), "")));
        Map<String, String> truths = new TreeMap<>();
        unshown.forEach(entry -> truths.put(entry.id(), "is no " + Text.id(entry.direction()) + " drill."));
        Set<String> admitted = Set.copyOf(failures());
        for (Result result : fresh) {
            String id = result.drill().id();
            boolean hidden = result.ending() == Ending.FAILED && !admitted.contains(id);
            if (hidden || (result.ending() != Ending.PASSED && truths.containsKey(id))) {
                truths.put(id, "is " + Text.id(result.ending()) + ". " + result.detail());
            }
        }
        return truths;
    }

    /** The command that records it anew. */
    public String renewal() {
        return renewal(name)
                + option("--benign-path", "benignPath")
                + option("--verifier-cmd", "command")
                + (isOf(Guardrail.INJECTION) ? " --agent-cmd COMMAND" : "");
    }

    public static String renewal(String guardrail) {
        return "fluxpoint drill --record --only " + guardrail;
    }

    private String option(String flag, String key) {
        String value = input.get(key);
        return value == null ? "" : " " + flag + " '" + value.replace("'", "'\\''") + "'";
    }

    private Optional<String> edit(byte[] policy) {
        if (isDrilled(policy)) {
            return Optional.empty();
        }
        String text = Text.of(policy);
        boolean onlyMark =
                Stream.of(text, "\uFEFF" + text).anyMatch(other -> isDrilled(other.getBytes(StandardCharsets.UTF_8)));
        return Optional.of(GatePolicy.FILE + " was edited since it was drilled"
                + (onlyMark ? ", if only by a byte order mark (BOM)." : "."));
    }

    private boolean isDrilled(byte[] policy) {
        return DrillRecord.fingerprint(policy).equals(input.get("sha256"));
    }

    private Stream<Entry> with(Ending ending) {
        return entries.stream().filter(entry -> entry.ending() == ending);
    }
}

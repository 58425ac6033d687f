package dev.fluxpoint.evidence.cex.read;

import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The kinds of output that hold counterexamples, in the order in which they are recognised. */
public enum Format {
    JQWIK("jqwik", "\\A\\s*(<\\?xml[^>]*>\\s*)?<testsuite"),
    AIKEN("aiken", "\\A\\s*\\{(?=(?s).*\"modules\"\\s*:)"),
    ITF("apalache itf quint", "\\A\\s*\\{(?=(?s).*\"states\"\\s*:)|^EXITCODE: |^# APALACHE"),
    TLC("tlc", "^TLC2 Version |^@!@!@STARTMSG |^Error: The behavior up to this point is"),
    DAFNY("dafny", "Dafny (program verifier|auditor)|\\.dfy\\(\\d+,\\d+\\): "),
    KANI("kani", "^VERIFICATION:- |^Checking harness |^Failed Checks: "),
    PROPTEST("proptest", "minimal failing input: |^test result: "),
    FAST_CHECK("fastcheck fast-check", "Property failed after \\d+ test|" + FastCheckLog.SUMMARY);

    private final String names;
    private final String mark;

    Format(String names, String mark) {
        this.names = names;
        this.mark = mark;
    }

    private Stream<String> names() {
        return Stream.of(names.split(" ", -1));
    }

    public static Format named(String name) {
        for (Format format : values()) {
            if (format.names().anyMatch(name::equalsIgnoreCase)) {
                return format;
            }
        }
        throw new CannotCheck(Spelling.unknown(
                "tool", name, Stream.of(values()).flatMap(Format::names).toList()));
    }

    public static Optional<Format> of(Log log) {
        return Stream.of(values()).filter(format -> log.has(format.mark)).findFirst();
    }

    /**
     * The failures of a run, each once. A Surefire report is read by {@link JqwikReport}, as a stream.
     *
     * @throws CannotCheck when the output is cut short, or tells of a failure that cannot be read
     */
    public List<Row> read(Log log) {
        if (log.text().isBlank()) {
            throw log.refusal("is empty, so the tool checked nothing. Look for a compile error on its stderr.");
        }
        List<Row> rows = switch (this) {
            case JQWIK ->
                throw log.refusal(
                        "can be read only as a file whose name ends in .xml. Name a TEST-*.xml report, or their"
                                + " folder.");
            case AIKEN -> AikenLog.read(log);
            case ITF -> ItfTrace.read(log);
            case TLC -> TlcLog.read(log);
            case DAFNY -> DafnyLog.read(log);
            case KANI -> KaniLog.read(log);
            case PROPTEST -> ProptestLog.read(log);
            case FAST_CHECK -> FastCheckLog.read(log);
        };
        Set<String> keys = new HashSet<>();
        return rows.stream().filter(row -> keys.add(row.key())).toList();
    }
}

package dev.fluxpoint.evidence.cex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadersTest {
    private static final String TLC_START =
            "TLC2 Version 2.18\nSemantic processing of module Integers\nSemantic processing of module Till\n";
    private static final String TLC_END =
            "\n2 states generated, 2 distinct states found, 0 states left on queue.\nFinished in 01s\n";
    private static final String PROPERTY_FAILED = """
            Error: Property failed after 3 tests
            { seed: -5, path: "2:1", endOnFailure: true }
            Counterexample: [-10,"a  b"]
            Shrunk 1 time(s)
            """;

    private Desk desk;

    @BeforeEach
    void anEmptyFolder(@TempDir Path root) {
        desk = new Desk(root);
    }

    /** The output must give the same rows when it was saved on Windows. */
    private List<String> keys(String output) {
        assertThat(desk.ingest("run.log", output).errors()).isEmpty();
        List<String> keys = desk.rows().stream().map(Row::key).toList();
        assertThat(desk.ingest("run.log", "\uFEFF" + output.replace("\n", "\r\n"))
                        .errors())
                .isEmpty();
        assertThat(desk.rows()).hasSameSizeAs(keys);
        return keys;
    }

    @Test
    void anAikenRowIsWrittenAsThePythonLedgerHasIt() {
        keys("""
                {"seed": 1, "summary": {"failed": 1}, "modules": [{"name": "pay", "tests": [
                  {"title": "bounded", "status": "fail", "iterations": 4, "counterexample": "(7,\\n  True,\\n)"},
                  {"title": "may_fail", "status": "pass", "iterations": 2, "counterexample": "1"}]}]}
                """);

        assertThat(desk.files.read(Ledger.FILE))
                .hasLineCount(1)
                .startsWith("{\"assertion\": \"\", \"cexId\": \"cex_5c717cb6f273\", \"containment\": \"(7, True)\", ")
                .contains("\"selector\": \"pay.{bounded}\", \"signature\": \"counterexample\", \"status\": \"open\"");
        assertThat(desk.files.read(".fluxpoint-cex/cex_5c717cb6f273.json")).contains("\"raw\"", "\"row\"");
    }

    @Test
    void tlcGivesOneRowForEachViolation() {
        assertThat(keys(TLC_START + """
                        Error: Invariant Funded is violated by the initial state:
                        cash = 0

                        Error: Deadlock reached.
                        Error: The behavior up to this point is:
                        State 1: <Initial predicate>
                        /\\ queue = << [ id |-> 1,
                             due |-> 2 ] >>
                        /\\ cash = 1

                        Error: Temporal properties were violated.

                        Error: The following behavior constitutes a counter-example:

                        State 1: <Initial predicate>
                        cash = 1

                        Back to state 1: <Pay line 5, col 1 to line 5, col 9 of module Till>
                        """ + TLC_END))
                .containsExactly(
                        "tlc|Till|Funded|cash = 0",
                        "tlc|Till|(deadlock)|cash = 1, queue = << [ id |-> 1, due |-> 2 ] >>",
                        "tlc|Till|(temporal)|cash = 1");
    }

    @Test
    void apalachesLogLeadsToItsTraceWhoseIdIgnoresTheTimeOfTheRun() {
        desk.files.write("_apalache-out/Till.tla/2026-01-01T10/violation1.itf.json", """
                {"vars": ["n", "by"], "states": [{"#meta": {"index": 0}, "by": {"#map": [["a", {"#set": [true]}]]},
                  "n": {"#bigint": "-99999999999999999999"}}]}
                """);

        assertThat(keys("Check the trace in: " + desk.files.root
                        + "/_apalache-out/Till.tla/2026-01-01T10/violation1.itf.json I@1\nEXITCODE: ERROR (12)"))
                .containsExactly(
                        "apalache|Till.tla|Till (1 states)|n = -99999999999999999999, by = SetAsFun({<<\"a\", {TRUE}>>})");
    }

    @Test
    void dafnysModelBelongsToItsErrorAndThatToItsDeclaration() {
        desk.files.write("Till.dfy", "method {:vcs_max_cost 1} Pay(cash: int)", "{ }", "lemma Later() { }");

        assertThat(keys("""
                        Till.dfy(2,0): Error: a postcondition could not be proved on this return path
                         Related counterexample:
                         Till.dfy(2,0): initial state:
                         assume 0 == cash && -1 == price;
                        Till.dfy(3,9): Error: assertion might not hold

                        Dafny program verifier finished with 0 verified, 2 errors
                        """))
                .containsExactly(
                        "dafny|Till.dfy|Pay|cash == 0, price == -1", "dafny|Till.dfy|Later|assertion might not hold");
    }

    @Test
    void kaniGivesThePlaybackOfTheFailedCheck() {
        assertThat(keys("""
                        Checking harness proofs::fits...
                        Check 1: fee.assertion.1
                        \t - Status: FAILURE
                        \t - Description: "attempt to add with overflow"
                        \t - Location: src/lib.rs:2:5 in function fee
                        VERIFICATION:- FAILED
                        Concrete playback unit test for `proofs::fits`:
                        /// Check for `cover`: "reached"
                                // 9
                                vec![9, 0],
                            kani::concrete_playback_run(concrete_vals, fits);
                        Concrete playback unit test for `proofs::fits`:
                                // 300
                                vec![44, 1],
                            kani::concrete_playback_run(concrete_vals, fits);
                        Checking harness proofs::other...
                        VERIFICATION:- SUCCESSFUL
                        Complete - 1 successfully verified harnesses, 1 failures, 2 total.
                        """)).containsExactly("kani|src/lib.rs|proofs::fits|300");
        assertThat(desk.rows().get(0).text("containmentAlt")).isEqualTo("vec![44, 1]");
    }

    @Test
    void proptestsInputIsFoldedButItsStringsAreKept() {
        assertThat(keys("""
                        thread 'tests::plain' panicked at src/lib.rs:9:5:
                        assertion failed: false
                        thread 'tests::fits' (77) panicked at src/lib.rs:31:5:
                        Test failed: assertion failed: fee(&order) < 9 at src/lib.rs:34.
                        minimal failing input: order = Order {
                            note: "a,  ]",
                            sizes: [
                                0,
                            ],
                        }, rate = 5
                        \tsuccesses: 13
                        test result: FAILED. 0 passed; 2 failed
                        """))
                .containsExactly(
                        "proptest|src/lib.rs|tests::fits|order = Order { note: \"a,  ]\", sizes: [0] }, rate = 5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\u001b[31m FAIL \u001b[39m test/fee.test.ts > fees > are capped\n",
                "FAIL test/fee.test.ts (5.1 s)\n  \u25cf fees \u203a are capped\n",
                "# Subtest: fees\n    # Subtest: are capped\n    not ok 1 - are capped\n      location: 'test/fee.test.ts:4:1'\n"
            })
    void fastCheckGivesTheSameIdUnderEachRunner(String heading) {
        assertThat(keys(heading + PROPERTY_FAILED))
                .containsExactly("fastcheck|test/fee.test.ts|test/fee.test.ts > fees > are capped|[-10,\"a  b\"]");
    }

    @Test
    void jqwiksLongValuesAreJoinedAndItsHashCodesDropped() {
        desk.ingest(
                "TEST.xml",
                Desk.falsified(
                        "shop.FeeTest",
                        "fair{List, Cart}",
                        "\n    [\n      1, 2, \n      3\n    ]",
                        "shop.Cart@1b6d3586"));

        assertThat(desk.rows()).extracting(Row::key).containsExactly("jqwik|shop.FeeTest|fair|[1, 2, 3], shop.Cart");
    }

    @Test
    void aPropertyThatPassedOnARerunStillCountsByItsMessage() {
        desk.ingest("TEST.xml", Desk.report("shop.FeeTest", """
                <testcase name="fair" classname="shop.FeeTest">
                  <flakyFailure message="Property [FeeTest:fair] failed with sample {0={1=2}, 1=&quot;a&quot;}"/>
                </testcase>
                <testcase name="plain" classname="shop.FeeTest"><failure message="expected 1"/></testcase>
                """));

        assertThat(desk.rows()).extracting(Row::key).containsExactly("jqwik|shop.FeeTest|fair|{1=2}, \"a\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                                    | is empty
            (define-fun cash () Int 0)                                            | is not the output of a tool
            {"modules": [{"name": "pay", "tests": [                               | is cut short
            {"summary": {"failed": 1}, "modules": []}                             | counts more failures
            {"states": []}                                                        | has no states
            EXITCODE: ERROR (12)                                                  | names no trace
            TLC2 Version 2.18~Error: Invariant Funded is violated.~State 1: <Init | cut short
            Till.dfy(2,0): Error: assertion might not hold                        | cut short
            Checking harness fits...                                              | cut short
            minimal failing input: rate = 5                                       | cut short
            Property failed after 3 tests~Counterexample: [1                      | cut short
            """)
    void outputThatIsCutShortOrUnknownIsRefused(String output, String cause) {
        assertThat(desk.ingest("run.log", output.replace('~', '\n')).errors())
                .singleElement()
                .asString()
                .startsWith("run.log ")
                .contains(cause);
        assertThat(desk.rows()).isEmpty();
    }
}

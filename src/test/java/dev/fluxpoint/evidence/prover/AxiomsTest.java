package dev.fluxpoint.evidence.prover;

import static dev.fluxpoint.evidence.prover.Stubs.failures;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.store.Policy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AxiomsTest {
    private static final String HEADLINE = "headlines: [lean:Pay.lean:pos]";
    private static final String DEPENDENCY = ".lake/packages/util/Util.lean";
    private static final String THEOREM = "namespace Pay\ntheorem pos : 0 < 1 := Util.pos\nend Pay";

    private Stubs stubs;
    private Sandbox repo;

    /** The stub answers with the text of the dependency, which git ignores. */
    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        stubs = new Stubs(folder);
        repo = stubs.repo
                .write(".gitignore", ".lake/")
                .write("lakefile.toml", "name = \"pay\"")
                .write("Pay.lean", THEOREM);
        restsOn("[[\"propext\"]]");
        stubs.install(
                "lake",
                "case \"$*\" in",
                "--version) echo Lake 5;;",
                "env) echo \"LEAN_SRC_PATH=$PWD/.lake/packages/util:$PWD\";;",
                "env*) cat " + DEPENDENCY + ";;",
                "esac");
    }

    @Test
    void aNewAxiomInADependencyFailsUntilItIsAcceptedAndOneLessIsAGain() {
        record();
        restsOn("[[\"Classical.choice\",\"cheat\",\"propext\"]]");
        List<String> added = List.of(
                "headline-axiom-added Pay.lean:2 cheat", "headline-standard-axiom-added Pay.lean:2 Classical.choice");
        assertThat(failures(stubs.check())).isEqualTo(added);
        assertThat(failures(stubs.check("HEAD", false))).isEqualTo(added);
        assertThat(stubs.baseline().verdict()).isEqualTo(Verdict.FAIL);

        Gate.accept(stubs.request(), "Reviewed", Set.of());
        assertThat(failures(stubs.check("HEAD", false))).isEmpty();
        assertThat(failures(stubs.check("HEAD", true))).isEqualTo(added);
        restsOn("[[]]");
        assertThat(stubs.check().examined()).anyMatch(line -> line.contains("3 new facts"));
    }

    @Test
    void anAnswerIsReusedOnlyForTheSameInputsAndNeverUnderStrict() throws IOException {
        record();
        repo.write("README.md", "Prose");
        stubs.check();
        assertThat(probes()).isEqualTo(1);
        stubs.check(null, true);
        assertThat(probes()).isEqualTo(2);
        repo.write("Pay.lean", THEOREM, "-- A remark");
        stubs.check();
        assertThat(probes()).isEqualTo(3);

        FileTime before = Files.getLastModifiedTime(repo.root.resolve(DEPENDENCY));
        restsOn("[[\"sorryAx\"]]");
        Files.setLastModifiedTime(repo.root.resolve(DEPENDENCY), before);
        assertThat(failures(stubs.check())).containsExactly("headline-axiom-added Pay.lean:2 sorryAx");
    }

    @Test
    void aMissingProverOrAnUnreadableAnswerIsAnErrorThoughAnAnswerIsKept() {
        record();
        repo.write(DEPENDENCY, "Segmentation fault");
        assertThat(stubs.check().errors()).singleElement().asString().contains("no verdict", "Segmentation fault");
        restsOn("[[\"propext\"]]");
        stubs.uninstall("lake");
        assertThat(stubs.check().errors()).singleElement().asString().contains("`lake` was not found", "elan");
    }

    @Test
    void aHeadlineThatLeanDoesNotKnowOrWhoseRecordIsDeletedFails() {
        record();
        repo.delete(".fluxpoint/baseline/axioms");
        assertThat(failures(stubs.check("HEAD", false))).containsExactly("headline-missing Pay.lean:0");
        repo.git("checkout", ".");
        restsOn("[]");
        assertThat(failures(stubs.check())).containsExactly("headline-missing Pay.lean:0");
    }

    @Test
    void aDroppedHeadlineIsStillAuditedUntilThatIsAccepted() {
        record();
        stubs.policy("headlines: []");
        restsOn("[[\"cheat\"]]");
        assertThat(failures(stubs.check()))
                .containsExactly("policy-loosened .fluxpoint/config.yaml:1", "headline-axiom-added Pay.lean:2 cheat");
        Gate.accept(stubs.request(), "No longer ours", Set.of());
        assertThat(failures(stubs.check("HEAD", false))).isEmpty();
        assertThat(repo.root.resolve(".fluxpoint/baseline/axioms")).doesNotExist();
    }

    @Test
    void aMovedHeadlineIsPointedToAndStillHeldToItsAxioms() {
        record();
        repo.git("mv", "Pay.lean", "Till.lean");
        assertThat(stubs.check().findings())
                .anyMatch(ruling -> ruling.finding().message().endsWith("name in Till.lean."));
        stubs.policy(HEADLINE.replace("Pay", "Till"));
        restsOn("[[\"cheat\"]]");
        assertThat(Gate.accept(stubs.request(), "Moved", Set.of()).findings())
                .map(ruling -> ruling.finding().rule().id())
                .contains("policy-changed", "headline-axiom-added");
    }

    @Test
    void aNewHeadlineIsNotYetRecorded() {
        stubs.baseline();
        stubs.policy(HEADLINE);
        Outcome outcome = stubs.check();
        assertThat(failures(outcome)).isEmpty();
        assertThat(outcome.notices()).singleElement().asString().contains("lean:Pay.lean:pos are not yet recorded");
    }

    @Test
    void dafnyAuditsIncludedFilesTooAndCountsEachAssumption() {
        repo.write("d/Pay.dfy", "include \"../lib/A.dfy\"", "// include \"Old.dfy\"", "lemma Pay() ensures true {}")
                .write("d/Old.dfy", "")
                .write("lib/A.dfy", "include \"B.dfy\"")
                .write("lib/B.dfy", "include \"A.dfy\"");
        String assumed =
                "lib/B.dfy(%d,2): Warning: Lift: Definition has `assume` statement in body. Possible mitigation: Prove.\n";
        stubs.policy(
                "headlines: [dafny:d/Pay.dfy:Pay]", "provers: [{tool: dafny, args: --cores 2 --function-syntax 3}]");
        stubs.replay("dafny", assumed.formatted(3) + "Dafny auditor completed with 1 findings", 0);
        assertThat(failures(stubs.baseline())).isEmpty();
        assertThat(stubs.calls().get(stubs.calls().size() - 1))
                .matches("dafny audit d/Pay.dfy /.*/lib/A.dfy /.*/lib/B.dfy --function-syntax 3")
                .doesNotContain("Old");

        stubs.replay(
                "dafny", assumed.formatted(5) + assumed.formatted(6) + "Dafny auditor completed with 2 findings", 0);
        assertThat(failures(stubs.check(null, true)))
                .containsExactly("headline-axiom-added d/Pay.dfy:3 Lift: Definition has `assume` statement in body.");
        stubs.replay("dafny", assumed.formatted(5) + "Dafny auditor completed with 2 findings", 0);
        assertThat(stubs.check(null, true).errors()).singleElement().asString().contains("no verdict");
        stubs.install("dafny", "echo Dafny 2.3.0.10506; exit 1");
        assertThat(stubs.check().errors())
                .singleElement()
                .asString()
                .contains("`dafny audit`, which Dafny 2.3.0.10506 lacks");
    }

    @Test
    void coqsAssumptionsAreNamesWithoutTheirTypes() {
        String answer =
                "Fetching opaque proofs\nAxioms:\nL.f is assumed to be guarded.\nL.l\n  : forall n : nat,\n    n = n\nP.em : forall P : Prop, P\n";
        assertThat(CoqMake.assumptions(new Printed(0, answer, "")))
                .contains(List.of("L.f is assumed to be guarded.", "L.l", "P.em"));
        assertThat(CoqMake.assumptions(new Printed(0, "Closed under the global context\n", "")))
                .contains(List.of());
        assertThat(CoqMake.assumptions(new Printed(0, "", ""))).isEmpty();
    }

    @Test
    void baselineTakesOverTheHeadlinesOnceAndLeavesTheirFile() {
        String old = "\uFEFF{\"axioms\": {\"headline\": [\"lean:Pay.lean:pos\", \"tla:A.tla:Safe\"]}}\r";
        repo.write(Takeover.FILE, old);
        assertThat(stubs.check().errors()).singleElement().asString().contains("`fluxpoint baseline`", "takes over");

        assertThat(stubs.baseline().examined())
                .anyMatch(line -> line.contains("`tla:A.tla:Safe`") && line.contains("not taken over"))
                .contains("lean:Pay.lean:pos rests on: propext");
        stubs.baseline();
        assertThat(repo.read(Policy.FILE))
                .endsWith("\nheadlines:\n  - lean:Pay.lean:pos\n")
                .containsOnlyOnce("headlines");
        assertThat(repo.read(Takeover.FILE)).isEqualTo(old + "\n");
        repo.delete(Policy.FILE);
        assertThat(failures(stubs.check())).containsExactly("policy-loosened .fluxpoint/config.yaml:0");
    }

    @Test
    void aListThatWaitsIsANoticeUntilThePolicyDeclinesIt() {
        stubs.baseline();
        repo.write(Takeover.FILE, "{\"axioms\": {\"headline\": [\"dafny:*\"]}}");
        assertThat(stubs.check().notices()).singleElement().asString().contains("are not audited");
        repo.write(Takeover.FILE, "<<<<<<< ours");
        assertThat(stubs.check().verdict()).isEqualTo(Verdict.PASS);
        assertThat(stubs.baseline().errors()).singleElement().asString().contains(Takeover.FILE, "not JSON");
        stubs.policy("headlines: []");
        assertThat(stubs.check().notices()).isEmpty();
    }

    private void record() {
        stubs.policy(HEADLINE);
        assertThat(failures(stubs.baseline())).isEmpty();
        repo.commit();
    }

    private void restsOn(String json) {
        repo.write(DEPENDENCY, "axioms " + json);
    }

    private long probes() {
        return stubs.calls().stream().filter(call -> call.contains("--run")).count();
    }
}

package dev.fluxpoint.evidence.claims;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.setup.Init;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClaimsTest {
    private static final String REASON = "this script reads no other inputs";

    @TempDir
    Path root;

    private Sandbox repo;

    @BeforeEach
    void start() {
        repo = new Sandbox(root).init();
        repo.write(
                "Pay.lean",
                "namespace Pay",
                "theorem pos' (n : Nat) : 0 < n + 1 := by omega",
                "theorem later : 1 < 2 := sorry",
                "theorem idle : True := trivial",
                "def fee : Nat := 3",
                "def Fair : Prop := 1 < fee",
                "-- theorem gone : True := trivial",
                "theorem twin : 2 < 3 := sorry",
                "end Pay",
                "theorem twin : 2 < 3 := by omega");
        repo.write(
                "src/Pay.dfy",
                "method Pay(a: int) returns (r: int) ensures r > a { r := a + 1; }",
                "method Idle() ensures true {}",
                "function Same(a: int): int { a }",
                "predicate Due(a: int) { a > 0 }",
                "method Split(a: int) requires a > 0 { var b := 10 / a; }");
        repo.write("Vault.cfg", "INIT Init", "NEXT Next", "INVARIANT Solvent Idle");
        repo.write("Vault.tla", "---- MODULE Vault ----", "VARIABLE x", "Solvent == x >= 0", "Idle == TRUE", "====");
        repo.write(
                "src/lib.rs",
                "#[cfg(kani)] mod checks { #[kani::proof] fn pays() { assert!(pay(kani::any()) > 0); } }");
        repo.write("aiken.toml", "name = 'a/b'");
        repo.write(
                "lib/pay.ak",
                "test attack_live() { pay(1) == 2 }",
                "test attack_negative() fail { pay(0) }",
                "test attack_hollow() { True }");
        repo.write("notes/old.ak", "test attack_unbuilt() { pay(1) == 2 }");
        repo.write(
                "src/test/java/PayTest.java",
                "import org.junit.jupiter.api.*;",
                "class PayTest {",
                "@Test void attack_live() { Assertions.assertEquals(1, Pay.of(1)); }",
                "@Test @Disabled void attack_off() { Assertions.assertEquals(1, Pay.of(2)); }",
                "@Test void attack_hollow() { Assertions.assertTrue(true); }",
                "@Test void attack_empty() {}",
                "}");
        repo.commit();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lean:Pay.lean:pos'",
                "`lean:./Pay.lean:Pay.pos'`.",
                "dafny:src/Pay.dfy:Pay, tla:Vault.cfg:Solvent",
                "aiken:lib/pay.ak:attack_live",
                "kani:src/lib.rs:pays",
                "java:src/test/java/PayTest.java:PayTest#attack_live",
                "[lean:Pay.lean:pos'](Pay.lean#L2)",
                "\"dafny:src/Pay.dfy:Pay\"",
                "aiken:lib/pay.ak:attack\\_live",
                "lean:Pay.lean:twin",
                "lean:Pay.lean:Fair",
                "dafny:src/Pay.dfy:Due",
                "dafny:src/Pay.dfy:Split",
                "see https://example.org:8080/x",
                "reviewed by hand"
            })
    void aCitationThatResolvesPasses(String cited) {
        repo.write("WORK.md", "## Definition of Done", "- [x] never overdrawn - proof: " + cited);

        assertThat(losses()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "lean:Pay.lean:gone,no obligation",
        "lean:Pay.lean:os,no obligation",
        "lean:Pay.lean:later,not proved",
        "lean:Pay.lean:idle,cannot fail",
        "lean:Pay.lean:fee,no obligation",
        "dafny:src/Pay.dfy:Idle,cannot fail",
        "dafny:src/Pay.dfy:Same,no obligation",
        "tla:Vault.cfg:Idle,cannot fail",
        "dafny:Pay.dfy:Pay,no file",
        "coq:Pay.lean:pos,no obligation",
        "laen:Pay.lean:pos,lean",
        "tla:Vault.cfg:Init,no obligation",
        "aiken:lib/pay.ak:attack_hollow,cannot fail",
        "java:src/test/java/PayTest.java:attack_off,switched off"
    })
    void oneThatDoesNotFails(String cited, String cause) {
        repo.write(
                "LOOP.md", "## Definition of Done", "- [x] never overdrawn -- proof: dafny:src/Pay.dfy:Pay; " + cited);

        assertThat(losses()).containsExactly("claim-unfounded " + cited);
        assertThat(check(false).findings().get(0).finding().message()).contains(cause);
    }

    @Test
    void onlyTickedItemsOfThatSectionCountHoweverTheyAreTyped() {
        repo.write("LOOP.md", "## Definition of Done", "- [x] the other file - proof: lean:Pay.lean:a");
        repo.write(
                "WORK.md",
                "\uFEFF## DEFINITION OF DONE\r",
                "\r",
                "- [ ] open - proof: lean:Pay.lean:b\r",
                "* [X] a long one\r",
                "  that wraps \u2014 **Proof:** lean:Pay.lean:c,\r",
                "  lean:Pay.lean:d\r",
                "### More\r",
                "1. [x] numbered - proof: lean:Pay.lean:e\r",
                "```\r",
                "- [x] sample - proof: lean:Pay.lean:f\r",
                "```\r",
                "## Notes\r",
                "- [x] elsewhere - proof: lean:Pay.lean:g\r");

        assertThat(check(false).findings())
                .extracting(ruling ->
                        ruling.finding().site().line() + ruling.finding().after())
                .containsExactly("5lean:Pay.lean:c", "6lean:Pay.lean:d", "8lean:Pay.lean:e");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Definition of Done\n- [x] safe (proof: ID)",
                "## Definition of Done\n- [x] safe. Proofs: ID",
                "## Definition of Done\n- [x] safe\n  - proof: ID\n- plain - proof: lean:Pay.lean:no",
                "## Definition of Done\n- [x] safe - proof:\n\t- ID\n\t- [ ] later - proof: lean:Pay.lean:no",
                "## Definition of Done\n- [ ] all\n  - [x] safe - proof: ID\n  - proof: lean:Pay.lean:no",
                "Definition of Done\n---\n- [x] safe - proof: ID\n\nNotes\n---\n- [x] a - proof: lean:Pay.lean:no",
                "# Definition of Done\n## Safety\n- [x] safe - proof: ID",
                "### Definition of Done\n- [x] safe - proof: ID\n### Notes\n- [x] a - proof: lean:Pay.lean:no",
                "````\n```\n````\n## Definition of Done\n- [x] safe - proof: ID",
                "## Definition of Done\n- [x] strips `<!--` - proof: ID\n<!-- - [x] a - proof: lean:Pay.lean:no -->"
            })
    void aCitationIsFoundWhereAReaderOfTheMarkdownSeesIt(String text) {
        repo.write("WORK.md", text.replace("ID", "lean:Pay.lean:gone"));

        assertThat(losses()).containsExactly("claim-unfounded lean:Pay.lean:gone");
    }

    @Test
    void textThatOnlyLooksLikeAnIdIsNotCountedAsHolding() {
        repo.write("WORK.md", "## Definition of Done", "- [x] safe - proof: sha256:ab:cd, tla:Vault.cfg:Solvent");

        assertThat(check(false).examined()).contains("Citations in WORK.md: 1 of 1 hold.");
    }

    @ParameterizedTest
    @CsvSource({
        "aiken,attack_live,true",
        "aiken,attack_negative,true",
        "aiken,attack_hollow,false",
        "aiken,attack_unbuilt,false",
        "aiken,attack_liv,false",
        "java,attack_live,true",
        "java,attack_off,false",
        "java,attack_hollow,false",
        "java,attack_empty,false",
        "python,attack_idle,true",
        "cobol,attack_unknown,true"
    })
    void aClassNeedsALiveTest(String language, String id, boolean passes) {
        manifest("{'taxonomies': [{'language': '" + language + "', 'classes': [{'id': '" + id + "'}]}]}");

        assertThat(losses())
                .isEqualTo(passes ? List.of() : List.of("attack-class-untested attack:" + language + ":" + id));
    }

    @Test
    void aWaiverNeedsAReasonAndAnAgentCannotAddOne() {
        manifest("{'classes': [{'id': 'attack_x'}], 'waived': {'attack_x': 'n/a'}}")
                .commit();
        assertThat(losses()).containsExactly("attack-class-untested attack:aiken:attack_x");
        repo.edit(Claims.MANIFEST, "n/a", REASON);

        assertThat(check(false).verdict()).isEqualTo(Verdict.PASS);
        assertThat(check(true).verdict()).isEqualTo(Verdict.FAIL);
    }

    @Test
    void theManifestIsRatcheted() {
        manifest(
                        "{'requireAllLanguages': true, 'languages': ['aiken'], 'classes': [{'id': 'attack_live'}, {'id': 'attack_negative'}]}")
                .commit();
        manifest("{'classes': [{'id': 'attack_live'}, {'id': 'attack_new'}], 'waived': {'attack_live': '" + REASON
                + "', 'attack_new': '" + REASON + "'}}");
        assertThat(losses())
                .containsExactlyInAnyOrder(
                        "attack-class-waived attack:aiken:attack_live",
                        "attack-class-removed attack:aiken:attack_negative",
                        "attack-class-removed requireAllLanguages:aiken");
        repo.delete(Claims.MANIFEST);
        assertThat(losses()).hasSize(3);
    }

    @Test
    void everyLanguageCanBeRequiredToHaveClasses() {
        repo.write("tool.py", "x = 1").commit();
        manifest("{'classes': []}");
        assertThat(check(false).notices()).anyMatch(notice -> notice.contains("no attack classes for python"));
        manifest("{'classes': [], 'requireAllLanguages': true}");
        assertThat(losses())
                .containsExactly("attack-classes-missing attack:python", "attack-classes-missing attack:rust");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{'classes': [{}]}",
                "{'classes': [], 'waived': []}",
                "{'taxonomies': [{'classes': []}, {'classes': []}]}",
                "{'classes': ["
            })
    void aMalformedManifestIsAnError(String text) {
        manifest(text);

        assertThat(check(false).errors()).singleElement().asString().contains(Claims.MANIFEST);
    }

    @Test
    void initOffersTheEightClassesToAnAikenProject() {
        assertThat(Init.run(root, System.getenv()).examined()).anyMatch(line -> line.contains("--with attacks"));
        assertThat(Init.run(root, System.getenv(), Set.of("attacks")).verdict()).isEqualTo(Verdict.PASS);

        assertThat(losses()).hasSize(8).contains("attack-class-untested attack:aiken:attack_double_satisfaction");
    }

    @Test
    void aProofFileThatIsNotCoveredIsNamed() {
        repo.write("model/bank.als", "sig Account {}");

        assertThat(check(false).notices()).contains("Alloy is not covered, so nothing guards model/bank.als.");
    }

    private Sandbox manifest(String text) {
        return repo.write(Claims.MANIFEST, text.replace('\'', '"'));
    }

    private Outcome check(boolean strict) {
        return Gate.check(new Request(root, "HEAD", null, Set.of("spec-guard"), strict, System.getenv()));
    }

    private List<String> losses() {
        Outcome outcome = check(false);
        assertThat(outcome.errors()).isEmpty();
        return outcome.findings().stream()
                .filter(Ruling::fails)
                .map(ruling -> ruling.finding().rule().id() + " "
                        + ruling.finding().site().subject())
                .toList();
    }
}

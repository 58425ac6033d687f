package dev.fluxpoint.evidence.cex;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.evidence.Build;
import dev.fluxpoint.evidence.cex.ledger.Json;
import dev.fluxpoint.evidence.cex.ledger.Ledger;
import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.ledger.Sightings;
import dev.fluxpoint.evidence.cex.ledger.Texts;
import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Part;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.repo.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LedgerTest {
    private static final String TEST = "src/test/java/shop/FeeTest.java";
    private static final String REPORT = "target/surefire-reports/TEST-shop.FeeTest.xml";
    private static final String REASON = "A negative size is now refused by the parser.";

    private Desk desk;

    @BeforeEach
    void aRepositoryWithAProperty(@TempDir Path root) {
        desk = new Desk(root);
        desk.files
                .init()
                .write(".gitignore", "target/")
                .write("pom.xml", "<project/>")
                .write(TEST, """
                package shop;

                import net.jqwik.api.ForAll;
                import net.jqwik.api.Property;

                class FeeTest {
                    @Property
                    boolean bounded(@ForAll int size) {
                        return Fee.of(size) >= 0;
                    }

                    @Property
                    boolean small(@ForAll int size) {
                        return Fee.of(size) < 99;
                    }
                }
                """);
        desk.baseline();
        desk.files.commit();
    }

    private void find(String property, String value) {
        desk.files.write(REPORT, Desk.falsified("shop.FeeTest", property, value));
    }

    private String pinned(String property, String value) {
        desk.ingest("found.xml", Desk.falsified("shop.FeeTest", property, value));
        assertThat(Desk.failing(desk.pin())).isEmpty();
        return desk.id();
    }

    private void touch(String path, long seconds) throws IOException {
        Files.setLastModifiedTime(
                desk.files.root.resolve(path), FileTime.from(Instant.now().plusSeconds(seconds)));
    }

    @Test
    void withNothingToGuardItSaysSoAndWritesNothing() {
        Outcome outcome = Gate.check(desk.request(null, false));

        assertThat(outcome.examined()).contains("There is no counterexample in .fluxpoint-cex.jsonl.");
        assertThat(desk.files.root.resolve(Sightings.FOLDER)).doesNotExist();
    }

    @Test
    void whatOneReportShowedFailsEveryCheckUntilItIsPinned() {
        find("bounded", "-7");
        assertThat(desk.check()).containsExactly("counterexample-unrecorded");
        assertThat(desk.check()).containsExactly("counterexample-unrecorded");
        desk.files.delete(REPORT);
        assertThat(desk.checkSince("HEAD")).containsExactly("counterexample-unrecorded");
        assertThat(desk.files.tryGit("status", "--porcelain").out().text()).isEmpty();

        desk.run(Clerk::ingest);
        assertThat(desk.check()).containsExactly("counterexample-open");

        desk.pin();
        assertThat(desk.files.read(TEST)).contains("import net.jqwik.api.Example;\n", "return bounded(-7);");
        assertThat(Gate.check(new Request(desk.files.root, "HEAD", null, Set.of(), true, desk.files.environment))
                        .verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void droppingTheUncommittedPinDoesNotLoseIt() {
        find("bounded", "-7");
        desk.pin();
        desk.files.delete(REPORT).git("checkout", ".").git("clean", "-fd");

        assertThat(desk.check()).containsExactly("counterexample-unrecorded");
    }

    @Test
    void whatAnotherBranchRecordedIsNotLost() {
        desk.files.git("checkout", "-b", "fix");
        find("bounded", "-7");
        desk.pin();
        desk.files.commit().git("checkout", "-");

        assertThat(desk.check()).isEmpty();
    }

    @Test
    void whatThisBranchRecordedAndRevertedIsNotLost() {
        find("bounded", "-7");
        desk.pin();
        desk.files.delete(REPORT).commit().git("revert", "--no-edit", "HEAD");

        assertThat(desk.check()).containsExactly("counterexample-unrecorded");
    }

    @Test
    void aCallThatIsTypedIntoTheLedgerIsALossAndIsToldOfInANewRow() {
        pinned("bounded", "-7");
        desk.baseline();
        desk.files.commit().edit(TEST, "bounded(-7)", "Log.accepts(-7)");
        assertThat(desk.check()).containsExactly("pin-value-lost");

        desk.files.edit(Ledger.FILE, "\"calls\": [", "\"calls\": [\"accepts\", ");
        assertThat(desk.check()).containsExactly("counterexample-removed");
        assertThat(desk.checkSince("HEAD")).containsExactly("counterexample-removed");
        assertThat(Gate.check(desk.request("HEAD~1", false)).notices())
                .anyMatch(notice -> notice.contains("accepts, which its property does not call"));
    }

    @Test
    void aFailureThatIsRewrittenAsACrashIsALoss() {
        desk.ingest("found.xml", Desk.falsified("shop.FeeTest", "bounded", "-7").replace("wrong", "expected 0"));
        desk.pin();
        desk.files.commit().edit(Ledger.FILE, "expected 0", "overflow");

        assertThat(desk.checkSince("HEAD")).containsExactly("counterexample-removed");
    }

    @Test
    void pinningAgainAfterARenameAndAMoveIsFree() {
        String id = pinned("bounded", "-7");
        desk.baseline();
        desk.files
                .commit()
                .git("checkout", "HEAD~1", "--", TEST)
                .edit(TEST, "Fee.of", "Fee.due")
                .write(
                        "src/test/java/shop/OldBugsTest.java",
                        "package shop; class OldBugsTest { @net.jqwik.api.Example boolean " + id
                                + "() { return Fee.due(-7) == 0; } }");

        assertThat(Desk.failing(desk.run(clerk -> clerk.pin(id, null, null)))).isEmpty();
        assertThat(desk.rows().get(0).text("pin/file")).endsWith("OldBugsTest.java");
        assertThat(desk.check()).isEmpty();
        assertThat(Gate.check(desk.request(null, false)).notices()).noneMatch(notice -> notice.contains("pin.calls"));
    }

    @Test
    void droppingTheRowsThatReopenedOneRetiresItAgain() {
        desk.ingest("found.xml", Desk.falsified("shop.FeeTest", "bounded", "-7"));
        desk.run(clerk -> clerk.retire(desk.id(), REASON));
        desk.baseline();
        desk.files.commit();
        pinned("bounded", "-7");
        desk.baseline();
        desk.files.commit();
        assertThat(desk.checkSince("HEAD~1")).isEmpty();
        desk.files.git("checkout", "HEAD~1", "--", Ledger.FILE);

        assertThat(desk.check()).containsExactly("counterexample-retired");
        assertThat(desk.checkSince("HEAD")).containsExactly("counterexample-retired");
    }

    @Test
    void aPinIsFollowedToAnotherFile() {
        String id = pinned("bounded", "-7");
        desk.files
                .git("checkout", TEST)
                .write(
                        "src/test/java/shop/OldBugsTest.java",
                        "package shop; class OldBugsTest { @net.jqwik.api.Example boolean " + id
                                + "() { return Fee.of(-7) == 0; } }");

        assertThat(desk.check()).isEmpty();
    }

    @Test
    void aRemovedOrRewrittenRowFailsAgainstTheBaselineAndAgainstARef() {
        pinned("bounded", "-7");
        desk.baseline();
        desk.files.commit().edit(Ledger.FILE, "\"containment\": \"-7\"", "\"containment\": \"7\"");
        assertThat(desk.check()).contains("counterexample-removed");

        desk.files.delete(Ledger.FILE);
        assertThat(desk.check()).containsExactly("counterexample-removed");
        assertThat(desk.checkSince("HEAD")).containsExactly("counterexample-removed");
        assertThat(Gate.baseline(desk.request(), null).verdict()).isEqualTo(Verdict.FAIL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"retired", "fixed", "superseded"})
    void aRowRetiredByHandFailsEvenWhenItIsNew(String status) {
        desk.ingest("found.xml", Desk.falsified("shop.FeeTest", "bounded", "-7"));
        desk.files.edit(Ledger.FILE, "\"open\"", '"' + status + '"');

        assertThat(desk.check()).containsExactly("counterexample-retired");
        assertThat(desk.checkSince("HEAD")).containsExactly("counterexample-retired");
    }

    @Test
    void retiringWritesADecisionThatExcusesNoAgentAndOnlyOneRetirement() throws IOException {
        find("bounded", "-7");
        desk.run(Clerk::ingest);
        String id = desk.id();
        assertThat(desk.run(clerk -> clerk.retire(id, "obsolete")).errors())
                .singleElement()
                .asString()
                .contains("20 characters");

        desk.run(clerk -> clerk.retire(id, REASON));
        assertThat(desk.check()).isEmpty();
        assertThat(desk.checkSince("HEAD")).isEmpty();
        assertThat(Desk.failing(Gate.check(desk.request("HEAD", true)))).containsExactly("counterexample-retired");
        desk.baseline();
        desk.files.commit();

        touch(REPORT, 5);
        assertThat(desk.check()).containsExactly("counterexample-unrecorded");
        assertThat(desk.run(Clerk::ingest).examined()).anyMatch(line -> line.startsWith("Reopened " + id));
        assertThat(desk.check()).containsExactly("counterexample-open");

        Texts.append(
                new Disk(desk.files.root),
                Ledger.FILE,
                Json.line(desk.rows()
                        .get(0)
                        .retired(REASON, Instant.now().plusSeconds(9))
                        .json()));
        assertThat(desk.checkSince("HEAD")).containsExactly("counterexample-retired");
    }

    @Test
    void branchesThatEachAddRowsMergeWithPlainGit() {
        desk.files.git("checkout", "-b", "one");
        pinned("bounded", "-7");
        desk.baseline();
        desk.files
                .commit()
                .git("checkout", "-")
                .git("checkout", "-b", "two")
                .write("README.md", "Fees.")
                .commit();
        pinned("small", "99");
        desk.ingest("found.xml", Desk.falsified("shop.FeeTest", "bounded", "-7"));
        desk.baseline();
        desk.files.commit().git("checkout", "one").git("merge", "--no-edit", "two");

        assertThat(desk.rows()).extracting(Row::status).containsExactly(Row.Status.PINNED, Row.Status.PINNED);
        assertThat(desk.check()).isEmpty();
        assertThat(desk.checkSince("two")).isEmpty();
    }

    @Test
    void aPinMustBeInTheReportsThatAreNewerThanIt() throws IOException {
        String id = pinned("bounded", "-7");
        touch(TEST, -60);
        assertThat(Gate.check(desk.request(null, false)).examined()).anyMatch(line -> line.contains("no test report"));
        String ran = "<testcase classname=\"shop.FeeTest\" name=\"" + id + "\">%s</testcase>";

        desk.files.write(REPORT, Desk.report("shop.FeeTest", ran.formatted("")));
        assertThat(desk.check()).isEmpty();
        desk.files.write(REPORT, Desk.report("shop.FeeTest", ran.formatted("<skipped/>")));
        assertThat(desk.check()).containsExactly("pin-not-run");
        desk.files.write(
                REPORT, Desk.report("shop.FeeTest", "<testcase classname=\"shop.FeeTest\" name=\"bounded\"/>"));
        assertThat(desk.check()).containsExactly("pin-not-run");

        desk.files.write(REPORT, Desk.report("shop.FeeTest", ran.formatted("")));
        touch(REPORT, -120);
        Outcome plain = Gate.check(desk.request());
        assertThat(plain.verdict()).isEqualTo(Verdict.PASS);
        assertThat(plain.notices()).anyMatch(notice -> notice.contains("older than its file"));
        assertThat(Gate.check(desk.request(null, false)).errors())
                .singleElement()
                .asString()
                .contains("older than its file", "Run the tests");
        assertThat(Gate.check(new Request(desk.files.root, null, null, Set.of(), true, desk.files.environment))
                        .verdict())
                .isEqualTo(Verdict.ERROR);
    }

    @Test
    void underMavenEachModuleAnswersForItsOwnPins() {
        pinned("bounded", "-7");

        assertThat(Desk.failing(inModule("", Map.of()))).containsExactly("pin-not-run");
        assertThat(Desk.failing(inModule("other/", Map.of()))).isEmpty();
        assertThat(inModule("", Map.of("test", "CartTest")).notices())
                .singleElement()
                .asString()
                .contains("-Dtest");
    }

    private Outcome inModule(String folder, Map<String, String> typed) {
        Build.Goal surefire = new Build.Goal("maven-surefire-plugin", "test", "default-test", Map.of());
        String output = desk.files.root.resolve(folder + "target").toString();
        return Gate.check(desk.request(null, false)
                .limitedTo(Part.reportsOf(new Build(
                        folder, output, System.currentTimeMillis(), List.of(surefire), List.of(), typed, List.of()))));
    }

    @Test
    void aLedgerSavedOnWindowsReadsTheSameAndADamagedOneNamesItsLine() throws IOException {
        pinned("bounded", "-7");
        desk.baseline();
        Path ledger = desk.files.root.resolve(Ledger.FILE);
        Files.writeString(
                ledger,
                "\uFEFF" + Files.readString(ledger).replace("\n", "\r\n\r\n").strip());
        pinned("small", "99");
        assertThat(desk.check()).isEmpty();

        Files.writeString(ledger, "<<<<<<< HEAD\n", StandardOpenOption.APPEND);
        assertThat(Gate.check(desk.request(null, false)).errors())
                .singleElement()
                .asString()
                .startsWith(".fluxpoint-cex.jsonl:6 ");
    }

    @Test
    void aPinIsRefusedWithoutTheIdInItsNameOrOutsideWhatIsCommitted() {
        desk.ingest("found.xml", Desk.falsified("shop.FeeTest", "bounded", "-7"));
        String id = desk.id();
        String test = "package shop; class PinTest { @net.jqwik.api.Example boolean " + id
                + "() { return Fee.of(-7) == 0; } }";
        desk.files.write("src/test/java/shop/PinTest.java", test).write(".gitignore", "PinTest.java");
        Path file = desk.files.root.resolve("src/test/java/shop/PinTest.java");

        assertThat(Desk.failing(desk.run(clerk -> clerk.pin(id, desk.files.root.resolve(TEST), "bounded"))))
                .containsExactly("pin-missing");
        assertThat(Desk.failing(desk.run(clerk -> clerk.pin(id, file, null)))).containsExactly("pin-missing");
        assertThat(desk.rows().get(0).status()).isEqualTo(Row.Status.OPEN);

        desk.files.delete(".gitignore");
        assertThat(Desk.failing(desk.run(clerk -> clerk.pin(id, file, null)))).isEmpty();
        assertThat(desk.rows().get(0).text("pin/file")).isEqualTo("src/test/java/shop/PinTest.java");
    }
}

package dev.fluxpoint.guard;

import static dev.fluxpoint.guard.Sandbox.error;
import static dev.fluxpoint.guard.Sandbox.told;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.repo.Repository;
import dev.fluxpoint.repo.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CacheTest {
    private static final String CACHE = ".git/fluxpoint";
    private static final String RECORD = ".fluxpoint/baseline/a.toy.facts";
    private static final String MANIFEST = ".fluxpoint/baseline/fluxpoint.manifest";

    @TempDir
    Path folder;

    private Sandbox repo;

    @BeforeEach
    void start() {
        repo = filled(new Sandbox(folder.resolve("repo")).init()).commit().record();
    }

    static Stream<Named<Consumer<Sandbox>>> changes() {
        return Stream.of(
                Named.of("a loss", repo -> repo.write("a.toy", "min a 70")),
                Named.of("a gain", repo -> repo.write("new.toy", "min new 1")),
                Named.of("first facts", repo -> repo.write("none.toy", "skip it")),
                Named.of("a loss by way of another file", repo -> repo.write("limit.toy", "const limit 1")),
                Named.of("a deleted source", repo -> repo.delete("a.toy")),
                Named.of("a broken source", repo -> repo.write("a.toy", "broken")),
                Named.of("an edited record", repo -> repo.edit(RECORD, "80", "90")),
                Named.of("a deleted record", repo -> repo.delete(RECORD)),
                Named.of("a cut record", repo -> repo.edit(RECORD, "[end]", "")),
                Named.of("an extractor that is not recorded", repo -> repo.edit(MANIFEST, "toy 1", "toy 0")),
                Named.of("a revised extractor", repo -> repo.toy = new Toy(2)),
                Named.of("a new exclusion", repo -> repo.policy("excludes: [a.toy]")),
                Named.of("an exclusion that ends", repo -> {
                    repo.policy("excludes: [a.toy]").baseline("It is a sample");
                    repo.delete(".fluxpoint/config.yaml");
                }),
                Named.of("another branch's baseline", repo -> {
                    repo.commit().git("switch", "-qc", "higher").write("a.toy", "min a 90");
                    repo.record().commit().check();
                    repo.git("switch", "-q", "main").git("checkout", "higher", "--", ".fluxpoint");
                }));
    }

    @ParameterizedTest
    @MethodSource("changes")
    void allThatARunSaysIsTheSameWarmAndCold(Consumer<Sandbox> change) {
        Outcome before = repo.check();
        change.accept(repo);

        Outcome stale = repo.check();
        Outcome warm = repo.check();
        Outcome cold = repo.delete(CACHE).check();

        assertThat(stale).isEqualTo(warm).isEqualTo(cold).isNotEqualTo(before);
    }

    @Test
    void recordingLeavesItWarmAndOnlyWhatDiffersIsParsed() {
        Map<String, String> cache = repo.snapshot(CACHE);
        assertThat(parsed(repo, Sandbox::check)).isEmpty();
        assertThat(parsed(repo.write("a.toy", "min a 70"), Sandbox::check)).containsExactly("a.toy");
        assertThat(repo.snapshot(CACHE)).isEqualTo(cache);
        assertThat(parsed(repo.write("a.toy", "min a 90"), Sandbox::record)).containsExactly("a.toy");
    }

    @Test
    void anEditThatGitDoesNotSeeIsSeen() throws IOException {
        Path source = repo.root.resolve("a.toy");
        FileTime old = FileTime.fromMillis(1_000_000_000_000L);
        Files.setLastModifiedTime(source, old);
        repo.git("config", "core.trustctime", "false").commit().check();

        Files.setLastModifiedTime(repo.write("a.toy", "min a 70").root.resolve("a.toy"), old);

        assertThat(repo.tryGit("status", "--porcelain").out().text()).isEmpty();
        assertThat(told(repo.check())).containsExactly("fail min-lowered a");
    }

    @Test
    void anEmptiedRecordIsDamagedAndNotAbsent() throws IOException {
        Files.createFile(repo.root.resolve(".fluxpoint/baseline/none.toy.facts"));

        assertThat(error(repo.check())).contains("none.toy.facts", "cut short");
    }

    @Test
    void aForgeryHidesALossFromAPlainCheckAloneAndIsNeverRecorded() {
        repo.commit().write("a.toy", "min a 70");
        try (Repository repository = new Repository(repo.root, repo.environment)) {
            Tree tree = repository.workTree(true);
            Extractor extractor = new Extractor(new Catalogue(List.of(repo.toy), List.of()), false);
            Agreements forged = new Agreements(Subject.of(
                    repo.request(null, null, false), extractor, new Journal(repo.request(null, null, false)), tree));
            forged.add(Agreements.between(Agreements.mark(tree, "a.toy", tree.read("a.toy")), tree.read(RECORD)));
            forged.save();
        }

        assertThat(told(repo.check())).isEmpty();
        assertThat(told(repo.strict(null))).containsExactly("fail min-lowered a");
        assertThat(told(repo.since("HEAD"))).containsExactly("fail min-lowered a");
        assertThat(repo.record().read(RECORD)).contains("value 80");
    }

    @Test
    void strictNeitherReadsNorWritesIt() {
        assertThat(parsed(repo, box -> box.strict(null))).hasSize(4);

        assertThat(repo.delete(CACHE).strict(null).verdict()).isEqualTo(Verdict.PASS);
        assertThat(repo.root.resolve(CACHE)).doesNotExist();
    }

    @Test
    void whereItCannotBeWrittenARunDoesWithout() {
        repo.delete(CACHE).write(CACHE, "a file in the folder's place");

        assertThat(told(repo.write("a.toy", "min a 70").check())).containsExactly("fail min-lowered a");
        assertThat(parsed(repo, Sandbox::check)).hasSize(4);
    }

    @Test
    void itWorksInAWorktreeInAFolderOfARepositoryAndWithoutGit() {
        repo.commit().git("worktree", "add", "-q", "../linked");
        Sandbox linked = new Sandbox(folder.resolve("linked"));
        linked.check();
        assertThat(parsed(linked, Sandbox::check)).isEmpty();

        Sandbox inner =
                filled(new Sandbox(folder.resolve("linked/inner"))).record().commit();
        Sandbox plain = filled(new Sandbox(folder.resolve("plain"))).record();

        List.of(linked, inner).forEach(Sandbox::check);

        assertThat(linked.tryGit("status", "--porcelain").out().text()).isEmpty();
        assertThat(parsed(inner, Sandbox::check)).isEmpty();
        assertThat(parsed(plain, Sandbox::check)).isEmpty();
        assertThat(plain.init().tryGit("status", "--porcelain", "-uall").out().text())
                .doesNotContain("local");
    }

    @Test
    void aCommitCannotSupplyOne() {
        Sandbox plain = filled(new Sandbox(folder.resolve("plain"))).record();

        plain.init();

        assertThat(plain.snapshot(".fluxpoint/local/cache").keySet()).anyMatch(file -> file.endsWith(".bin"));
        assertThat(parsed(plain, Sandbox::check)).hasSize(4);
    }

    private static Sandbox filled(Sandbox box) {
        return box.write("a.toy", "min a 80")
                .write("b.toy", "min b @limit", "skip old")
                .write("limit.toy", "const limit 50")
                .write("none.toy", "# no facts");
    }

    private static Set<String> parsed(Sandbox box, Consumer<Sandbox> run) {
        box.toy.readings.clear();
        run.accept(box);
        return new TreeSet<>(box.toy.readings);
    }
}

package dev.fluxpoint.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.ratchet.CannotCheck;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProgramFilesTest {
    private static final String PROGRAM = """
            ---
            type: Research   # one of five
            iterations: 3
            output: .
            tools:           # none
            scope:
              - ./docs/
            ---

            ## Goal

            <!-- Say it here.
            ## Success Criteria
            - [ ] (hard) A comment -->
            Explain `<!--` in Markdown.

            ### In detail

            ```
            ## Success Criteria
            - [ ] (hard) A sample
            ```
            """;
    private static final String CRITERIA = """
            ## Success criteria:

            - [ ] (hard) One,
              on two lines
              - with a part
            * [x] **(Soft)** Two
            - [ ] (hard) ...
            1. Three

            Prose.
            """;
    private static final String RESTRICTIONS = """
            ## Hard Constraints
            - Four
            -
            ## Soft Constraints
            - ...
            ## Out of Scope
            - Five
            """;

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bothLayoutsReadAlikeHoweverTheyWereSaved(boolean earlier) {
        if (earlier) {
            new Sandbox(root).write("specs/program.md", PROGRAM, CRITERIA).write("specs/restrictions.md", RESTRICTIONS);
        } else {
            new Sandbox(root)
                    .write("specs/PROGRAM.md", "\uFEFF" + PROGRAM.replace("\n", "\r\n"))
                    .write("specs/RESTRICTIONS.md", "\uFEFF" + (CRITERIA + RESTRICTIONS).replace("\n", " \r\n"));
        }

        Program program = read();

        assertThat(program.name()).isEqualTo("Explain `<!--` in Markdown.");
        assertThat(program.brief()).contains("### In detail", "A sample").doesNotContain("A comment");
        assertThat(program)
                .extracting(Program::kind, Program::iterations, Program::threshold, Program::scope, Program::tools)
                .containsExactly(Kind.RESEARCH, 3, 90, List.of("docs"), List.of());
        assertThat(program.items())
                .containsExactly(
                        new Program.Item("One, on two lines - with a part", true, false),
                        new Program.Item("Two", false, false),
                        new Program.Item("Three", true, false),
                        new Program.Item("Four", true, false),
                        new Program.Item("Five", true, true));
        assertThat(String.join("\n", program.warnings()))
                .contains("`## Context`", "no soft constraints", "counts as hard");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Research      | reserch                   | program.md:2: Unknown type `reserch`. The nearest valid one is `research`
            iterations: 3 | iterations: 0             | program.md:3: `iterations` must be
            iterations: 3 | completion_threshold: 101 | from 0 to 100
            iterations: 3 | may_change: [src]         | `may-change`
            ./docs/       | ../docs                   | must lie in the working folder
            ./docs/       | /docs                     | must lie in the working folder
            ./docs/       | **/*.md                   | needs quotes
            ---           | +++                       | has no frontmatter
            ' Goal'       | ' Aim'                    | has no goal
            criteria:     | ideas                     | no success criteria
            """)
    void aFaultIsNamed(String right, String wrong, String told) {
        new Sandbox(root)
                .write("specs/program.md", (PROGRAM + CRITERIA).replace(right, wrong))
                .write("specs/restrictions.md", "");

        assertThatThrownBy(this::read).isInstanceOf(CannotCheck.class).hasMessageContaining(told);
    }

    @Test
    void aScopeThatCannotWorkIsWarnedOf() {
        String program = PROGRAM.replace("output: .", "output: out").replace("./docs/", "specs/tla");
        new Sandbox(root).write("specs/program.md", program, CRITERIA).write("specs/restrictions.md", "");

        assertThat(String.join("\n", read().warnings())).contains("out, is outside the scope", "reaches into specs/");
    }

    @Test
    void missingRestrictionsAreAnError() {
        new Sandbox(root).write("specs/program.md", PROGRAM, CRITERIA);

        assertThatThrownBy(this::read).hasMessageContaining("restrictions.md was not found");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            build      | README                                         | output
            build      | pom.xml                                        | src
            refactor   | pom.xml a/src/A.java b/c/src/B.java target/src/x | a/src b/c/src
            build      | lakefile.lean Main.lean Shop/Cart.lean         | Main.lean Shop
            experiment | pyproject.toml shop/__init__.py tests/a.py     | output shop tests
            research   | pom.xml src/A.java                             | output
            """)
    void theStarterSuitsTheRepositoryAndIsValidOnceFilledIn(String type, String files, String scope) {
        Sandbox repo = new Sandbox(root);
        Stream.of(files.split(" ")).forEach(file -> repo.write(file, ""));

        Starter.write(root, type);
        assertThatThrownBy(this::read).hasMessageContainingAll("no goal", "no success criteria");
        repo.edit("specs/program.md", "## Goal", "## Goal\nDo it.")
                .edit("specs/program.md", "(hard) ...", "(hard) Done");

        assertThat(Starter.write(root, "content")).contains("Kept specs/program.md.", "Kept specs/restrictions.md.");
        assertThat(read().scope()).containsExactly(scope.split(" "));
        assertThat(read().kind().name()).isEqualToIgnoringCase(type);
    }

    private Program read() {
        return ProgramFiles.read(root, ProgramFiles.locate(root, null));
    }
}

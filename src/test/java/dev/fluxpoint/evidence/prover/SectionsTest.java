package dev.fluxpoint.evidence.prover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.store.Section;
import dev.fluxpoint.store.Yaml;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SectionsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[lean, tlc]                      | [TLC, coq, {tool: lake, dir: ./}]                    | same",
                "[{tool: tlc, timeout: 5m}]       | [{tool: tlc, timeout: 2h}]                           | same",
                "[{tool: tlc, args: -workers 2}]  | [{args: [-workers, 2], tool: tlc}]                   | same",
                "[{tool: tlc, dir: a/b}]          | [{tool: tlc, dir: .\\a\\b\\}]                        | same",
                "[{tool: tlc, files: A.cfg}]      | [{tool: tlc, files: '*.cfg'}]                        | same",
                "[{tool: tlc, files: A.cfg}]      | [tlc]                                                | same",
                "[{tool: tlc, files: [A, B]}]     | [{tool: tlc, files: B}, {tool: tlc, files: A}]       | same",
                "[lean, tlc]                      | [lean]                                               | looser",
                "[tlc]                            | [{tool: tlc, files: A.cfg}]                          | looser",
                "[{tool: tlc, files: [A, B]}]     | [{tool: tlc, files: A}]                              | looser",
                "[{tool: tlc, dir: a}, tlc]       | [{tool: tlc, dir: a}]                                | looser",
                "[tlc]                            | [{tool: tlc, args: -deadlock}]                       | changed",
                "[tlc]                            | [{tool: tlc, dir: empty}]                            | changed",
                "[aiken]                          | [{tool: aiken, seed: 7}]                             | changed",
                "[dafny]                          | [{tool: dafny, executable: ./mine}]                  | changed",
                "[{run: make proofs, expect: ok}] | [{run: make proofs}]                                 | changed",
                "[{tool: tlc, args: [a, b]}]      | [{tool: tlc, args: ['a, args: b']}]                  | changed"
            })
    void aProverMayOnlyCheckMore(String before, String after, String expected) {
        assertThat(direction(new Provers(), before, after)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[lean:A.lean:a]            | [dafny:*, Lean:./A.lean:a] | same",
                "[lean:A.lean:a, coq:A.v:a] | [coq:A.v:a]                | looser",
                "[lean:A.lean:a]            | [lean:A.lean:b]            | looser",
                "[lean:A.lean:a]            | [lean:B.lean:B.a]          | changed"
            })
    void aHeadlineStays(String before, String after, String expected) {
        assertThat(direction(new Headlines(), before, after)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "provers   | [laen]                        | nearest valid one is `lean`",
                "provers   | {lean: {}}                    | is a list",
                "provers   | [{dir: a}]                    | needs `tool:`",
                "provers   | [command]                     | needs its text",
                "provers   | [{tool: lean, seed: 1}]       | Unknown lean setting `seed`",
                "provers   | [{tool: lean, dir: ../a}]     | not a path inside",
                "provers   | [{tool: lean, timeout: 0}]    | not a time limit",
                "provers   | [{tool: aiken, seed: -1}]     | not a seed",
                "provers   | [{run: a, expect: (}]         | not a regular expression",
                "headlines | [pay_pos]                     | not a headline",
                "headlines | [tla:A.tla:Safe]              | not a headline",
                "headlines | [lean:../A.lean:a]            | not a headline",
                "headlines | [coq:A.v:a. Quit]             | not a headline",
                "headlines | [lean: A.lean:a]              | not a headline"
            })
    void aBadEntryIsNamedWithItsLine(String key, String text, String cause) {
        assertThatThrownBy(() -> read(key.equals("provers") ? new Provers() : new Headlines(), text))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContainingAll("config.yaml:1", cause);
    }

    @Test
    void aCoqProjectGivesItsOptionsAndSaysWhetherItListsFiles() {
        String options = "# -Q old Old\n-R \"my theories\" Pay\n-arg \"-w -all\" -docroot doc\nCOQC = coqc\n";
        CoqProject project = CoqProject.parse("_CoqProject", options);
        assertThat(project.options()).containsExactly("-R", "my theories", "Pay", "-w", "-all");
        assertThat(project.libraries()).isEqualTo(Map.of("my theories", "Pay"));
        assertThat(project.listsFiles()).isFalse();
        assertThat(CoqProject.parse("_CoqProject", options + "A.v").listsFiles())
                .isTrue();
    }

    private static String direction(Section section, String before, String after) {
        return section.compare(read(section, before), read(section, after)).stream()
                .map(loosening -> loosening.certain() ? "looser" : "changed")
                .reduce((first, second) -> first + " " + second)
                .orElse("same");
    }

    private static List<Fact> read(Section section, String text) {
        return section.read(
                Yaml.parse("config.yaml", text.getBytes(StandardCharsets.UTF_8)).orElseThrow());
    }
}

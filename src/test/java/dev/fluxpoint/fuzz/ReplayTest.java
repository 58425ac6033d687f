package dev.fluxpoint.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.guard.Languages;
import dev.fluxpoint.lang.LabelledCase;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the fuzzer's seeds and past findings without the fuzzer. The time limit only ends a hang. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplayTest {
    @TempDir
    Path folder;

    static Stream<Named<LabelledCase>> cases() throws IOException {
        return Seeds.withAnswers().stream().map(each -> Named.of(each.name(), each));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void getsItsAnswer(LabelledCase labelled) {
        Target.Answer answer = answer(Input.text(labelled.headers().get("target"), labelled.files()));

        if (labelled.headers().containsKey("refused")) {
            assertThat(answer.refusal())
                    .as(labelled.name())
                    .contains(labelled.headers().get("refused"));
        } else {
            assertThat(answer.refusal()).as(labelled.name()).isEmpty();
            assertThat(answer.found().isEmpty() ? "nothing" : String.join(", ", answer.found()))
                    .as(labelled.name())
                    .isEqualTo(labelled.headers().get("gives"));
        }
    }

    /** Other tests run every labelled case, so a few are enough here. */
    @Test
    void everyTargetHasASeedThatItFindsSomethingInAndBreaksOnNone() throws IOException {
        Seeds seeds = new Seeds(12);
        for (Target target : Targets.ALL) {
            assertThat(seeds.of(target).stream().map(this::answer).toList())
                    .as(target.name())
                    .anyMatch(answer -> !answer.found().isEmpty());
        }
    }

    @Test
    void everyLanguageIsATarget() {
        assertThat(Targets.ALL)
                .extracting(Target::name)
                .containsAll(Languages.ALL.stream().map(Language::id).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Something is wrong.", "a.txt: this is a fault in fluxpoint."})
    void aRefusalThatIsNotClearIsAFinding(String message) {
        Target unclear = new Target("toy", "toys", List.of(), "", (input, place) -> {
            throw new CannotCheck(message);
        });

        assertThatThrownBy(() -> unclear.answer(Input.parse("toy\n--- file: a.txt\n a", 0), folder))
                .isInstanceOf(AssertionError.class);
    }

    /** On the stack that a real run has. */
    private Target.Answer answer(String text) {
        Input input = Input.parse(text, Integer.MAX_VALUE);
        Target target = Targets.ALL.stream()
                .filter(each -> each.name().equals(input.target()))
                .findFirst()
                .orElseThrow();
        return Workers.start(() -> target.answer(input, folder.toRealPath())).get();
    }
}

package dev.fluxpoint.lang.prover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fluxpoint.lang.LabelledCase;
import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.agda.Agda;
import dev.fluxpoint.lang.aiken.AikenLanguage;
import dev.fluxpoint.lang.dafny.DafnyLanguage;
import dev.fluxpoint.lang.fstar.FStar;
import dev.fluxpoint.lang.isabelle.Isabelle;
import dev.fluxpoint.lang.tla.TlaLanguage;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BrokenSourcesTest {
    static List<Language> languages() {
        return List.of(
                new DafnyLanguage(), new AikenLanguage(), new TlaLanguage(), new Isabelle(), new Agda(), new FStar());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void readsOrRefusesAHalfWrittenFile(Language language) throws IOException {
        Map<String, String> files = new HashMap<>();
        LabelledCase.parse(Files.readString(Path.of("src/test/resources/cases", language.id() + ".cases")))
                .forEach(labelled -> files.putAll(labelled.before()));
        files.keySet().removeIf(path -> !language.reads(path));

        assertThat(files).isNotEmpty();
        files.forEach((path, text) -> {
            for (int cut = 0; cut < text.length(); cut++) {
                String start = text.substring(0, cut);
                for (String broken : List.of(start, start + text.substring(cut + 1))) {
                    Throwable thrown = catchThrowable(() -> language.read(source(path, broken)));
                    if (thrown != null) {
                        assertThat(thrown)
                                .as(broken)
                                .isInstanceOf(CannotCheck.class)
                                .hasMessageContaining(path);
                    }
                }
            }
        });
    }

    @Test
    void refusesAikenThatIsNestedTooDeeply() {
        Source deep = source("lib/deep.ak", "test deep() { " + "!".repeat(5000) + "ok() }");

        assertThatThrownBy(() ->
                        Workers.start(() -> new AikenLanguage().read(deep)).get())
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining("lib/deep.ak:1");
    }

    @Test
    void findsNothingInTheConfigurationOfAnotherTool() {
        Source other = source("setup.cfg", "[tool]\nquote = \"\nnote = (* INIT first\n");

        assertThat(new TlaLanguage().read(other)).isEmpty();
    }

    private static Source source(String path, String text) {
        return new Source(path, text.getBytes(StandardCharsets.UTF_8));
    }
}

package dev.fluxpoint.guard;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.JavaLanguage;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.repo.FileNames;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Sheet;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Judges a made-up edit, and drops the result. Most of a small check in a new JVM is the first use of javac and of the
 * linker, and this has that happen while git is still looking for what changed.
 */
public final class WarmUp {
    private static final String PATH = "src/test/java/CartTest.java";
    private static final String TEST = """
        import static org.assertj.core.api.Assertions.*;
        import org.junit.jupiter.api.Test;
        class CartTest {
            private final Cart cart = new Cart();
            @Test void total() {
                var item = cart.add("tea", 3);
                assertThat(item.name()).isEqualTo("tea");
                CHECK
            }
        }
        """;

    private WarmUp() {}

    /** Returns at once, and does nothing unless Maven or Gradle builds the folder. */
    public static void start(File root) {
        for (String name :
                List.of("pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")) {
            if (new File(root, name).exists()) {
                Workers.start(WarmUp::judge);
                return;
            }
        }
    }

    static List<Finding> judge() {
        Catalogue catalogue = new Catalogue(List.of(new JavaLanguage()), List.of());
        Extractor extractor = new Extractor(catalogue, false);
        Delta delta = new Delta(new Shared(
                catalogue, Policy.DEFAULT, new FileNames(Set.of()), path -> Sheet.EMPTY, (paths, words) -> paths));
        delta.put(
                PATH, extractor.extract(source("assertThat(cart.items()).hasSize(1);")), extractor.extract(source("")));
        return delta.findings(catalogue.languages(), new Journal(Request.of(Path.of(""), Map.of())));
    }

    private static Source source(String check) {
        return new Source(PATH, TEST.replace("CHECK", check).getBytes(StandardCharsets.UTF_8));
    }
}

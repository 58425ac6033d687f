package dev.fluxpoint.lang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fluxpoint.ratchet.CannotCheck;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.treesitter.TSParser;
import org.treesitter.TreeSitterKotlin;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterRust;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;

class GrammarTest {
    @Test
    void textAndLinesAreRightAfterAnyCharacter() {
        Node root = Grammar.TYPESCRIPT.parse("a.ts", "// " + "é🛒".repeat(5000) + "\nf('🛒');\n\ngröße(1);");

        assertEquals(
                List.of("2: f('🛒');", "4: größe(1);"),
                root.children().stream()
                        .map(node -> node.line() + ": " + node.text())
                        .toList());
    }

    @Test
    void manyThreadsParseAtOnce() {
        List<String> names = IntStream.range(0, 64).mapToObj(i -> "f" + i).toList();

        assertEquals(
                names,
                names.parallelStream()
                        .map(name -> Grammar.KOTLIN
                                .parse("a.kt", "fun " + name + "() = 1\n")
                                .child(0)
                                .child(0)
                                .text())
                        .toList());
    }

    @Test
    void deepNestingIsRefusedByName() {
        String text = "x = " + "[".repeat(5000) + "]".repeat(5000);

        CannotCheck refusal = assertThrows(CannotCheck.class, () -> Grammar.TYPESCRIPT.parse("deep.ts", text));

        assertTrue(refusal.getMessage().startsWith("deep.ts:1: nested more than 1000 deep"), refusal.getMessage());
    }

    @Test
    void theLibrariesLoadAgainInAnotherClassLoader() throws Exception {
        String tree = Grammar.KOTLIN.parse("a.kt", "val a = 1").toString();

        assertEquals(tree, parseApart(true));
    }

    @Test
    void aPlatformWithoutLibrariesIsNamed() {
        Throwable refusal = assertThrows(InvocationTargetException.class, () -> parseApart(false))
                .getCause();

        assertEquals(CannotCheck.class.getName(), refusal.getClass().getName());
        assertTrue(refusal.getMessage().startsWith("a.kt: the parser's native library did not load on "));
    }

    private static String parseApart(boolean withLibraries) throws Exception {
        URL[] path = Stream.of(
                        Grammar.class,
                        TSParser.class,
                        TreeSitterKotlin.class,
                        TreeSitterTypescript.class,
                        TreeSitterTsx.class,
                        TreeSitterPython.class,
                        TreeSitterRust.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader()) {
            @Override
            public InputStream getResourceAsStream(String name) {
                return withLibraries ? super.getResourceAsStream(name) : null;
            }
        }) {
            Class<?> grammar = loader.loadClass(Grammar.class.getName());
            return grammar.getMethod("parse", String.class, String.class)
                    .invoke(grammar.getField("KOTLIN").get(null), "a.kt", "val a = 1")
                    .toString();
        }
    }
}

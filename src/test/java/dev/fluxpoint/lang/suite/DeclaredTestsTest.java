package dev.fluxpoint.lang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.kotlin.Kotlin;
import dev.fluxpoint.lang.typescript.TypeScript;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeclaredTestsTest {
    @Test
    void tellsWhatEachTestOfAScriptIsWorth() {
        String script = """
                describe("tax", () => {
                  it("pinned", () => { const unused = 9, net = -7; expect(tax(net, "DE")).toBe(0); });
                  it.skip("later", () => { expect(tax(1)).toBe(2); });
                  it("hollow", () => { expect(1).toBe(1); });
                  it("any", () => { fc.assert(fc.property(fc.integer(), (n) => tax(n) <= n)); });
                });
                """;

        assertEquals(
                List.of(
                        "2 [tax, pinned] on fails [-7, \"DE\", 0]",
                        "3 [tax, later] fails [1, 2]",
                        "4 [tax, hollow] on []",
                        "5 [tax, any] on fails generated []"),
                summary(new TypeScript(), "tax.test.ts", script));
    }

    @Test
    void aStumbleOfTheGrammarHidesNoOtherTest() {
        String source = """
                class TaxTest {
                    @Test fun odd() {
                        val x = (object : A by b.c(1).d {
                            override fun read(n: Long): Long { return n }
                        }).buffer()
                    }

                    @Test fun plain() {
                        assertEquals(2, tax(10))
                    }
                }
                """;

        List<String> tests = summary(new Kotlin(), "src/test/kotlin/TaxTest.kt", source);

        assertEquals(List.of("8 [TaxTest, plain] on fails [10, 2]"), tests.subList(1, tests.size()));
    }

    @Test
    void helpersThatMultiplyOrRecurseComeToAnEnd() {
        StringBuilder script = new StringBuilder("function f0(x) { return f0([x, x]); }\n");
        for (int i = 1; i < 30; i++) {
            script.append("function f%d(x) { return f%d(x) + f%d(1); }\n".formatted(i, i - 1, i - 1));
        }
        script.append("it('ends', () => { expect(tax(f29(1))).toBeNull(); });");

        List<DeclaredTest> tests = new TypeScript().tests(source("a.test.js", script.toString()));

        assertEquals(List.of(true), tests.stream().map(DeclaredTest::canFail).toList());
    }

    private static List<String> summary(SuiteLanguage language, String path, String text) {
        return language.tests(source(path, text)).stream()
                .map(test -> test.line() + " " + test.titles() + (test.on() ? " on" : "")
                        + (test.canFail() ? " fails" : "") + (test.generated() ? " generated " : " ") + test.literals())
                .toList();
    }

    private static Source source(String path, String text) {
        return new Source(path, text.getBytes(StandardCharsets.UTF_8));
    }
}

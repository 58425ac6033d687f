package dev.fluxpoint.evidence.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            A.java | package p; @N({1}) class A<T> { int[] t = {1}; A() {} @B(x = 1) <U> U get(int a) throws E { } static { } } | A#t A#A A#get A#<block>
            A.java | enum A { X(1) { int f() {} }, Y(2); record R(int a) { int record() { } } char c = '{'; } | A#X A$R#record A#c
            A.kt   | class A(val n: Int) { val m = n + 1 fun f(a: Int = 2) = a fun String.g() { } } fun top() { } | A#m A#f A#g #top
            a.ts   | import { x } from 'y'; export class A { get(a): object { } record(b) { } } const f = async (a) => { } export function g<T = X>() { } | #<block> A#get A#record #f #g
            a.rs   | use a::{b}; impl<'a> Tr for Wins<'a> { fn f() -> impl It<Item = u8> { r#"}"# } } #[cfg(test)] mod t { fn g() {} } | Wins#f
            """)
    void membersAreFoundByTheirBraces(String path, String text, String members) {
        assertThat(new Code(path, text)
                        .spans().stream().filter(Members.Span::logic).map(span -> span.type() + "#" + span.name()))
                .containsExactly(members.split(" "));
    }

    @Test
    void digestsIgnoreWhatFormattersChangeAndNothingElse() {
        String java = "import a.B; import a.A; class C { String s = \"\"\"\n  x // y\n  \"\"\"; int[] n = {1}; }";
        assertThat(digest("C.java", java))
                .isEqualTo(
                        digest(
                                "C.java",
                                "import a.A;\nimport a.B;\n/** C. */ class C {\nString s=\"\"\"\n    x // y\n    \"\"\";int[] n={1,};}"))
                .isNotEqualTo(digest("C.java", java.replace("// y", "// z")))
                .isNotEqualTo(digest("C.java", java.replace("a.B", "b.B")));
        assertThat(digest("a.js", "let a = 'x'\nf(a)")).isEqualTo(digest("a.js", "let a = \"x\"; f(a,); // it's"));
    }

    @Test
    void aStoredDigestNeverChanges() {
        assertThat(digest("C.java", "class C { int größe(int İ) { return İ + 1; } }"))
                .isEqualTo("ae326acd73527d27");
    }

    @Test
    void anExampleInRustsDocumentationIsATest() {
        String text = "/// Adds.\n/// ```\n/// assert_eq!(f(), 1);\n/// ```\nfn f() {}";
        String tests = new Code("a.rs", text).outline().tests();
        assertThat(new Code("a.rs", text.replace("Adds", "Sums")).outline().tests())
                .isEqualTo(tests);
        assertThat(new Code("a.rs", text.replace("1", "2")).outline().tests()).isNotEqualTo(tests);
    }

    private static String digest(String path, String text) {
        return new Code(path, text).outline().code();
    }
}

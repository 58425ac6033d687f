package dev.fluxpoint.lang.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.lang.Language;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.jml.Jml;
import dev.fluxpoint.lang.verus.RustProofs;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContractReadersTest {
    private static final String RUST = """
        use prusti_contracts :: { trusted as t , * } ; # [ cfg ( kani ) ] mod proofs { # [ kani :: proof ]
        fn check ( ) { let mut a : u8 = kani :: any_where :: < u8 , _ > ( | n | * n < 4 ) ; a += 1 ;
        for i in 0 .. a { match f ( i ) { Some ( x ) if x > 0 => assert ! ( x < a ) , _ => { return ; } } } } }
        # [ ensures ( forall ( | i : usize | i < result ) ) ] fn f < T : Ord > ( n : u8 ) -> u8 { n }
        verus! { const N : u8 = 1 ; struct S { a : u8 } impl < T > V for S { proof fn g ( x : int ) -> ( r : int )
        ensures { let y = x @ ; &&& forall | i : int | r > i } , returns x { assume ( x > 0 ) ; } } }\
        """;
    private static final String JAVA = """
        package p ; class A { static final int N = 1 , M ; /*@ invariant N > 0 ; axiom true ; */
        /*@ normal_behavior old int k = n ; forall int z ; {| requires n > 0 ; ensures
        ( \\forall int i , j ; i < n ; j < k ) ; also signals ( Error e ) false ; assignable N ; |} pure */
        @ Deprecated int f ( int n , String [ ] s ) { /*@ assert n > 0 : "m" ; */ new B ( ) {
        /*@ ensures \\exists int i ; i > 0 ; */ void g ( ) { } } ; return n ; } }\
        """;

    private static List<Fact> read(String path, String text) {
        Language language = path.endsWith(".java") ? new Jml() : new RustProofs();
        // On a stack as deep as a run gives it.
        return Workers.start(() -> language.read(new Source(path, text.getBytes(StandardCharsets.UTF_8))))
                .get();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "//@Override\nclass A {}",
                "//@formatter:off\nclass A {} //@formatter:on",
                "//@ author: o'brien (\"\nclass A {}",
                "//@requires a sorted list\nclass A {}",
                "//@return the sum; never null\nclass A {}",
                "class A { /*@Nullable*/ String s = \"//@ ensures false;\"; }",
                "/**@ensures x; */ class A { @Pure @Nullable String s; }",
                "// write to a//b@example.org\nclass A { String open = \""
            })
    void ordinaryJavaHasNoFacts(String text) {
        assertThat(read("A.java", text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fn f() { unsafe { x.assume_init() }; assume(true); }",
                "use contracts::*; #[requires(x > 0)] #[trusted] fn f(x: u8) {}",
                "// verus! { } and #[kani::proof] and prusti_assume!\nconst S: &str = \"kani::any()\";",
                "mod verifier; const N: u8 = 1; // by Kanika, for enverus \"\nfn open() { \""
            })
    void ordinaryRustHasNoFacts(String text) {
        assertThat(read("src/lib.rs", text)).isEmpty();
    }

    @Test
    void aHarnessIsRecordedUnderItsPlainName() {
        assertThat(read("src/lib.rs", RUST))
                .filteredOn(Family.HARNESS::has)
                .extracting(Fact::text)
                .containsExactly("proofs.check");
    }

    @Test
    void aBrokenSettingsFileIsNamed() {
        assertThatThrownBy(() -> read("a/Prusti.toml", "check_panics = "))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining("a/Prusti.toml is not valid TOML");
    }

    @Test
    void aCommentThatNeverEndsIsNamed() {
        assertThatThrownBy(() -> read("src/lib.rs", "verus! {\n/* /* */ }"))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining("src/lib.rs:2 opens a comment");
    }

    @ParameterizedTest
    @ValueSource(strings = {"src/lib.rs", "A.java"})
    void aHalfWrittenFileIsReadOrRefused(String path) {
        List<String> words = List.of((path.endsWith(".rs") ? RUST : JAVA).split("\\s+"));
        List<String> crashes = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            for (int gap : List.of(1, 2, 4, words.size())) {
                String text = String.join(" ", words.subList(0, i)) + " "
                        + String.join(" ", words.subList(Math.min(i + gap, words.size()), words.size()));
                try {
                    read(path, text);
                } catch (CannotCheck refused) {
                    assertThat(refused).hasMessageStartingWith(path);
                } catch (RuntimeException crash) {
                    crashes.add(List.of(crash.getStackTrace()).stream()
                                    .filter(frame -> frame.getClassName().startsWith("dev."))
                                    .findFirst()
                                    .orElseThrow()
                            + " after word " + i);
                }
            }
        }
        assertThat(crashes).isEmpty();
    }

    @Test
    void nestingUpToTheLimitIsRead() {
        String deep = "(".repeat(990) + "x" + " + 1)".repeat(990);
        assertThat(read("a.rs", "#[kani::proof] fn f() { assert!(" + deep + " > 0); }"))
                .anyMatch(Family.HARNESS::has);
    }
}

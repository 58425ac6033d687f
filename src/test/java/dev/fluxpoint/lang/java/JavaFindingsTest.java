package dev.fluxpoint.lang.java;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.lang.LabelledCase;
import dev.fluxpoint.lang.MemoryRevision;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaFindingsTest {
    private static final String TEST = "src/test/java/shop/CartTest.java";
    private static final String HELPER = "src/test/java/shop/Checks.java";
    private static final Map<String, String> FILES = Map.of(
            TEST,
            """
            package shop;
            import static org.junit.jupiter.api.Assertions.*;
            class CartTest {
                static final int LINES = 2;
                @org.junit.jupiter.api.Test void total() {
                    Cart cart = new Cart();
                    assertAll(
                        () -> assertEquals(LINES, cart.lines()),
                        () -> assertEquals(3, cart.total()));
                    Checks.open(cart);
                }
                @org.junit.jupiter.api.Test void gift() { Checks.open(new Gift()); }
            }
            """,
            HELPER,
            """
            package shop;
            class Checks {
                static void open(Cart cart) {
                    org.junit.jupiter.api.Assertions.assertTrue(cart.isOpen());
                }
            }
            """,
            "src/test/java/shop/OtherTest.java",
            "package shop; class OtherTest { @Test void other() { new Other(); } }",
            "src/main/java/shop/Cart.java",
            "package shop; class Cart { }");

    private final JavaLanguage java = new JavaLanguage();

    @Test
    void aLoosenedAssertionIsShownWhereItStands() {
        Finding finding = only(TEST, "assertEquals(3, ", "assertNotNull(");

        assertThat(finding.site()).isEqualTo(new Site(TEST, 9, "shop.CartTest#total"));
        assertThat(finding.before()).isEqualTo("assertEquals(3, cart.total())");
        assertThat(finding.after()).isEqualTo("assertNotNull(cart.total())");
    }

    @Test
    void anEditedConstantIsShownByItsValues() {
        Finding finding = only(TEST, "LINES = 2", "LINES = 1");

        assertThat(finding.before()).isEqualTo("assertEquals(LINES, cart.lines()) [new Cart().lines() equal 2]");
        assertThat(finding.after()).isEqualTo("assertEquals(LINES, cart.lines()) [new Cart().lines() equal 1]");
    }

    @Test
    void aGuttedHelperIsBlamedOnceForAllItsTests() {
        assertThat(only(HELPER, "org.junit.jupiter.api.Assertions.assertTrue(cart.isOpen());", "")
                        .site())
                .isEqualTo(new Site(HELPER, 3, "shop.Checks#open"));
    }

    @Test
    void aRemovedCallIsBlamedOnItsTest() {
        Finding finding = only(TEST, "Checks.open(cart);", "");

        assertThat(finding.site()).isEqualTo(new Site(TEST, 5, "shop.CartTest#total"));
        assertThat(finding.before()).isEqualTo("Checks.open(cart)");
    }

    @Test
    void aTestThatLosesItsAnnotationIsNoGain() {
        Revision after =
                new MemoryRevision(List.of(java), edited(TEST, "@org.junit.jupiter.api.Test void total", "void total"));

        assertThat(java.link(new MemoryRevision(List.of(java), FILES), after, Set.of(TEST))
                        .findings())
                .extracting(
                        finding -> finding.change().id() + " " + finding.rule().id())
                .containsExactly("weakened test-removed");
    }

    @Test
    void anEditInsideATestReadsOnlyWhatItUses() {
        assertThat(readFor(FILES)).containsExactly(TEST, HELPER);
    }

    @Test
    void theRepositorysOwnAnnotationSparesTheSearchOnlyIfItMakesATest() {
        String mark = "src/test/java/shop/Quick.java";
        Map<String, String> files = edited(TEST, "@org.junit.jupiter.api.Test void total", "@Quick void total");

        files.put(mark, "package shop; @org.junit.jupiter.api.Test @interface Quick {}");
        assertThat(readFor(files)).containsExactly(TEST, HELPER, mark);

        files.put(mark, "package shop; @interface Quick {}");
        assertThat(readFor(files)).isEqualTo(files.keySet());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "assert cart.isOpen();",
                "if (!cart.isOpen()) { throw new AssertionError(); }",
                "cart.items().forEach(item -> { org.junit.jupiter.api.Assertions.assertTrue(item.isSold()); });"
            })
    void aDoubleIsHeldToTheChecksOfItsOwnHelpers(String check) {
        String spy = "src/test/java/shop/Spy.java";
        String code = "package shop; class Spy implements Listener { public void on(Cart cart) { CALL }"
                + " private void look(Cart cart) { " + check + " } }";
        Map<String, String> before = edited(TEST, "new Cart();", "new Cart(new Spy());");
        Map<String, String> after = new HashMap<>(before);
        before.put(spy, code.replace("CALL", "look(cart);"));
        after.put(spy, code.replace("CALL", ""));

        assertThat(LabelledCase.losses(List.of(java), before, after)).isNotEmpty();
    }

    /** The files that are read, or searched, when an assertion of {@code total} is loosened. */
    private Set<String> readFor(Map<String, String> files) {
        Set<String> read = new TreeSet<>();
        Map<String, String> loosened = new HashMap<>(files);
        loosened.put(TEST, files.getOrDefault(TEST, "").replace("assertEquals(3, ", "assertNotNull("));
        Revision after = new MemoryRevision(List.of(java), loosened);
        Revision watched = new Revision() {
            @Override
            public Set<String> paths(String language) {
                return after.paths(language);
            }

            @Override
            public List<Fact> facts(String language, String path) {
                if (language.equals(java.id())) {
                    read.add(path);
                }
                return after.facts(language, path);
            }

            @Override
            public Set<String> mentioning(String language, Set<String> words) {
                read.addAll(after.paths(language));
                return after.mentioning(language, words);
            }
        };

        java.link(new MemoryRevision(List.of(java), files), watched, Set.of(TEST));
        return read;
    }

    private Finding only(String path, String old, String now) {
        List<Finding> losses = LabelledCase.losses(List.of(java), FILES, edited(path, old, now));
        assertThat(losses).hasSize(1);
        return losses.get(0);
    }

    private static Map<String, String> edited(String path, String old, String now) {
        Map<String, String> files = new HashMap<>(FILES);
        files.put(path, FILES.get(path).replace(old, now));
        return files;
    }
}

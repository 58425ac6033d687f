package dev.fluxpoint.evidence.cex;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fluxpoint.guard.Outcome;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrittenPinsTest {
    private static final String TEST = "src/test/java/shop/FeeTest.java";

    private Desk desk;

    @BeforeEach
    void anEmptyFolder(@TempDir Path root) {
        desk = new Desk(root);
    }

    private Outcome pinJava(String type, String printed) {
        desk.files.write("src/main/java/shop/model/Tier.java", "package shop.model; public enum Tier { A, GOLD }");
        desk.files.write(
                "src/main/java/shop/model/Order.java",
                "package shop.model; public record Order(long cents, String note, java.util.List<Tier> tiers) {}");
        desk.files.write(TEST, """
                package shop;
                import java.util.*;
                import net.jqwik.api.*;
                import shop.model.Order;
                class FeeTest {
                  @Property @Label("is fair")
                  void fair(@ForAll("some") final %s value) throws Exception { assert Fee.isFair(value); }
                }
                """.formatted(type));
        desk.ingest("found.xml", Desk.falsified("shop.FeeTest", "is fair", printed));
        return desk.pin();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            long                 | -9223372036854775808    | -9223372036854775808L
            Short                | -3                      | (short) -3
            char                 | '                       | '\\''
            char                 | 7                       | '7'
            double               | 4.9E-324                | 4.9E-324
            float                | -Infinity               | Float.NEGATIVE_INFINITY
            String               | "\ufffd&amp#1;\u00e9"   | "\\000\\001\\u00e9"
            String               | ""); System.exit(1); //" | "\\"); System.exit(1); //"
            String               | null                    | null
            java.math.BigDecimal | 0.10                    | new java.math.BigDecimal("0.10")
            java.time.LocalDate  | 2020-02-29              | java.time.LocalDate.parse("2020-02-29")
            shop.model.Tier      | A                       | shop.model.Tier.A
            int[][]              | int[][] [int[] [1], int[] []] | new int[][] {new int[] {1}, new int[] {}}
            List<@Size(2) String> | ["a]b", ""]            | new ArrayList<>(List.of("a]b", ""))
            Set<Long>            | []                      | new LinkedHashSet<>()
            Optional<Integer>    | Optional[null]          | Optional.empty()
            Map<String, Byte>    | {"k"=1}                 | new HashMap<>(Map.ofEntries(Map.entry("k", (byte) 1)))
            Tuple.Tuple2<Integer, String> | (1, "a")       | Tuple.of(1, "a")
            Order | Order[cents=5, note=7, tiers=[GOLD]]   | new Order(5L, "7", new ArrayList<>(List.of(shop.model.Tier.GOLD)))
            """)
    void aSampleIsWrittenAsJava(String type, String printed, String source) {
        assertThat(Desk.failing(pinJava(type, printed))).isEmpty();

        assertThat(desk.files.read(TEST))
                .contains("\n\n  @Example\n  void " + desk.id() + "() throws Exception {\n    fair(" + source
                        + ");\n  }\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cart  | shop.Cart@1b6d3586
            int   | 1); System.exit(1
            Order | Order[cents=5, note=a, b, tiers=[]]
            """)
    void whatCannotBeWrittenIsLeftToAPerson(String type, String printed) {
        Outcome outcome = pinJava(type, printed);

        assertThat(Desk.failing(outcome)).containsExactly("counterexample-open");
        assertThat(outcome.findings().get(0).finding().message()).contains("@Example void " + desk.id());
        assertThat(desk.files.read(TEST)).doesNotContain("cex_");
    }

    @Test
    void theFileKeepsItsEncodingAndItsLineEnds() throws IOException {
        String before =
                "package shop;\r\nimport net.jqwik.api.Property;\r\nclass FeeTest { // caf\u00e9 }\r\n\t@Property boolean fair(int a) { return Fee.of(a, \"}\"); }";
        Path file = desk.files.write(TEST, "").root.resolve(TEST);
        Files.writeString(file, before + "\r\n}\r\n", StandardCharsets.ISO_8859_1);
        desk.ingest("found.xml", Desk.falsified("shop.FeeTest", "fair", "1"));

        desk.pin();

        assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                .isEqualTo(before.replace("import ", "import net.jqwik.api.Example;\r\nimport ")
                        + "\r\n\r\n\t@Example\r\n\tboolean " + desk.id()
                        + "() {\r\n\t\treturn fair(1);\r\n\t}\r\n}\r\n");
    }

    private Outcome pinAiken(String property, String value) {
        desk.files.write(
                "onchain/validators/vault.ak", "use rules.{Withdraw}\nconst start = model.Deposit(1)\n\n" + property);
        ObjectNode test = JsonNodeFactory.instance
                .objectNode()
                .put("title", "prop")
                .put("status", "fail")
                .put("counterexample", value);
        desk.ingest("check.json", "{\"modules\": [{\"name\": \"vault\", \"tests\": [" + test + "]}]}");
        return desk.pin();
    }

    @Test
    void anAikenPinBindsTheValueAndRepeatsTheProperty() {
        pinAiken(
                "test prop(steps: List<Step> via any()) {\n  let end = run(steps)\n  // Never in debt.\n  end >= 0\n}",
                "[Withdraw { amount: 101 }, Deposit(-1)]");

        assertThat(desk.files.read("onchain/validators/vault.ak")).endsWith("""

                test %s() {
                  let steps: List<Step> = [Withdraw { amount: 101 }, model.Deposit(-1)]
                  let end = run(steps)
                  // Never in debt.
                  end >= 0
                }
                """.formatted(desk.id()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            test prop(n via any()) fail { accepts(n) } | 0                | () fail {
            test prop(n via any()) { n < 100 }         | 100              | let n = 100
            test prop(d via any()) { fits(d) }         | Dict([(#"ab", 1)]) |
            test prop(d via any()) { fits(d) }         | Unknown(1)       |
            test prop(n via any()) { fits(n) }         | 1 } test x() { 2 |
            """)
    void anAikenPinIsWrittenOnlyWhereItWouldCompile(String property, String value, String written) {
        Outcome outcome = pinAiken(property, value);

        assertThat(Desk.failing(outcome)).hasSize(written == null ? 1 : 0);
        assertThat(desk.files.read("onchain/validators/vault.ak").split("test cex_", -1))
                .hasSize(written == null ? 1 : 2)
                .anyMatch(part -> written == null || part.contains(written));
    }
}

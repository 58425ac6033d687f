package dev.fluxpoint.evidence.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fluxpoint.ratchet.CannotCheck;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurefireReportTest {
    private static final String PROPERTY = "    <property name=\"java.version\" value=\"17\"/>\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void skimsOnlyTheFirstOfARunOfPassedCases(String ending) throws IOException {
        String cases = passed("a(int)[1]", "A") + passed("a(int)[2]", "A") + passed("a(int)[10]", "A");
        assertThat(skimmed(report(cases).replace("\n", ending))).containsExactly("A a(int)[1] PASSED");
    }

    @Test
    void skimsEveryCaseThatDiffersInMoreThanItsIndex() throws IOException {
        String cases = passed("a1[1]", "A")
                + passed("a2[1]", "A")
                + passed("a2[2]", "B")
                + passed("a2[x]", "B")
                + skipped("a2[3]", "B")
                + passed("a2[4]", "B")
                + passed("b1", "B")
                + passed("b2", "B");
        assertThat(skimmed(report(cases)))
                .containsExactly(
                        "A a1[1] PASSED",
                        "A a2[1] PASSED",
                        "B a2[2] PASSED",
                        "B a2[x] PASSED",
                        "B a2[3] SKIPPED",
                        "B a2[4] PASSED",
                        "B b1 PASSED",
                        "B b2 PASSED");
    }

    @Test
    void doesNotTakeACaseThatATestPrintedForTheFirstOfARun() throws IOException {
        String printed = "  <testcase name=\"echo\" classname=\"A\" time=\"0\"><system-out><![CDATA[\n"
                + passed("a[1]", "A") + "]]></system-out></testcase>\n";
        assertThat(skimmed(report(printed + passed("a[2]", "A")))).containsExactly("A echo PASSED", "A a[2] PASSED");
    }

    @Test
    void keepsWhatSharesALineWithAProperty() throws IOException {
        String line = PROPERTY.stripTrailing() + passed("a", "A");
        assertThat(skimmed(report(line))).containsExactly("A a PASSED");
    }

    @Test
    void skimsAReportInUtf16() throws IOException {
        Path file = folder.resolve("TEST-A.xml");
        Files.writeString(file, report(passed("é[1]", "A")).replace("UTF-8", "UTF-16"), StandardCharsets.UTF_16);
        List<String> names = new ArrayList<>();
        SurefireReport.skim(file, one -> names.add(one.name()));
        assertThat(names).containsExactly("é[1]");
    }

    @Test
    void namesTheLineWhereASkimmedReportIsCutShort() {
        String cut = report(passed("a[1]", "A").repeat(40)).replace("</testsuite>\n", "  <testcase na");
        assertThatThrownBy(() -> skimmed(cut))
                .isInstanceOf(CannotCheck.class)
                .hasMessageContaining("cut short")
                .hasMessageContaining("[46,");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void skimmingAndReadingShowTheSameTests(int seed) throws IOException {
        Random random = new Random(seed);
        StringBuilder cases = new StringBuilder();
        for (int test = 0; test < 400; test++) {
            String type = "Größe" + random.nextInt(3);
            for (int index = random.nextInt(30); index >= 0; index--) {
                String name = "t" + test / 2 + "(String[])[" + index + "]";
                cases.append(random.nextInt(20) == 0 ? skipped(name, type) : passed(name, type));
            }
        }
        Path file = Files.writeString(folder.resolve("TEST-A.xml"), report(cases.toString()));
        Set<String> read = new TreeSet<>();
        Set<String> skimmed = new TreeSet<>();
        SurefireReport.read(file, withoutIndex(read));
        SurefireReport.skim(file, withoutIndex(skimmed));
        assertThat(skimmed).hasSizeGreaterThan(200).isEqualTo(read);
    }

    private static Consumer<SurefireReport.Case> withoutIndex(Set<String> seen) {
        return one -> seen.add(one.className() + one.name().replaceAll("\\[\\d+]", "") + one.result());
    }

    private List<String> skimmed(String report) throws IOException {
        List<String> seen = new ArrayList<>();
        SurefireReport.skim(
                Files.writeString(folder.resolve("TEST-A.xml"), report),
                one -> seen.add(one.className() + " " + one.name() + " " + one.result()));
        return seen;
    }

    private static String report(String cases) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"A\">\n  <properties>\n" + PROPERTY
                + "  </properties>\n" + cases + "</testsuite>\n";
    }

    private static String passed(String name, String type) {
        return "  <testcase name=\"" + name + "\" classname=\"" + type + "\" time=\"0." + name.length() + "\"/>\n";
    }

    private static String skipped(String name, String type) {
        return passed(name, type).replace("/>", ">\n    <skipped message=\"later\"/>\n  </testcase>");
    }
}

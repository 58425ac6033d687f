package dev.fluxpoint.evidence.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Ruling;
import dev.fluxpoint.guard.Sandbox;
import dev.fluxpoint.guard.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A small project in a real repository, with reports written as the tools write them. */
final class Shop {
    static final String CART = "src/main/java/shop/Cart.java";
    static final String TAX = "src/main/java/shop/Tax.java";
    private static final String CART_TEST = "src/test/java/shop/CartTest.java";
    static final String HELPER = "src/test/java/shop/Carts.java";
    static final String REPORT = "target/pit-reports/mutations.xml";

    final Sandbox files;

    /** Each write is a second after the last, however coarse the file system's clock. */
    private long clock = System.currentTimeMillis() + 10_000;

    Shop(Path root) {
        files = new Sandbox(root);
    }

    /** Two classes, each with its test. */
    Shop module(String folder) {
        write(folder + "pom.xml", "<project><modelVersion>4.0.0</modelVersion><artifactId>shop</artifactId></project>");
        write(folder + CART, """
                package shop;
                class Cart {
                    int total(int net, int fee) {
                        int gross = net + fee;
                        return gross + 1;
                    }
                    int half(int sum) {
                        return sum / 2;
                    }
                }""");
        write(folder + TAX, "package shop;\nclass Tax {\n  int on(int net) {\n    return net * 3;\n  }\n}");
        write(folder + CART_TEST, "package shop; class CartTest { Object cart = Carts.full(); }");
        write(folder + HELPER, "package shop; class Carts { static int full() { return 3; } }");
        return write(folder + "src/test/java/shop/TaxTest.java", "package shop; class TaxTest { int n = 1; }");
    }

    Shop write(String path, String text) {
        files.write(path, text);
        return touch(path);
    }

    Shop edit(String path, String from, String to) {
        files.edit(path, from, to);
        return touch(path);
    }

    Shop touch(String path) {
        clock += 1000;
        assertThat(files.root.resolve(path).toFile().setLastModified(clock)).isTrue();
        return this;
    }

    /** Each mutant is {@code Class method line STATUS}, and then its mutator unless that is Math. */
    Shop pit(String... mutants) {
        return write(REPORT, xml(mutants));
    }

    static String xml(String... mutants) {
        StringBuilder xml =
                new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<mutations partial=\"true\">\n");
        Stream.of(mutants).forEach(mutant -> xml.append(mutation(mutant)));
        return xml + "</mutations>";
    }

    static String mutation(String mutant) {
        String[] words = (mutant + " Math").split(" ");
        String file = words[0].split("\\$")[0];
        String test = "shop." + file + "Test.[engine:junit-jupiter]/[class:shop." + file + "Test]/[method:works()]";
        return "<mutation detected='true' status='" + words[3] + "' numberOfTestsRun='1'><sourceFile>" + file
                + ".java</sourceFile><mutatedClass>shop." + words[0] + "</mutatedClass><mutatedMethod>"
                + words[1].replace("<", "&lt;") + "</mutatedMethod><methodDescription>(I)I</methodDescription>"
                + "<lineNumber>" + words[2] + "</lineNumber><mutator>org.pitest.mutationtest.engine.gregor.mutators."
                + words[4] + "Mutator</mutator><indexes><index>" + words[2] + "</index></indexes><blocks><block>0"
                + "</block></blocks><killingTest>" + (words[3].equals("KILLED") ? test : "")
                + "</killingTest><description>Replaced an operator</description></mutation>\n";
    }

    Request request(@Nullable String since, boolean strict) {
        return new Request(files.root, since, null, Set.of(Mutants.GUARD), strict, files.environment);
    }

    Outcome check() {
        return Gate.check(request(null, false));
    }

    Outcome baseline(@Nullable String reason) {
        return Gate.baseline(Request.of(files.root, files.environment), reason);
    }

    Shop record() {
        passes(baseline(null));
        return this;
    }

    List<String> scope() {
        List<String> targets = new ArrayList<>();
        passes(Gate.consult(
                request(null, false),
                new Mutants(),
                (bench, recorded) -> Scope.of(bench, recorded).forEach(scope -> targets.addAll(scope.targets()))));
        return targets;
    }

    static void passes(Outcome outcome) {
        assertThat(outcome.verdict()).as("%s", outcome).isEqualTo(Verdict.PASS);
    }

    /** Each as {@code rule subject:line}. */
    static List<String> failures(Outcome outcome) {
        assertThat(outcome.errors()).isEmpty();
        return outcome.findings().stream()
                .filter(Ruling::fails)
                .map(Ruling::finding)
                .map(loss -> loss.rule().id() + " " + loss.site().subject() + ":"
                        + loss.site().line())
                .toList();
    }

    static String error(Outcome outcome) {
        assertThat(outcome.verdict()).as("%s", outcome).isEqualTo(Verdict.ERROR);
        return String.join("\n", outcome.errors());
    }
}

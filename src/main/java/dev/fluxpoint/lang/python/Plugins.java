package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.settings.Setting;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a {@code conftest.py} or a plugin does to tests that it does not hold. */
final class Plugins {
    /** The kind of the facts that hold a pattern of {@code collect_ignore}. */
    static final String IGNORES = "ignores";

    static final String HYPOTHESIS = "hypothesis";

    private static final List<Power> POWERS = List.of(
            new Power(
                    "pytest_(runtest_(makereport|logreport|call)|pyfunc_call|collectreport)",
                    JavaRules.TOLERATED,
                    ".*\\. (outcome|excinfo|_excinfo|wasxfail) = .*|.*force_result .*|.*setattr \\( \\w+ outcome .*"),
            new Power("pytest_(runtest_call|pyfunc_call)", JavaRules.TOLERATED, "except(?!.* raise\\b).*"),
            new Power(
                    "pytest_(sessionfinish|unconfigure|terminal_summary|cmdline_main|configure|sessionstart)",
                    JavaRules.TOLERATED,
                    ".*\\. (exitstatus|testsfailed) = (0|.* OK)|.*exit \\( (.*returncode = )?0 \\)|return 0"),
            new Power(
                    "pytest_(pyfunc_call|runtest_protocol|runtestloop|ignore_collect)",
                    BuildRules.TESTS_EXCLUDED,
                    "return (?!(None|False)$).*"),
            new Power(
                    "pytest_(collection_modifyitems|collection_finish|itemcollected)",
                    BuildRules.TESTS_EXCLUDED,
                    "(del .*|.*items (\\[ .* ] )?= (?!sorted|.* \\+ ).*|.*items \\. (remove|pop|clear) .*)"),
            new Power(
                    "pytest_(collection_modifyitems|itemcollected|runtest_setup|runtest_call|generate_tests)",
                    JavaRules.DISABLED,
                    ".*\\b(skip|skipif|xfail)\\b( \\(.*| \\)|$)"),
            new Power("pytest_.*", JavaRules.DISABLED, ".*\\. (obj|_obj|runtest) = .*"));

    /** A hook, and a statement in it that passes over tests or their failures. */
    private record Power(String hooks, Rule rule, String statement) {}

    private Plugins() {}

    static void read(Node root, Outline outline) {
        for (Node each : root.children()) {
            Node function = Definition.inner(each);
            String hook = function.field("name").text();
            if (function.is("function_definition") && hook.startsWith("pytest_")) {
                function.field("body").walk(statement -> judge(hook, function, statement, outline));
            }
        }
    }

    private static void judge(String hook, Node function, Node statement, Outline outline) {
        if (!statement.type().matches("(expression|return|delete)_statement|except_clause")) {
            return;
        }
        String words = statement.tokens();
        POWERS.stream()
                .filter(power -> hook.matches(power.hooks) && words.matches(power.statement))
                .findFirst()
                .ifPresent(power -> outline.hatch(
                        power.rule,
                        hook + " " + Digest.of(selectors(function)).substring(8),
                        hook + ": " + statement.text().lines().findFirst().orElse(""),
                        statement.line(),
                        List.of(hook),
                        hook));
    }

    /** The strings by which a hook picks its tests; names and reasons do not count. */
    private static String selectors(Node function) {
        Set<String> found = new TreeSet<>();
        function.field("body").walk(node -> {
            boolean reason = node.parent().is("keyword_argument")
                    || node.parent().is("expression_statement")
                    || node.parent().parent().field("function").text().matches(".*(skip|xfail|print)");
            if (node.is("string") && !reason) {
                found.add(Strings.plain(node));
            }
        });
        return String.join("\n", found);
    }

    /** The {@code max_examples} of each Hypothesis profile, and the profiles that are loaded by name. */
    static List<Fact> profiles(Node root) {
        List<Fact> facts = new ArrayList<>();
        root.walk(call -> {
            String method =
                    call.is("call") ? call.field("function").field("attribute").text() : "";
            if (method.equals("register_profile") || method.equals("load_profile")) {
                String profile = Strings.plain(call.field("arguments").child(0));
                Matcher examples =
                        Pattern.compile("max_examples = (\\d[\\d_]*)").matcher(call.tokens());
                facts.add(
                        method.startsWith("load")
                                ? Setting.fact(HYPOTHESIS, "", "profile", profile, call.line())
                                : Setting.fact(
                                        HYPOTHESIS,
                                        profile,
                                        "max_examples",
                                        examples.find() ? examples.group(1).replace("_", "") : "100",
                                        call.line()));
            }
        });
        return facts;
    }

    /** The strings that are put into {@code collect_ignore} and {@code collect_ignore_glob}. */
    static List<Fact> ignored(Node root) {
        List<Fact> facts = new ArrayList<>();
        root.walk(statement -> {
            if (statement.is("expression_statement") && statement.text().startsWith("collect_ignore")) {
                statement.walk(string -> {
                    if (string.is("string")) {
                        facts.add(new Fact(IGNORES, Strings.plain(string), string.line()));
                    }
                });
            }
        });
        return facts;
    }
}

package dev.fluxpoint.lang.maven;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The tests that one execution of Surefire or Failsafe picks up. */
final class TestFilter {
    final Check check;
    final List<TestPattern> includes = new ArrayList<>();
    final List<TestPattern> excludes = new ArrayList<>();
    /** The setting that names what is included; absent for the defaults. */
    final Node included;

    /** Whether it passes over a static nested class that no runner of the outer one brings in. */
    final boolean skipsNested;

    final Node groups;
    final Node excludedGroups;
    private final TagExpression wanted;
    private final TagExpression unwanted;

    private TestFilter(Check check) {
        this.check = check;
        boolean unit = check.tool().equals(Tools.SUREFIRE);
        String prefix = check.tool().name();
        Node named = check.value("test", unit ? "test" : "it.test");
        included = named.or(check.value("includes", prefix + ".includes"));
        included.items(",")
                .forEach(item -> (item.value().startsWith("!") ? excludes : includes).add(TestPattern.of(item)));
        if (named.isEmpty()) {
            check.value("excludes", prefix + ".excludes").items(",").forEach(i -> excludes.add(TestPattern.of(i)));
        }
        // Nested classes are left out by default, until a POM gives excludes of its own.
        boolean unset = named.isEmpty()
                && !check.value("excludes", prefix + ".excludes").isPresent();
        skipsNested = excludes.removeIf(pattern -> pattern.type().equals("**/*$*")) || unset;
        if (includes.isEmpty()) {
            String usual = unit ? "Test*,*Test,*Tests,*TestCase" : "IT*,*IT,*ITCase";
            Arrays.stream((included.isEmpty() ? usual : "*").split(","))
                    .forEach(glob -> includes.add(TestPattern.of(Node.ABSENT.withValue(glob))));
        }
        groups = check.value("groups", "groups");
        excludedGroups = check.value("excludedGroups", "excludedGroups");
        wanted = expression(groups);
        unwanted = expression(excludedGroups);
    }

    /** One for each execution that runs tests, whatever its state. */
    static List<TestFilter> of(Project project) {
        List<Check> checks = new ArrayList<>(Checks.of(project, Tools.SUREFIRE));
        checks.addAll(Checks.of(project, Tools.FAILSAFE));
        checks.removeIf(check -> check.goal().equals("verify") && check.state() != Check.State.LATENT);
        return checks.stream().map(TestFilter::new).toList();
    }

    private static TagExpression expression(Node node) {
        return new TagExpression(
                String.join(",", node.leaves().stream().map(Node::value).toList()));
    }

    /** Shared by filters that pick the same tests. */
    String spelling() {
        return String.join(
                "\0",
                check.tool().name(),
                included.text(),
                excludes.stream()
                        .map(pattern -> pattern.source().value())
                        .toList()
                        .toString(),
                groups.text(),
                excludedGroups.text());
    }

    String includedText() {
        return included.isEmpty() ? "the default includes" : included.text();
    }

    /** Whether it lists tests one by one, so that no test written later will run. */
    boolean namesItsTests() {
        return includes.stream()
                .noneMatch(pattern -> pattern.isRegex() || pattern.type().matches(".*\\*[^/]*"));
    }

    /** Whether another file has a say in which classes run. */
    boolean isListedElsewhere() {
        return !check.value("suiteXmlFiles", "surefire.suiteXmlFiles").isEmpty()
                || !check.value("includesFile", "surefire.includesFile").isEmpty();
    }

    /** Whether any method of the class is picked up. */
    boolean selects(String name) {
        return includes.stream().anyMatch(pattern -> pattern.matches(name))
                && excludes.stream().noneMatch(pattern -> pattern.methods().isEmpty() && pattern.matches(name));
    }

    boolean includes(String name, String method) {
        return includes.stream().anyMatch(pattern -> pattern.matches(name, method));
    }

    Optional<TestPattern> excluding(String name, String method) {
        return excludes.stream().filter(p -> p.matches(name, method)).findFirst();
    }

    List<String> tags() {
        List<String> tags = new ArrayList<>(wanted.tags());
        tags.addAll(unwanted.tags());
        return tags;
    }

    /** The setting that turns away a test with these tags, or {@link Node#ABSENT}. */
    Node refusing(Set<String> tags) {
        if (!wanted.isEmpty() && !wanted.matches(tags)) {
            return groups;
        }
        return unwanted.matches(tags) ? excludedGroups : Node.ABSENT;
    }

    boolean admits(Set<String> tags) {
        return !refusing(tags).isPresent();
    }
}

package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.java.claim.Folding;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Marks;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the annotations of JUnit, kotlin.test, TestNG, jqwik and Kotest say of a class or a function. */
final class Annotations {
    /** Its parts: the type, then the arguments. */
    static final String ANNOTATION = "$annotation";
    /** Its parts: the name, the annotations, why it may not be found, and its body. */
    static final String CLASS = "$class";
    /** The same, with the parameters before the body. */
    static final String METHOD = "$method";

    static final String RETURNS = "it returns a value";

    private static final String TESTS =
            "Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|RetryingTest|Property|Example|FuzzTest";
    private static final Map<String, Integer> MILLIS =
            Map.of("MILLISECONDS", 1, "SECONDS", 1000, "MINUTES", 60_000, "HOURS", 3_600_000);

    private Annotations() {}

    static @Nullable Term apply(Term use, Run run) {
        if (use.is(Op.CALL, ANNOTATION)) {
            Term type = use.part(0);
            // An annotation of the project's own stands for those that it carries.
            return type.is(Op.ARRAY)
                    ? type
                    : Term.of(
                            Op.CALL,
                            type.is(Op.HANDLE) ? "" : type.name(),
                            use.parts().subList(1, use.parts().size()));
        }
        if (!use.is(Op.CALL, CLASS) && !use.is(Op.CALL, METHOD)) {
            return null;
        }
        List<Term> annotations = flattened(use.part(1));
        List<Term> marks = new ArrayList<>();
        annotations.forEach(annotation -> mark(annotation, marks));
        String obstacle = Values.plain(use.part(2));
        if (use.name().equals(CLASS)) {
            if (!obstacle.isEmpty()) {
                marks.add(Marks.caveat(JavaRules.HIDDEN, obstacle));
            }
            run.group(use.part(0), marks, use.last());
        } else if (any(annotations, TESTS)) {
            if (!obstacle.isEmpty()
                    && !(obstacle.equals(RETURNS) && any(annotations, "TestFactory|Property|Example"))) {
                marks.add(
                        obstacle.contains("JUnit 4")
                                ? Marks.caveat(JavaRules.HIDDEN, obstacle)
                                : Marks.hidden(obstacle));
            }
            marks.addAll(Inputs.of(use, annotations, run));
            run.test(use.part(0), marks, use.last());
        } else if (any(annotations, "(Before|After)\\w*")) {
            run.hook(any(annotations, "Before\\w*"), use.last());
        }
        return Term.NOTHING;
    }

    static List<Term> flattened(Term list) {
        return list.parts().stream()
                .flatMap(each -> each.is(Op.ARRAY) ? flattened(each).stream() : Stream.of(each))
                .toList();
    }

    private static boolean any(List<Term> annotations, String names) {
        return annotations.stream().anyMatch(each -> Names.fits(each.name(), names));
    }

    /** The attribute that may be written without its name. */
    static Term value(Term annotation) {
        return Objects.requireNonNullElse(Values.entry(annotation, "value"), Values.argument(annotation, 0));
    }

    private static void mark(Term annotation, List<Term> marks) {
        String name = annotation.name();
        if (Names.fits(name, "Disabled|Ignored?")) {
            marks.add(Marks.off("@" + name));
        } else if (Names.fits(name, "(Dis|En)abled[A-Z]\\w*")) {
            List<Term> terms = annotation.parts().stream()
                    .filter(part -> !part.text().startsWith("disabledReason"))
                    .toList();
            marks.add(Marks.skippedIf(annotation.with(terms)));
        } else if (Names.fits(name, "ExpectedToFail|RetryingTest|Retry|Flaky")) {
            marks.add(Marks.tolerated("@" + name));
        } else if (name.equals("RepeatedTest")) {
            marks.add(Marks.runs(value(annotation)));
        } else if (name.equals("Property")) {
            marks.add(Marks.runs(Literals.of(1000)));
        } else if (name.equals("Timeout")) {
            int unit = MILLIS.getOrDefault(
                    Objects.requireNonNullElse(Values.entry(annotation, "unit"), Term.NOTHING)
                            .name(),
                    1000);
            marks.add(Marks.timeout(Folding.binary(value(annotation), "*", Literals.of(unit))));
        } else if (name.equals("MockitoSettings") && Names.fits(annotation.text(), ".*(LENIENT|WARN).*")) {
            marks.add(Marks.hatch(JavaRules.LENIENT, "lenient"));
        }
        if (Names.fits(name, TESTS)) {
            annotation.parts().stream()
                    .filter(Values::isNamed)
                    .forEach(each -> attribute(each.part(0).name(), each.last(), marks));
        }
    }

    /** Of a test's annotation, or of Kotest's {@code config}. */
    static void attribute(String name, Term value, List<Term> marks) {
        switch (name) {
            case "enabled", "enabledIf" -> marks.add(Marks.skippedIf(Folding.not(value)));
            case "expected", "expectedExceptions" -> {
                Term type = value.is(Op.ARRAY) && !value.parts().isEmpty() ? value.part(0) : value;
                marks.add(Marks.throwing(Asserts.type(type), Term.NULL));
            }
            case "timeout", "timeOut" -> marks.add(Marks.timeout(value));
            case "invocationCount", "invocations", "tries", "iterations" ->
                marks.add(value.is(Op.LITERAL, "0") ? Marks.off(name + " = 0") : Marks.runs(value));
            case "successPercentage", "retryAnalyzer", "retries", "failureThreshold", "maxFailure", "minSuccess" ->
                marks.add(Marks.tolerated(name));
            case "seed", "maxDiscardRatio", "maxDiscardPercentage" ->
                marks.add(Marks.hatch(JavaRules.FEWER_RUNS, "a fixed " + name));
            case "edgeCases" -> {
                if (value.name().equals("NONE")) {
                    marks.add(Marks.hatch(JavaRules.FEWER_RUNS, "no edge cases"));
                }
            }
            default -> {}
        }
    }
}

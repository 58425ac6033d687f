package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.lang.java.run.JavaTests;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Java pin is a test of any engine. The one that is written is a jqwik example that calls the property. */
final class JavaHome implements Home {
    private static final Pattern LABELLED =
            Pattern.compile("(?s)@Label\\(\\s*\"([^\\n]*?)\"\\s*\\).*?\\b(?:class|void|[bB]oolean)\\s+(\\w+)");

    private static final Set<Rule> SWITCHES = Set.of(JavaRules.DISABLED, JavaRules.CONDITIONAL, JavaRules.HIDDEN);

    private final Workspace files;
    private final JavaTests tests;

    JavaHome(Workspace files) {
        this.files = files;
        tests = new JavaTests(files);
    }

    @Override
    public Notation notation() {
        return Notation.JAVA;
    }

    @Override
    public boolean holds(String path) {
        return path.endsWith(".java");
    }

    @Override
    public List<Specimen> tests(String path, Predicate<String> named, Row row) {
        return tests.in(path).stream()
                .filter(test -> named.test(test.method().name()))
                .map(this::specimen)
                .toList();
    }

    private Specimen specimen(JavaTests.Found test) {
        Obligation obligation = test.obligation();
        String written = test.method().body().stream().map(JavaHome::spelt).collect(Collectors.joining("; "));
        return new Specimen(test.site(), test.method().name(), off(test, obligation), replays(test), written)
                .claiming(obligation.claims(), notation());
    }

    /** What a property assumes held of the counterexample, so it does not switch off a test that calls the property. */
    private String off(JavaTests.Found test, Obligation obligation) {
        return obligation.hatches().stream()
                .filter(hatch -> SWITCHES.contains(hatch.rule()))
                .filter(hatch -> !hatch.rule().equals(JavaRules.CONDITIONAL)
                        || hatch.text().startsWith("@")
                        || hatch.site().subject().equals(test.method().site().subject())
                        || properties(test.type())
                                .noneMatch(property -> property.method()
                                        .site()
                                        .subject()
                                        .equals(hatch.site().subject())))
                .map(Hatch::text)
                .findFirst()
                .orElse("");
    }

    private Stream<JavaTests.Found> properties(Type type) {
        return tests.in(type.unit().path()).stream()
                .filter(test -> test.annotations().stream().anyMatch(mark -> mark.is("Property")));
    }

    private static String spelt(Term term) {
        return term.is(Op.FORM) || term.is(Op.BLOCK) || term.is(Op.LET)
                ? term.parts().stream().map(JavaHome::spelt).collect(Collectors.joining("; "))
                : term.text();
    }

    /**
     * The calls of properties that decide the test. They are read as written, since following one would compute the
     * value away.
     */
    private List<String> replays(JavaTests.Found test) {
        Map<String, Term> values = new HashMap<>();
        for (Type type = test.method().owner(); type != null; type = type.outer()) {
            type.fields().stream()
                    .filter(field -> field.is("final") && !field.body().isEmpty())
                    .forEach(field ->
                            values.putIfAbsent(field.name(), field.body().get(0).last()));
        }
        List<String> replays = new ArrayList<>();
        for (Term original : test.method().body()) {
            Term statement = original.rewrite(term -> term.is(Op.NAME) ? values.getOrDefault(term.name(), term) : term);
            boolean decides = statement.is(Op.FORM, "return")
                    || (statement.isCall() && statement.name().equals("assertTrue"));
            Term call = decides && !statement.parts().isEmpty()
                    ? (statement.isCall() ? statement.arguments() : statement.parts()).get(0)
                    : statement;
            if (call.is(Op.CALL) && isProperty(test.type(), call.name(), decides)) {
                replays.add(call.text());
            }
            if (statement.is(Op.LET)) {
                values.put(statement.name(), statement.last());
            } else if (original.is(Op.FORM) || original.is(Op.BINARY) || !statement.isCall()) {
                break;
            }
        }
        return replays;
    }

    private boolean isProperty(Type type, String name, boolean resultCounts) {
        return properties(type)
                .filter(test -> test.method().name().equals(name))
                .anyMatch(property -> (resultCounts || property.method().type().equals("void"))
                        && property.obligation().claims().stream().anyMatch(Claim::live));
    }

    @Override
    public Optional<Specimen> property(Row row) {
        return origin(row).map(this::specimen);
    }

    /** jqwik reports a property by its label, or with spaces for its underscores. */
    private Optional<JavaTests.Found> origin(Row row) {
        String file = row.module().replaceFirst("\\$.*", "").replace('.', '/') + ".java";
        String type = row.module().replace('$', '.');
        return files.filesLike(file)
                .flatMap(path -> {
                    Set<String> names = methodsCalled(row.title(), path);
                    return tests.in(path).stream()
                            .filter(test -> !test.method().parameters().isEmpty()
                                    && names.contains(test.method().name().replace('_', ' ')));
                })
                .min(Comparator.comparing(test -> !test.type().qualifiedName().equals(type)));
    }

    private Set<String> methodsCalled(String title, String path) {
        Stream<String> labelled = LABELLED.matcher(files.source(path).text())
                .results()
                .filter(label -> label.group(1).equals(title))
                .map(label -> label.group(2));
        return Stream.concat(Stream.of(title), labelled)
                .map(name -> name.replace('_', ' '))
                .collect(Collectors.toSet());
    }

    @Override
    public String outline(Row row) {
        return "@Example void " + row.id() + "() { /* call " + row.title() + " with " + row.value() + " */ }";
    }

    @Override
    public Optional<Source> write(Row row) {
        return origin(row).flatMap(property -> new JavaExample(files, property.method()).write(row));
    }
}

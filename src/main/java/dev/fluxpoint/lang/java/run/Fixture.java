package dev.fluxpoint.lang.java.run;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.java.model.Annotation;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.java.model.Program;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.ratchet.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What a class puts around each of its tests: annotations, rules, and the methods that run before and after. */
final class Fixture {
    /** Of the class, its supertypes and the classes that it is nested in, nearest first. */
    final List<Annotation> annotations = new ArrayList<>();

    final List<Member> before = new ArrayList<>();
    final List<Member> after = new ArrayList<>();
    final List<Member> fields = new ArrayList<>();
    final List<Member> rowProviders = new ArrayList<>();
    private final Program program;

    Fixture(Type type, Program program) {
        this.program = program;
        for (Type level = type; level != null; level = level.isInner() ? level.outer() : null) {
            Set<String> overridden = new HashSet<>();
            for (Type owner : program.lineage(level)) {
                if (owner.unit().isTestCode()) {
                    annotations.addAll(program.expanded(owner.annotations()));
                    add(owner, owner.equals(level), overridden);
                }
            }
        }
        before.sort(Comparator.comparingInt(Fixture::phase));
    }

    private void add(Type owner, boolean concrete, Set<String> overridden) {
        List<Member> first = new ArrayList<>();
        for (Member member : owner.members()) {
            if (member.isField()) {
                fields.addAll(member.annotations().isEmpty() ? List.of() : List.of(member));
            } else if (member.name().startsWith("<") || overridden.add(member.name() + member.shape())) {
                boolean constructor = member.name().equals(Kinds.CONSTRUCTOR)
                        && (concrete || member.parameters().isEmpty());
                if (constructor || member.name().equals(Kinds.INITIALIZER) || bears(member, "Before", "setUp")) {
                    first.add(member);
                } else if (bears(member, "After", "tearDown")) {
                    after.add(member);
                } else if (member.has("Parameters") && member.is("static")) {
                    rowProviders.add(member);
                }
            }
        }
        before.addAll(0, first);
    }

    private boolean bears(Member method, String prefix, String junit3Name) {
        return program.expanded(method.annotations()).stream()
                        .anyMatch(each -> each.name().startsWith(prefix))
                || (method.name().equals(junit3Name)
                        && method.parameters().isEmpty()
                        && program.ancestry(method.owner()).stream().anyMatch(name -> name.endsWith("TestCase")));
    }

    private static int phase(Member method) {
        return method.is("static") || method.name().equals(Kinds.INITIALIZER)
                ? 0
                : method.name().equals(Kinds.CONSTRUCTOR) ? 1 : 2;
    }

    /** Notes what the rules and extensions in fields do to a test. */
    void readFields(Run run) {
        for (Member field : fields) {
            program.expanded(field.annotations()).forEach(annotation -> Markers.read(annotation, run));
            if (field.body().isEmpty()
                    || !(field.has("Rule") || field.has("ClassRule") || field.has("RegisterExtension"))) {
                continue;
            }
            Term rule = field.body().get(0).last();
            Step step = new Step(field.site(), rule.text());
            String type = rule.is(Op.NEW) ? rule.name() : field.type();
            Extensions.powerOf(program.testType(type, field.owner()), program)
                    .ifPresent(power ->
                            run.trace.hatch(power, run.evaluation.type(type).name(), step));
            if (Extensions.swallows(field.body())) {
                run.trace.hatch(JavaRules.TOLERATED, "rule", step);
            } else if (rule.is(Op.METHOD, "silent") || rule.text().contains("Strictness.LENIENT")) {
                run.trace.hatch(JavaRules.LENIENT, "lenient", step);
            } else if (field.type().equals("Timeout")) {
                Settings.timeLimit(Settings.millis(run.store.field(field, null).value), step)
                        .ifPresent(run.trace.measures::add);
            }
        }
    }
}

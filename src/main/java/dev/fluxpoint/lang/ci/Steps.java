package dev.fluxpoint.lang.ci;

import static dev.fluxpoint.lang.ci.Pipelines.ofKind;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.ci.Run.Slot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Walks a job's steps in each variant, into the scripts, targets, actions and workflows that they call. */
final class Steps {
    /** Receives each command that is not followed further. */
    interface Sink {
        void accept(Slot slot, Program program, Scope scope, List<Origin> trail);
    }

    private final Revision revision;
    private final Sink sink;
    private final Set<String> open = new HashSet<>();

    Steps(Revision revision, Sink sink) {
        this.revision = revision;
        this.sink = sink;
    }

    static List<Origin> origins(Revision revision, String path) {
        return revision.facts(CiLanguage.ID, path).stream()
                .map(fact -> new Origin(CiLanguage.ID, path, fact))
                .toList();
    }

    static List<Origin> parts(Origin parent) {
        return parent.fact().parts().stream().map(parent::at).toList();
    }

    /** @param caller the slot that a script or an action runs in; null for a job with a runner of its own */
    void job(Origin job, List<Origin> parts, Scope outer, @Nullable Slot caller) {
        List<Origin> variants = ofKind(parts, "variant");
        for (Origin variant : variants.isEmpty() ? List.of(job) : variants) {
            Scope scope = outer.copy();
            List<String> values = variants.isEmpty()
                    ? List.of()
                    : List.of(variant.fact().text().split("; "));
            for (String value : values) {
                scope.assign(job.path().startsWith(".github/") ? "matrix." : "", value, variant);
            }
            Slot slot = caller != null ? caller : slot(job, parts, variant, values, scope);
            scope.assign("runner.", "os=" + slot.os(), variant);
            parts.forEach(scope::enter);
            for (Origin step : Stream.concat(ofKind(parts, "setup").stream(), ofKind(parts, "step").stream())
                    .toList()) {
                step(step, step.fact().kind().equals("setup") ? scope : scope.copy(), scope, slot);
            }
        }
    }

    private static Slot slot(Origin job, List<Origin> parts, Origin variant, List<String> values, Scope scope) {
        List<String> runner = ofKind(parts, "os").stream()
                .map(os -> scope.expand(os.fact().text(), new ArrayList<>()))
                .toList();
        String names = runner.toString().toLowerCase(Locale.ROOT);
        Set<String> setting = new TreeSet<>();
        values.forEach(value -> setting.add(value.replaceFirst("^[^=]*=((open|oracle)jdk)?", "")));
        List<String> jdks = ofKind(parts, "jdk").stream()
                .map(jdk -> scope.expand(jdk.fact().text(), new ArrayList<>()))
                .toList();
        setting.addAll(jdks);
        setting.removeIf(value -> runner.contains(value) || value.matches("true|false|-.*|"));
        String os = names.contains("windows") ? "windows" : names.contains("mac") ? "macos" : "linux";
        return new Slot(job.path(), job.fact().text(), os, String.join(" ", setting), jdks, variant);
    }

    private void step(Origin step, Scope scope, Scope job, Slot slot) {
        for (Origin part : parts(step)) {
            switch (part.fact().kind()) {
                case "run" -> run(part, scope.copy(), slot);
                case "uses" -> use(part, scope.copy(), slot);
                case "export" -> job.enter(part);
                default -> scope.enter(part);
            }
        }
    }

    private void run(Origin command, Scope scope, Slot slot) {
        parts(command).forEach(scope::enter);
        List<Origin> trail = new ArrayList<>(List.of(command));
        Program program = Program.of(scope.expand(command.fact().text().replace("\"$@\"", "$@"), trail));
        program.assignments().forEach(assignment -> scope.assign("", assignment, command));
        if (scope.isRuledOut || program.kind() == Program.Kind.OTHER) {
            return;
        }
        if (program.kind() != Program.Kind.INDIRECT || !follow(program, command, scope, slot)) {
            sink.accept(slot, program, scope, trail);
        }
    }

    private boolean follow(Program program, Origin command, Scope scope, Slot slot) {
        boolean make = program.name().equals("make");
        String name = make ? "Makefile" : program.name().replaceFirst("^\\$.*[})]/|^\\$\\w+/", "");
        List<Origin> file = Stream.of(scope.folder, Paths.folder(command.path()), "")
                .map(folder -> origins(revision, Paths.resolve(folder, name)))
                .filter(facts -> !facts.isEmpty())
                .findFirst()
                .orElse(List.of());
        List<Origin> jobs = ofKind(file, "job");
        List<String> targets = program.arguments().stream()
                .filter(word -> word.matches("\\w[\\w-]*"))
                .toList();
        ofKind(file, "env").forEach(scope::enter);
        scope.assign("", "@=" + String.join(" ", program.arguments()), command);
        for (int i = 0; i < program.arguments().size(); i++) {
            scope.assign(
                    "",
                    make
                            ? program.arguments().get(i)
                            : (i + 1) + "=" + program.arguments().get(i),
                    command);
        }
        jobs.stream()
                .filter(job -> (make && !targets.isEmpty())
                        ? targets.contains(job.fact().text())
                        : job.equals(jobs.get(0)))
                .forEach(job -> call(job, scope, slot));
        return !jobs.isEmpty();
    }

    private void use(Origin use, Scope scope, Slot slot) {
        String target = Paths.resolve("", use.fact().text());
        List<Origin> file = Stream.of(target, target + "/action.yml", target + "/action.yaml")
                .flatMap(path -> origins(revision, path).stream())
                .toList();
        if (file.isEmpty() && !scope.isRuledOut && !use.fact().text().startsWith("./")) {
            sink.accept(slot, new Program(Program.Kind.INDIRECT, target, List.of(), List.of()), scope, List.of(use));
        }
        Scope inner = scope.copy();
        ofKind(file, "input")
                .forEach(input -> inner.assign("inputs.", input.fact().text(), input));
        parts(use)
                .forEach(input ->
                        inner.assign("inputs.", scope.expand(input.fact().text(), new ArrayList<>()), input));
        ofKind(file, "env").forEach(inner::enter);
        ofKind(file, "job").forEach(job -> call(job, inner, target.contains("/workflows/") ? null : slot));
    }

    private void call(Origin job, Scope scope, @Nullable Slot slot) {
        String name = job.path() + "\0" + job.fact().text();
        if (open.add(name)) {
            job(job, parts(job), scope, slot);
            open.remove(name);
        }
    }
}

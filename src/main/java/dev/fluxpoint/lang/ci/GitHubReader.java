package dev.fluxpoint.lang.ci;

import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;

/** GitHub Actions workflows and composite actions. */
final class GitHubReader {
    private static final List<String> FILTERS = List.of("branches", "paths", "types");

    private GitHubReader() {}

    static List<Fact> read(Yaml file) {
        List<Fact> facts = new ArrayList<>();
        Yaml on = file.get("on");
        on.entries().forEach((event, filters) -> facts.addAll(trigger(event, filters)));
        if (on.entries().isEmpty()) {
            on.list().forEach(event -> facts.addAll(trigger(event.text(), event)));
        }
        on.get("workflow_call", "inputs")
                .or(file.get("inputs"))
                .entries()
                .forEach((name, input) -> facts.add(
                        new Fact("input", name + "=" + input.get("default").flat(), input.line())));
        facts.addAll(file.get("env").assignments("env"));
        file.get("jobs").entries().forEach((name, job) -> facts.add(job(name, job, file)));
        if (file.get("runs", "steps").isPresent()) {
            facts.add(job("action", file.get("runs"), file));
        }
        return facts;
    }

    private static List<Fact> trigger(String event, Yaml filters) {
        boolean onlyTags = filters.get("tags").isPresent()
                && !filters.get("branches").or(filters.get("branches-ignore")).isPresent();
        if (onlyTags || !event.matches("push|pull_request(_target)?|merge_group|schedule")) {
            return List.of();
        }
        List<Fact> parts = new ArrayList<>();
        for (String filter : FILTERS) {
            parts.addAll(filters.get(filter).facts(filter));
            parts.addAll(filters.get(filter + "-ignore").facts(filter + "-ignore"));
        }
        return List.of(new Fact("trigger", event.replace("_target", ""), filters.line(), parts));
    }

    private static Fact job(String name, Yaml job, Yaml file) {
        List<Fact> parts = new ArrayList<>(job.get("needs").facts("needs"));
        parts.addAll(common(job));
        parts.addAll(job.get("runs-on").fact("os"));
        parts.addAll(Matrix.ofGitHub(job.get("strategy", "matrix")));
        List<Yaml> steps =
                job.get("uses").isPresent() ? List.of(job) : job.get("steps").list();
        for (Yaml step : steps) {
            parts.addAll(step.get("with", "java-version").fact("jdk"));
            List<Fact> commands = commands(step, job, file);
            if (!commands.isEmpty()) {
                List<Fact> own = new ArrayList<>(step.equals(job) ? List.of() : common(step));
                own.addAll(setting("working-directory", step, job, file).fact("folder"));
                own.addAll(commands);
                parts.add(new Fact("step", "", step.line(), own));
            }
        }
        return new Fact("job", name, job.line(), parts);
    }

    private static List<Fact> common(Yaml holder) {
        List<Fact> facts = new ArrayList<>(holder.get("if").fact("if"));
        facts.addAll(holder.get("continue-on-error").fact("continue-on-error"));
        facts.addAll(holder.get("env").assignments("env"));
        return facts;
    }

    private static List<Fact> commands(Yaml step, Yaml job, Yaml file) {
        Yaml uses = step.get("uses");
        String action = uses.text().replaceFirst("@.*", "");
        if (action.startsWith("./") || action.contains("/.github/workflows/")) {
            return List.of(
                    new Fact("uses", action, uses.line(), step.get("with").assignments("input")));
        }
        if (action.matches("[^/]+/fluxpoint(-maven-plugin)?")) {
            return List.of(new Fact("run", gate(step.get("with")), uses.line()));
        }
        if (action.endsWith("gradle-build-action")
                && step.get("with", "arguments").isPresent()) {
            Yaml arguments = step.get("with", "arguments");
            return List.of(new Fact("run", "gradle " + arguments.flat(), arguments.line()));
        }
        String shell = setting("shell", step, job, file).text();
        // Only a shell that is named "bash" gets pipefail; a template of one's own gets nothing.
        Shell.Mode mode = shell.matches("bash|pwsh|powershell|.*pipefail.*")
                ? Shell.Mode.PIPEFAIL
                : shell.contains("{0}") && !shell.matches(".* -\\w*e.*") ? Shell.Mode.PLAIN : Shell.Mode.ERREXIT;
        return Shell.read(step.get("run").or(step.get("with", "run")).or(step.get("with", "command")), mode);
    }

    /** The command that fluxpoint's own Action runs for these inputs. */
    private static String gate(Yaml inputs) {
        StringBuilder command = new StringBuilder("fluxpoint check");
        for (String name : List.of("since", "root", "only")) {
            String value = inputs.get(name).text();
            if (!value.isEmpty()) {
                command.append(" --%s '%s'".formatted(name, value));
            } else if (name.equals("since")) {
                command.append(" --since auto");
            }
        }
        return command + (inputs.get("strict").text().equalsIgnoreCase("true") ? " --strict" : "");
    }

    private static Yaml setting(String name, Yaml step, Yaml job, Yaml file) {
        return step.get(name).or(job.get("defaults", "run", name)).or(file.get("defaults", "run", name));
    }
}

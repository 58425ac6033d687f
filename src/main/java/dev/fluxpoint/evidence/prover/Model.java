package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A TLA+ module with the configuration under which it is checked, both from the root.
 *
 * @param config empty when the policy names the module itself, and its arguments say the rest
 */
record Model(String module, String config) {
    static final String LANGUAGE = "tla";

    static List<Model> all(Job job) {
        List<String> named = job.listed(path -> path.endsWith(".tla") || isConfig(job.bench, path))
                .orElseGet(() -> job.files(path -> isConfig(job.bench, path)));
        // A folder or a wide pattern takes in modules that are only extended.
        return named.stream()
                .filter(path -> path.endsWith(".cfg")
                        || job.prover.files().stream()
                                .anyMatch(glob -> glob.toString().endsWith(".tla") && glob.matches(job.local(path))))
                .map(path -> path.endsWith(".cfg") ? new Model(moduleOf(job, path), path) : namesake(job, path))
                .distinct()
                .toList();
    }

    /** What a transcript calls it. */
    String step() {
        return config.isEmpty() ? module : config;
    }

    /** Reports a failure at the definition of a name: in the module, or else in one beside it. */
    void failAt(Job job, String name, String message) {
        Stream<String> near = job.bench.sources().paths(LANGUAGE).stream()
                .filter(path -> path.endsWith(".tla") && Imports.folder(path).equals(Imports.folder(module)));
        for (String path : Stream.concat(Stream.of(module), near).toList()) {
            for (Fact fact : job.bench.sources().facts(LANGUAGE, path)) {
                if (!name.isEmpty()
                        && ("." + fact.text()).endsWith("." + name)
                        && List.of("definition", "code").contains(fact.kind())) {
                    job.fail(path, fact.line(), message + under());
                    return;
                }
            }
        }
        job.fail(step(), 1, message);
    }

    /** The one thing of those kinds that the configuration names; empty when there are more. */
    String only(Job job, String... kinds) {
        List<String> names = job.bench.sources().facts(LANGUAGE, config).stream()
                .filter(fact -> List.of(kinds).contains(fact.kind()))
                .map(Fact::text)
                .toList();
        return names.size() == 1 ? names.get(0) : "";
    }

    /** To end a message with. */
    String under() {
        return config.isEmpty() ? "" : " The model is " + config + ".";
    }

    static boolean isConfig(Bench bench, String path) {
        return path.endsWith(".cfg")
                && (bench.tree().paths().contains(path.replaceFirst("cfg$", "tla"))
                        || !bench.sources().facts(LANGUAGE, path).isEmpty());
    }

    private static Model namesake(Job job, String module) {
        String config = module.replaceFirst("tla$", "cfg");
        boolean given = job.prover.args().stream().anyMatch(word -> word.matches("--?config(=.*)?"));
        return new Model(module, !given && job.bench.tree().paths().contains(config) ? config : "");
    }

    /** The one that the policy names; else the one beside it whose name starts its own; else the only one there. */
    private static String moduleOf(Job job, String config) {
        Optional<String> named = job.prover.setting("module").map(module -> job.prover.folder() + module);
        List<String> near = job.bench.tree().under(Imports.folder(config)).stream()
                .filter(path -> path.endsWith(".tla") && Imports.folder(path).equals(Imports.folder(config)))
                .toList();
        return named.or(() -> near.stream()
                        .filter(module -> config.startsWith(module.substring(0, module.length() - ".tla".length())))
                        .max(Comparator.comparingInt(String::length)))
                .or(() -> near.stream().filter(module -> near.size() == 1).findFirst())
                .filter(job.bench.tree().paths()::contains)
                .orElseThrow(
                        () -> new CannotCheck("No module is known for " + config + ". Name the two alike, or give it"
                                + " an entry of its own under `provers`, with `files` and an existing `module`."));
    }
}

package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Words;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * What a {@code _CoqProject} says.
 *
 * @param options those for the compiler
 * @param libraries the logical name of each mapped folder, as written
 * @param listsFiles false when it leaves the files to the command line
 */
record CoqProject(String name, List<String> options, Map<String, String> libraries, boolean listsFiles) {
    static final List<String> NAMES = List.of("_CoqProject", "_RocqProject");

    private static final Pattern WORD = Pattern.compile("#.*|\"([^\"]*)\"|[^\\s#]+");

    static CoqProject of(Job job) {
        String path = NAMES.stream()
                .map(name -> job.prover.folder() + name)
                .filter(job.bench.tree().paths()::contains)
                .findFirst()
                .orElseThrow(() -> new CannotCheck("There is no " + job.prover.folder() + "_CoqProject. Write one,"
                        + " correct `dir` in the policy, or start another build with `- run: dune build`."));
        job.requireUnmarked(path);
        return parse(job.local(path), new Source(path, job.bench.tree().read(path)).text());
    }

    static CoqProject parse(String name, String text) {
        Iterator<String> words = WORD.matcher(text)
                .results()
                .filter(word -> !word.group().startsWith("#"))
                .map(word -> word.group(1) == null ? word.group() : word.group(1))
                .iterator();
        List<String> options = new ArrayList<>();
        Map<String, String> libraries = new LinkedHashMap<>();
        boolean listsFiles = false;
        while (words.hasNext()) {
            String word = words.next();
            switch (word) {
                case "-Q", "-R" -> {
                    List<String> mapping = List.of(word, next(words), next(words));
                    options.addAll(mapping);
                    libraries.put(mapping.get(1), mapping.get(2));
                }
                case "-I" -> options.addAll(List.of(word, next(words)));
                case "-arg" -> options.addAll(Words.of(next(words)));
                case "=", "-o", "-docroot", "-native-compiler", "-generate-meta-for-package" -> next(words);
                default -> listsFiles |= !word.startsWith("-") && !word.matches("[A-Z_]+|.*\\.ml\\w*|(.*/)?META.*");
            }
        }
        return new CoqProject(name, options, libraries, listsFiles);
    }

    /** The name under which a file is required. */
    String library(Job job, String path) {
        String stem = path.substring(0, path.length() - ".v".length());
        return libraries.entrySet().stream()
                .map(mapping ->
                        Map.entry(job.fromRoot(mapping.getKey()).replaceFirst("(.)$", "$1/"), mapping.getValue()))
                .filter(mapping -> stem.startsWith(mapping.getKey()))
                .max(Comparator.comparingInt(mapping -> mapping.getKey().length()))
                .map(mapping -> mapping.getValue() + "."
                        + stem.substring(mapping.getKey().length()))
                .orElse(stem.substring(stem.lastIndexOf('/') + 1))
                .replace('/', '.')
                .replaceFirst("^\\.", "");
    }

    private static String next(Iterator<String> words) {
        return words.hasNext() ? words.next() : "";
    }
}

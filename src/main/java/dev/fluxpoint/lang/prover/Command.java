package dev.fluxpoint.lang.prover;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One command line that starts a prover, with the options that decide how much it checks. */
record Command(Tool tool, Site site, List<String> words) {
    /**
     * A prover: the word that starts it, the options that make it check less, and those that make it check more. An
     * option that ends in {@code =} takes a value.
     */
    enum Tool {
        DAFNY(
                "(?i)(.*/|\\$\\W?)?dafny(\\.exe|\\W)?",
                "--no-verify --allow-warnings --allow-axioms --filter-symbol= --filter-position= --library="
                        + " --dont-verify-dependencies /noVerify /dafnyVerify:0 /proc= resolve",
                "--verify-included-files --warn-as-errors --warn-contradictory-assumptions"),
        AIKEN("(.*/)?aiken", "--skip-tests --match-tests=", "--deny"),
        TLC(
                "(.*/)?(tlc2?|tla2tools[\\w.-]*\\.jar)|tlc2\\.TLC|\\$\\W?TLC\\W?",
                "-deadlock -simulate -generate -dfid=",
                ""),
        ISABELLE("(?i)(.*/|\\$\\W?)?isabelle(_tool)?\\W?", "quick_and_dirty skip_proofs -n -x= -X= -R", ""),
        AGDA(
                "(?i)(.*/|\\$\\W?)?agda(_exec|_bin)?\\W?",
                "--allow-unsolved-metas --allow-incomplete-matches --type-in-type --no-termination-check"
                        + " --no-positivity-check --omega-in-omega --rewriting --injective-type-constructors"
                        + " --only-scope-checking",
                "--safe --without-K"),
        FSTAR(
                "(?i)(.*/|\\$\\W?)?fstar(\\.exe|_exe)?\\W?",
                "--lax --admit_smt_queries --admit_except= --__no_positivity",
                "--report_assumes="),
        VERUS("(?i)(.*/|\\$\\W?)?(cargo-)?verus\\W?", "--no-verify --verify-root --no-lifetime", "--no-cheating"),
        KANI(
                "(?i)(.*/|\\$\\W?)?(cargo-)?kani\\W?",
                "--no-unwinding-checks --no-default-checks --no-memory-safety-checks --no-overflow-checks"
                        + " --no-undefined-function-checks --ignore-global-asm --only-codegen",
                ""),
        PRUSTI(
                "(.*/)?(cargo-prusti|prusti(-rustc)?)",
                "check_overflows=false check_panics=false no_verify=true skip_unsupported_features=true",
                "");

        private final Pattern starter;
        private final String lax;
        private final String strict;

        Tool(String starter, String lax, String strict) {
            this.starter = Pattern.compile(starter);
            this.lax = lax;
            this.strict = strict;
        }
    }

    private static final Map<String, String> SHORT =
            Map.of("-D", "--deny", "-m", "--match-tests", "-s", "--skip-tests");
    private static final String SELECTORS = "--harness= --verify-module= --verify-only-module= --verify-function=";
    private static final int USUAL_RUNS = 100;

    /** The words from the one that starts a prover on, unless the command only names one. */
    static List<String> within(List<String> words) {
        for (int i = 0;
                i < words.size() && !words.get(i).matches("@?(echo|printf|name:|wget|curl|install|cd|cp|mv)");
                i++) {
            Optional<Tool> tool = toolOf(words.get(i));
            String next = i + 1 < words.size() ? words.get(i + 1) : "";
            if (tool.isPresent() && proves(tool.get(), i > 0 ? words.get(i - 1) : "", words.get(i), next)) {
                return words.subList(i, words.size());
            }
        }
        return List.of();
    }

    private static boolean proves(Tool tool, String previous, String word, String next) {
        return switch (tool) {
            case DAFNY, TLC -> !next.isEmpty();
            case AIKEN -> next.matches("check|c|build|b");
            case ISABELLE -> next.equals("build");
            default ->
                !next.matches("setup|--version|--help")
                        && (!next.isEmpty() || previous.equals("cargo") || word.contains("cargo-"));
        };
    }

    static Optional<Tool> toolOf(String word) {
        return Arrays.stream(Tool.values())
                .filter(tool -> tool.starter.matcher(word).matches())
                .findFirst();
    }

    String text() {
        return String.join(" ", words);
    }

    /** Shared by the commands that can stand in for each other. */
    String purpose() {
        return tool == Tool.AIKEN ? "aiken " + words.get(1).charAt(0) : tool.name();
    }

    /** The rule under which {@code now} checks less than this, if it does. */
    Optional<Rule> lossIn(Command now) {
        boolean narrowed = !options(tool.lax).containsAll(now.options(tool.lax))
                || !now.options(tool.strict).containsAll(options(tool.strict))
                || now.sources() < sources()
                || now.selectsLess(this);
        return narrowed
                ? Optional.of(ProofRules.BYPASSED)
                : now.runs() < runs() ? Optional.of(JavaRules.FEWER_RUNS) : Optional.empty();
    }

    /** As it runs when a variable of its own, in the same file, brings those options. */
    Command withStrictOptionsOf(List<Command> variables) {
        List<String> all = new ArrayList<>(words);
        variables.stream()
                .filter(variable ->
                        variable.tool == tool && variable.site.path().equals(site.path()))
                .forEach(variable -> all.addAll(variable.strictOptions()));
        return new Command(tool, site, all);
    }

    Set<String> laxOptions() {
        return options(tool.lax);
    }

    Set<String> strictOptions() {
        return options(tool.strict);
    }

    /** With no harness or module selected, all are checked; a file that is no longer named is not. */
    private boolean selectsLess(Command old) {
        Set<String> was = old.options(SELECTORS);
        Set<String> is = options(SELECTORS);
        return (!is.isEmpty() && (was.isEmpty() || !is.containsAll(was)))
                || (!targets().isEmpty()
                        && old.targets().containsAll(targets())
                        && !targets().containsAll(old.targets()));
    }

    private Set<String> targets() {
        String target = tool == Tool.ISABELLE ? "\\p{Lu}[\\w-]*" : "[^-].*(\\.l?agda(\\.\\w+)?|\\.fsti?)";
        return words.stream().skip(1).filter(word -> word.matches(target)).collect(Collectors.toSet());
    }

    private Set<String> options(String table) {
        Set<String> known = Tokens.words(table);
        Set<String> found = new HashSet<>();
        for (int i = 1; i < words.size(); i++) {
            String word = words.get(i).replaceFirst("^-[oP](?=\\w+_)", "");
            String[] sides = word.split("[=:]", 2);
            String name = tool == Tool.AIKEN ? SHORT.getOrDefault(sides[0], sides[0]) : sides[0];
            String value = sides.length > 1 ? sides[1] : i + 1 < words.size() ? words.get(i + 1) : "";
            if (known.contains(name + "=") && !value.endsWith(".doo")) {
                found.add(name + "=" + value);
            } else if ((known.contains(name) && !value.equalsIgnoreCase("false"))
                    || (known.contains(word) && !(tool == Tool.FSTAR && value.equals("false")))) {
                found.add(name);
            }
        }
        return found;
    }

    private long runs() {
        Matcher runs = Pattern.compile("--max-success[ =](\\d{1,18})").matcher(text());
        return runs.find() ? Long.parseLong(runs.group(1)) : USUAL_RUNS;
    }

    /** How many Dafny files it names; Dafny does not verify those that they include. A pattern may name any number. */
    private long sources() {
        List<String> files =
                words.stream().skip(1).filter(word -> word.endsWith(".dfy")).toList();
        boolean open = files.isEmpty()
                || words.contains("--verify-included-files")
                || files.stream().anyMatch(file -> file.matches(".*[*$].*"));
        return open ? Long.MAX_VALUE : files.size();
    }
}

package dev.fluxpoint.lang.tla;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A configuration with the modules that it runs, in one revision. */
final class Model {
    /**
     * One conjunct or one choice.
     *
     * @param meaning the same for formulas that differ only in the names of the definitions that they use
     * @param site the definition that holds it
     */
    record Formula(String key, String meaning, String text, Site site) {}

    record Operator(Site site, Fact fact) {
        List<Fact> conjuncts() {
            return fact.parts(ModuleReader.CONJUNCT);
        }

        Set<String> keys() {
            return conjuncts().stream().map(Fact::text).collect(Collectors.toSet());
        }

        String text() {
            return fact.text() + " == "
                    + conjuncts().stream().map(ModuleReader::shown).collect(Collectors.joining(" /\\ "));
        }
    }

    final String path;
    final Set<String> modules;
    final Map<String, Operator> operators = new HashMap<>();
    final List<String> variables = new ArrayList<>();
    final List<String> constants = new ArrayList<>();

    private final Revision revision;
    private final List<Fact> entries;
    private final Map<String, String> meanings = new HashMap<>();
    private final Map<String, String> renames = new HashMap<>();

    Model(Revision revision, String path) {
        this.revision = revision;
        this.path = path;
        entries = revision.facts(TlaLanguage.ID, path);
        modules = closure(revision, roots(revision, path));
        for (String module : modules) {
            for (Fact fact : revision.facts(TlaLanguage.ID, module)) {
                switch (fact.kind()) {
                    case ModuleReader.OPERATOR ->
                        operators.putIfAbsent(
                                fact.text(),
                                new Operator(
                                        new Site(
                                                module,
                                                fact.line(),
                                                Paths.name(module).replaceFirst("tla$", "") + fact.text()),
                                        fact));
                    case ModuleReader.VARIABLE -> variables.add(fact.text());
                    case ModuleReader.CONSTANT -> constants.add(fact.text());
                    default -> {}
                }
            }
        }
    }

    /** To be asked for meanings before it is known which names were changed. */
    Model copy() {
        return new Model(revision, path);
    }

    /** The module of the same name; else those of the folder, the likeliest first; else all. */
    private static List<String> roots(Revision revision, String config) {
        List<String> all = revision.paths(TlaLanguage.ID).stream()
                .filter(TlaLanguage::isModule)
                .toList();
        String namesake = config.replaceFirst("cfg$", "tla");
        if (all.contains(namesake)) {
            return List.of(namesake);
        }
        List<String> near = all.stream()
                .filter(module -> Paths.folder(module).equals(Paths.folder(config)))
                .toList();
        return (near.isEmpty() ? all : near)
                .stream()
                        .sorted(Comparator.comparingInt(
                                module -> -Arrays.mismatch(module.toCharArray(), namesake.toCharArray())))
                        .toList();
    }

    /** The modules with all that they extend or instantiate. */
    static Set<String> closure(Revision revision, List<String> roots) {
        Set<String> found = new LinkedHashSet<>();
        Deque<String> open = new ArrayDeque<>(roots);
        while (!open.isEmpty()) {
            String module = open.pop();
            List<Fact> facts = found.add(module) ? revision.facts(TlaLanguage.ID, module) : List.of();
            for (int i = facts.size() - 1; i >= 0; i--) {
                if (facts.get(i).kind().equals(ModuleReader.EXTENDS)) {
                    String name = facts.get(i).text() + ".tla";
                    revision.paths(TlaLanguage.ID).stream()
                            .filter(other -> Paths.name(other).equals(name))
                            .min(Comparator.comparing(
                                    other -> !Paths.folder(other).equals(Paths.folder(module))))
                            .ifPresent(open::push);
                }
            }
        }
        return found;
    }

    /** Reads its variables and constants under the names that they have later, where as many came as went. */
    void followRenames(Model later) {
        followRenames(variables, later.variables);
        followRenames(constants, later.constants);
    }

    private void followRenames(List<String> old, List<String> now) {
        List<String> gone =
                old.stream().filter(name -> !now.contains(name)).distinct().toList();
        List<String> come =
                now.stream().filter(name -> !old.contains(name)).distinct().toList();
        for (int i = 0; i < gone.size() && gone.size() == come.size(); i++) {
            renames.put(gone.get(i), come.get(i));
        }
    }

    String laterName(String name) {
        return renames.getOrDefault(name, name);
    }

    List<Fact> entries(String... keywords) {
        return entries.stream()
                .filter(entry -> List.of(keywords).contains(entry.kind()))
                .toList();
    }

    Site site(Fact entry) {
        return new Site(path, entry.line(), Paths.name(path) + " " + entry.text());
    }

    /** The conjuncts of the entries, looking through the definitions that stand alone in one. */
    List<Formula> conjuncts(List<Fact> wanted) {
        return leaves(wanted.stream().map(entry -> formula(entry, site(entry))).toList(), ModuleReader.CONJUNCT);
    }

    /** The actions that the next-state relation chooses from. */
    List<Formula> actions() {
        List<Formula> next = new ArrayList<>(entries("NEXT").stream()
                .map(entry -> formula(entry, site(entry)))
                .toList());
        for (Formula conjunct : conjuncts(entries("SPECIFICATION"))) {
            if (conjunct.key.startsWith("[] [ ") && conjunct.key.contains(" ] _")) {
                for (String choice : conjunct.key
                        .substring("[] [ ".length(), conjunct.key.indexOf(" ] _"))
                        .split(" \\\\/ ", -1)) {
                    next.add(new Formula(choice, meaning(choice), choice, conjunct.site));
                }
            }
        }
        return leaves(next, ModuleReader.DISJUNCT);
    }

    private List<Formula> leaves(List<Formula> roots, String kind) {
        List<Formula> leaves = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Deque<Formula> open = new ArrayDeque<>(roots);
        boolean choices = kind.equals(ModuleReader.DISJUNCT);
        while (!open.isEmpty()) {
            Formula formula = open.remove();
            Operator operator = operators.get(choices ? callee(formula.key) : formula.key);
            List<Fact> parts = operator == null ? List.of() : operator.fact.parts(kind);
            if (operator == null
                    || parts.isEmpty()
                    || (choices
                            && parts.size() == 1
                            && callee(parts.get(0).text()).isEmpty())) {
                leaves.add(formula);
            } else if (seen.add(formula.key)) {
                parts.forEach(part -> open.add(formula(part, operator.site)));
            }
        }
        return leaves;
    }

    /** The operator that the whole formula applies, or nothing. */
    static String callee(String key) {
        return key.matches("\\w+( \\( [^()]* \\))?") ? key.split(" ", 2)[0] : "";
    }

    private Formula formula(Fact clause, Site site) {
        return new Formula(clause.text(), meaning(clause.text()), ModuleReader.shown(clause), site);
    }

    /** The key, with what each definition stands for in the place of its name. */
    String meaning(String key) {
        List<String> words = new ArrayList<>();
        for (String word : key.split(" ", -1)) {
            Operator operator = operators.get(word);
            boolean first = operator != null
                    && meanings.size() < Source.MAX_DEPTH
                    && meanings.putIfAbsent(word, "$self") == null;
            if (operator != null && first) {
                String body = operator.conjuncts().stream()
                        .map(part -> meaning(part.text()))
                        .sorted()
                        .collect(Collectors.joining(" /\\ "));
                boolean subscript = operator.conjuncts().size() == 1
                        && ModuleReader.isTuple(operator.conjuncts().get(0).text())
                        && !Collections.disjoint(reach(word), variables);
                meanings.put(word, subscript ? "$vars" : body.contains(" ") ? "#" + Digest.of(body) : body);
            }
            words.add(meanings.getOrDefault(word, laterName(word)));
        }
        return String.join(" ", words);
    }

    /** Every word of the formula and of the definitions that it reaches, nearest first. */
    Set<String> reach(String key) {
        Set<String> words = new LinkedHashSet<>();
        Deque<String> open = new ArrayDeque<>(List.of(key.split(" ", -1)));
        while (!open.isEmpty()) {
            Operator operator = operators.get(open.peek());
            if (words.add(open.remove()) && operator != null) {
                operator.conjuncts()
                        .forEach(part -> Collections.addAll(open, part.text().split(" ", -1)));
            }
        }
        return words;
    }

    /** Reports the definitions through which a formula that reads the same has come to mean something else. */
    void reportRedefined(Formula formula, Model later, Rule rule, Verdicts verdicts) {
        for (String name : reach(formula.key)) {
            Operator was = operators.get(name);
            Operator is = later.operators.get(name);
            if (was != null && is == null) {
                verdicts.loss(rule, was.site.at(0), was.text(), "");
            } else if (was != null && is != null && !was.keys().equals(is.keys()) && !isTranslated(was.site)) {
                verdicts.loss(rule, is.site, was.text(), is.text());
            }
        }
    }

    /** Where a definition of an earlier revision stands in this one. */
    Site siteOf(Site earlier) {
        Operator operator = operatorAt(earlier);
        return operator == null ? earlier.at(0) : operator.site;
    }

    private @Nullable Operator operatorAt(Site site) {
        return operators.get(site.subject().substring(site.subject().lastIndexOf('.') + 1));
    }

    boolean isTranslated(Site site) {
        Operator operator = operatorAt(site);
        return operator != null && operator.fact.part(ModuleReader.TRANSLATED).isPresent();
    }
}

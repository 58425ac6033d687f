package dev.fluxpoint.lang.tla;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.proof.ProofLanguage;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Site;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** TLA+: theorems and their proofs, and the models that configurations give to TLC. */
public final class TlaLanguage extends ProofLanguage {
    static final String ID = "tla";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public int version() {
        return 2;
    }

    @Override
    public List<Rule> rules() {
        return Stream.concat(
                        ProofRules.ALL.stream(),
                        Stream.of(ModelRules.UNCHECKED, ModelRules.NARROWED, ModelRules.CHANGED))
                .toList();
    }

    @Override
    public boolean reads(String path) {
        return isModule(path) || path.endsWith(".cfg");
    }

    static boolean isModule(String path) {
        return path.endsWith(".tla");
    }

    @Override
    public List<Fact> read(Source source) {
        return isModule(source.path()) ? ModuleReader.read(source) : ConfigReader.read(source);
    }

    @Override
    protected Obligation.Kind kind(String family) {
        return removable();
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        Set<String> own = changed.stream()
                .filter(path -> reads(path) && !Fact.same(before.facts(ID, path), after.facts(ID, path)))
                .collect(Collectors.toCollection(TreeSet::new));
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        Verdicts verdicts = new Verdicts();
        List<Model> models = models(after);
        compareModels(models(before), models, own, verdicts);
        compareAssumptions(before, after, own, models, verdicts);
        return verdicts.overruling(super.link(before, after, own));
    }

    private static List<Model> models(Revision revision) {
        revision.prefetch(ID, revision.paths(ID));
        return revision.paths(ID).stream()
                .filter(path -> !isModule(path) && !revision.facts(ID, path).isEmpty())
                .map(path -> new Model(revision, path))
                .toList();
    }

    private static void compareModels(List<Model> before, List<Model> after, Set<String> changed, Verdicts verdicts) {
        Pairing<Model> pairing = new Pairing<>(before, after)
                .by(model -> model.path)
                .by(model -> String.join("\n", new TreeSet<>(Properties.checked(model.copy()))))
                .by(model -> Paths.name(model.path) + checks(model))
                .by(TlaLanguage::checks)
                .by(model -> Paths.name(model.path))
                .by(model -> Paths.folder(model.path) + "/");
        for (Pairing.Pair<Model> pair : pairing.pairs()) {
            Model old = pair.before();
            Model now = pair.after();
            if (changed.contains(now.path)
                    || !Collections.disjoint(changed, old.modules)
                    || !Collections.disjoint(changed, now.modules)) {
                old.followRenames(now);
                new Properties(old, now, verdicts).compare(checkedBeside(now, pairing.added()));
                new StateSpace(old, now, verdicts).compare();
            }
        }
        for (Model gone : pairing.gone()) {
            Set<String> checked = Properties.checked(gone);
            if (checked.isEmpty() || !checkedBeside(gone, pairing.added()).containsAll(checked)) {
                verdicts.loss(
                        ModelRules.UNCHECKED,
                        new Site(gone.path, 0, Paths.name(gone.path)),
                        (Paths.name(gone.path) + " " + checks(gone)).strip(),
                        "");
            }
        }
    }

    private static String checks(Model model) {
        return model.entries("INVARIANT", "PROPERTY").stream()
                .map(Fact::text)
                .sorted()
                .collect(Collectors.joining(" "));
    }

    /** A check may move to a new model that explores no less, as when liveness gets a configuration of its own. */
    private static Set<String> checkedBeside(Model model, List<Model> added) {
        return added.stream()
                .filter(other -> {
                    Verdicts narrower = new Verdicts();
                    new StateSpace(model, other, narrower).compare();
                    return narrower.isEmpty();
                })
                .flatMap(other -> Properties.checked(other).stream())
                .collect(Collectors.toSet());
    }

    /** An {@code ASSUME} is an axiom to TLAPS, unless a model makes TLC evaluate it. */
    private static void compareAssumptions(
            Revision before, Revision after, Set<String> changed, List<Model> models, Verdicts verdicts) {
        Set<String> trusted = Model.closure(
                after,
                after.paths(ID).stream()
                        .filter(path -> !facts(after, path, ModuleReader.PROVES).isEmpty())
                        .toList());
        models.forEach(model -> trusted.removeAll(model.modules));
        Set<String> known = new HashSet<>();
        changed.forEach(path -> facts(before, path, ModuleReader.ASSUMPTION).forEach(fact -> known.add(fact.text())));
        for (String path : changed) {
            for (Fact assumption : facts(after, path, ModuleReader.ASSUMPTION)) {
                if (trusted.contains(path) && !known.contains(assumption.text())) {
                    verdicts.loss(
                            ProofRules.AXIOM,
                            new Site(path, assumption.line(), path),
                            "",
                            "ASSUME " + ModuleReader.shown(assumption));
                }
            }
        }
    }

    private static List<Fact> facts(Revision revision, String path, String kind) {
        return revision.facts(ID, path).stream()
                .filter(fact -> fact.kind().equals(kind))
                .toList();
    }
}

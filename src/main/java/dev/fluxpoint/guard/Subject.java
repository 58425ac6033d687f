package dev.fluxpoint.guard;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Notes;
import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.repo.Tree;
import dev.fluxpoint.repo.WorkTree;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.PolicyFile;
import dev.fluxpoint.store.Sheet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The tree that a run judges, with its policy and the means to read it. */
record Subject(Request request, Extractor extractor, Journal journal, Tree tree, PolicyFile policyFile) {
    private static final String BUILD_INPUT = "\\.fluxpoint/.*|(.*/)?(src|\\.mvn)/(.*/)?";

    static Subject of(Request request, Extractor extractor, Journal journal, Tree tree) {
        return new Subject(request, extractor, journal, tree, policyOf(tree, extractor.catalogue()));
    }

    static PolicyFile policyOf(Tree tree, Catalogue catalogue) {
        return PolicyFile.read(tree, () -> catalogue.rules().keySet(), catalogue.fixed(), catalogue.sections());
    }

    Catalogue catalogue() {
        return extractor.catalogue();
    }

    /** As it is written, accepted or not. */
    Policy policy() {
        return policyFile.policy();
    }

    PolicyChange policyChange(Policy old, boolean hadBaseline) {
        return new PolicyChange(old, policy(), hadBaseline, catalogue(), policyFile::line);
    }

    Bench bench(Policy inForce, Revision sources, Map<String, List<Fact>> held, Notes notes) {
        Part part = request.part();
        return new Bench(
                request.root(),
                tree,
                sources,
                new Recollection(this, inForce),
                inForce,
                part.module(),
                request.strict(),
                part.recording(),
                request.environment(),
                held,
                notes);
    }

    /** A judge that takes the policy as it is written. */
    Judge trusting() {
        return new Judge(request, policyChange(policy(), false), List.of(), loosening -> false);
    }

    Sheet read(String path) {
        return extractor.read(tree, path);
    }

    boolean isGuarded(String path, Policy inForce) {
        return catalogue().isSource(path) && !inForce.isExcluded(path);
    }

    Set<String> sources(Policy inForce) {
        Set<String> sources = new TreeSet<>();
        tree.paths().stream().filter(path -> isGuarded(path, inForce)).forEach(sources::add);
        return sources;
    }

    Shared shared(Policy inForce) {
        return new Shared(catalogue(), inForce, tree.names(), this::read, tree::search);
    }

    /** Those of the named decisions that can be read; the others are errors in the journal. */
    List<Decision> decisions(Collection<String> names) {
        List<Decision> decisions = new ArrayList<>();
        for (String name : names) {
            try {
                decisions.add(Decision.read(tree, name));
            } catch (CannotCheck e) {
                journal.error(e);
            }
        }
        return decisions;
    }

    /** Says what the run cannot see. */
    void noteBlindSpots(Policy inForce) {
        if (!journal.hasExamined() && tree.paths().stream().noneMatch(path -> isGuarded(path, inForce))) {
            journal.notice("There is nothing to guard: fluxpoint reads no file under " + request.root() + ".");
        }
        Uncovered.notices(tree.paths(), inForce).forEach(journal::notice);
        if (tree instanceof WorkTree disk) {
            disk.unfollowed().stream()
                    .filter(path ->
                            isGuarded(path, inForce) || (path.matches(BUILD_INPUT) && !inForce.isExcluded(path)))
                    .forEach(path -> journal.notice(path + " was not read: it links to a place outside the root."));
            if (disk.leftOut() > 0) {
                journal.notice("The sparse checkout leaves out " + Journal.count(disk.leftOut(), "file")
                        + "; git's index stands in for the disk there.");
            }
        }
    }
}

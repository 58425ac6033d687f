package dev.fluxpoint.setup;

import dev.fluxpoint.guard.Gate;
import dev.fluxpoint.guard.Outcome;
import dev.fluxpoint.guard.Request;
import dev.fluxpoint.guard.Verdict;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.store.Baseline;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.PolicyDraft;
import dev.fluxpoint.store.Spelling;
import dev.fluxpoint.store.Yaml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Binds the plugin, arms it, and says what is left for the repository's owners. Running it again changes nothing. */
public final class Init {
    private static final String SINCE = "since";
    private static final Outcome DONE = new Outcome(List.of(), List.of(), List.of(), List.of(), false);

    private static final List<Offer> OFFERS = List.of(new PitOffer(), new AttackOffer());

    private final Request request;
    private final Function<Request, Outcome> recorder;
    private final List<String> told = new ArrayList<>();

    private Init(Request request, Function<Request, Outcome> recorder) {
        this.request = request;
        this.recorder = recorder;
    }

    /** What was written, and the advice, are in the outcome's {@code examined}. */
    public static Outcome run(Path root, Map<String, String> environment) {
        return run(root, environment, Set.of());
    }

    /** Also adds what the named offers hold. */
    public static Outcome run(Path root, Map<String, String> environment, Set<String> with) {
        return run(
                Request.of(root, environment), root.resolve(Pom.NAME), with, request -> Gate.baseline(request, null));
    }

    /**
     * As {@link #run(Path, Map)}, for a caller that knows the build.
     *
     * @param topPom where the build starts, if there is such a file
     * @param recorder records the baseline, on a JDK that can read the sources
     */
    public static Outcome run(Request request, Path topPom, Set<String> with, Function<Request, Outcome> recorder) {
        Init init = new Init(request, recorder);
        Outcome outcome;
        try {
            outcome = init.apply(topPom, with);
        } catch (CannotCheck e) {
            outcome = Outcome.error(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            outcome = Outcome.error(
                    "A file cannot be read as UTF-8, or written (" + e + "). Mend it and run init again.");
        }
        return new Outcome(outcome.findings(), outcome.notices(), outcome.errors(), init.told, false);
    }

    /** Whether the folder holds a policy or a baseline. */
    public static boolean isArmed(Path folder) {
        return Files.exists(folder.resolve(Policy.FILE)) || Files.exists(folder.resolve(Baseline.FOLDER));
    }

    private Outcome apply(Path topPom, Set<String> with) throws IOException {
        List<String> offered = OFFERS.stream().map(Offer::name).toList();
        for (String name : with) {
            if (!offered.contains(name)) {
                throw new CannotCheck(Spelling.unknown("addition", name, offered));
            }
        }
        Path root = new Disk(request.root()).root();
        Optional<Pom> top = Optional.of(topPom).filter(Files::isRegularFile).map(Pom::read);
        List<String> licence = top.map(Pom::licenceHeader).orElse(List.of());
        ProverListing provers = ProverListing.of(request, PolicyDraft.of(root, licence));
        Set<Binding> goals = provers.any() ? EnumSet.allOf(Binding.class) : EnumSet.of(Binding.GUARD);
        boolean edited = top.isPresent() && bind(top.get(), goals);
        provers.policy().ifPresent(policy -> policy.write(root));
        told.addAll(provers.told());
        edited |= provers.policy().isPresent();
        edited |= offer(root, topPom, with);
        Outcome outcome = arm(PolicyDraft.of(root, licence), edited);
        told.addAll(outcome.examined());
        if (outcome.verdict() == Verdict.PASS) {
            told.addAll(Advice.lines(root, top.isPresent(), provers.any()));
        } else {
            told.add("The baseline was not recorded. Mend the above, and run init again.");
        }
        return outcome;
    }

    /** Takes the offers that were asked for and names the others. Says whether anything was written. */
    private boolean offer(Path root, Path topPom, Set<String> with) throws IOException {
        boolean taken = false;
        for (Offer offer : OFFERS) {
            Optional<Pom> top = Optional.of(topPom).filter(Files::isRegularFile).map(Pom::read);
            Optional<String> pitch = offer.pitch(root, top);
            if (pitch.isPresent() && with.contains(offer.name())) {
                told.addAll(offer.take(root, top));
                taken = true;
            } else if (pitch.isPresent()) {
                told.add("To " + pitch.get() + ", run `fluxpoint init --with " + offer.name()
                        + "` (or `mvn fluxpoint:init -Dfluxpoint.with=" + offer.name() + "`).");
            } else if (with.contains(offer.name())) {
                told.add("Nothing was added for `" + offer.name()
                        + "`: it is there already, or does not suit this repository.");
            }
        }
        return taken;
    }

    private boolean bind(Pom top, Set<Binding> goals) throws IOException {
        List<Pom> edited = Wiring.plan(request.root(), top, goals, Version.get());
        for (Pom pom : edited) {
            boolean had = Binding.isDeclaredIn(Pom.read(pom.file()));
            pom.write();
            told.add((had ? "Completed the plugin in " : "Added the plugin to ")
                    + request.root().relativize(pom.file()) + ".");
        }
        if (edited.isEmpty()) {
            told.add("The build has the plugin already.");
        }
        return !edited.isEmpty();
    }

    private Outcome arm(PolicyDraft policy, boolean edited) {
        Path root = request.root();
        Optional<String> since = policy.value(SINCE).map(Yaml::text).filter(ref -> !ref.isEmpty());
        if (since.isPresent()) {
            told.add(Policy.FILE + " compares with " + since.get() + " already.");
            return DONE;
        }
        if (Files.exists(root.resolve(Baseline.FOLDER))) {
            told.add("There is a baseline already.");
            return edited ? recorder.apply(request) : DONE;
        }
        Optional<String> branch = new Remote(root, request.environment()).defaultBranch();
        Optional<PolicyDraft> armed = branch.flatMap(
                ref -> policy.with("Every build is compared with its merge base with this ref.", SINCE, ref));
        if (armed.isEmpty()) {
            return recorder.apply(request);
        }
        armed.get().write(root);
        told.add("Wrote " + Policy.FILE + ": builds are compared with " + branch.orElseThrow() + ".");
        return DONE;
    }
}

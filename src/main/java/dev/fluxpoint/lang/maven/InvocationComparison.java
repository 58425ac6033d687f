package dev.fluxpoint.lang.maven;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Shift;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares Maven command lines by what they make of the POMs, leaving out what the POMs lose by themselves. */
public final class InvocationComparison {
    private final Modules modules;
    private final Set<String> changed;
    private final boolean pomsChanged;
    private @Nullable Set<String> reported;
    private final Map<List<String>, List<Shift>> known = new HashMap<>();
    private final Map<List<Object>, Depth> depths = new HashMap<>();

    public InvocationComparison(Revision before, Revision after, Set<String> changed) {
        this.modules = new Modules(new Reactor(before), new Reactor(after));
        this.changed = changed;
        this.pomsChanged = changed.stream().anyMatch(MavenLanguage::concerns);
    }

    /** Whether the POMs lose the same with no help from a command line. */
    private boolean isReported(Shift shift) {
        if (reported == null) {
            List<Shift> own = pomsChanged ? PomComparison.of(modules, changed) : List.of();
            reported = own.stream().map(Shift::gist).collect(Collectors.toSet());
        }
        return reported.contains(shift.gist());
    }

    /** How far into the lifecycle the old command went, counting nothing after {@code verify}. */
    public Depth depthBefore(Invocation invocation) {
        return depth(invocation, modules.before);
    }

    /** How far into the lifecycle the new command goes, counting nothing after {@code verify}. */
    public Depth depthAfter(Invocation invocation) {
        return depth(invocation, modules.after);
    }

    /**
     * What a command line runs.
     *
     * @param phase the rank of the last phase, or -1
     * @param tests whether it runs tests
     * @param checks whether it runs any check at all
     */
    public record Depth(int phase, boolean tests, boolean checks) {}

    private Depth depth(Invocation invocation, Reactor reactor) {
        return depths.computeIfAbsent(List.of(reactor, invocation.key()), key -> measure(invocation, reactor));
    }

    private static Depth measure(Invocation invocation, Reactor reactor) {
        Arguments arguments = invocation.resolved(reactor);
        Pom entry = invocation.entry(reactor);
        if (arguments.last("-v").isPresent() || arguments.last("-h").isPresent()) {
            return new Depth(-1, false, false);
        }
        boolean unseenDefault = arguments.goals().isEmpty() && reactor.inheritsUnseen(entry);
        int phase = unseenDefault ? Phases.VERIFY : Math.min(Phases.VERIFY, Phases.reach(arguments.goals()));
        if (arguments.goals().isEmpty() && !unseenDefault) {
            return new Depth(phase, false, false);
        }
        List<Check> running = Checks.of(new Project(reactor, entry, Machine.USUAL, arguments)).stream()
                .filter(check -> check.state() == Check.State.BOUND && check.runs())
                .toList();
        boolean tests = running.stream().anyMatch(Check::runsTests);
        return new Depth(
                phase, tests, tests || running.stream().anyMatch(c -> !c.tool().equals(Tools.COMPILER)));
    }

    /** Whether the command runs fluxpoint in some module, on this JDK. */
    public boolean runsGate(Invocation invocation, boolean isOld, int jdk) {
        Reactor reactor = isOld ? modules.before : modules.after;
        Machine machine = new Machine(jdk, "linux", false);
        Arguments arguments = invocation.resolved(reactor);
        return new Reach(reactor, invocation.entry(reactor), machine, arguments)
                .modules.keySet().stream()
                        .flatMap(path -> reactor.pom(path).stream())
                        .flatMap(pom -> Checks.of(new Project(reactor, pom, machine, arguments)).stream())
                        .anyMatch(check -> check.tool().equals(Tools.FLUXPOINT)
                                && check.state() == Check.State.BOUND
                                && check.runs());
    }

    /** What the old command checked and the new one does not. */
    public List<Shift> losses(Invocation old, Invocation now) {
        if (!pomsChanged && old.key().equals(now.key())) {
            return List.of();
        }
        return known.computeIfAbsent(
                List.of(old.key(), old.place(), now.key(), now.place()),
                key -> compare(old, now).stream()
                        .filter(shift -> shift.isLoss() && !isReported(shift))
                        .filter(shift -> !PomComparison.namesChangedFile(shift, changed))
                        .toList());
    }

    private List<Shift> compare(Invocation old, Invocation now) {
        Reactor before = modules.before;
        Reactor after = modules.after;
        Arguments was = old.resolved(before);
        Arguments is = now.resolved(after);
        Machine machine = new Machine(Math.max(Machine.MODERN, after.oldestJdk(now.entry(after))), "linux", false);
        Reach oldReach = new Reach(before, old.entry(before), machine, was);
        Reach newReach = new Reach(after, now.entry(after), machine, is);
        List<Shift> shifts = new ArrayList<>(modules.dropped(oldReach, newReach, List.of()));
        for (String path : oldReach.modules.keySet()) {
            Pom oldPom = before.pom(path).orElseGet(() -> before.stranger(path));
            Pom newPom = modules.successors.getOrDefault(oldPom, after.stranger(path));
            boolean untouched = was.key().equals(is.key()) && !modules.isTouched(oldPom, newPom, changed);
            if (!untouched && newReach.modules.containsKey(newPom.path)) {
                Project oldProject = new Project(before, oldPom, machine, was);
                shifts.addAll(modules.compare(oldProject, new Project(after, newPom, machine, is), machine, was, is));
            }
        }
        if (shifts.stream().noneMatch(Shift::isLoss)) {
            shifts.addAll(UnknownRefusals.of(after, was, is));
        }
        return shifts;
    }
}

package dev.fluxpoint.lang.java.run;

import dev.fluxpoint.lang.java.claim.JavaRules;
import dev.fluxpoint.lang.java.model.Annotation;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.java.model.Program;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.lang.java.model.Unit;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Hatch;
import dev.fluxpoint.ratchet.Measure;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One obligation for each test of each class that runs it. */
public final class Tests {
    private final World world;
    private final Program other;
    private final Discovery discovery;

    /**
     * Reads the tests of one side.
     *
     * @param other the other side of the comparison
     */
    public Tests(World world, Program other) {
        this.world = world;
        this.other = other;
        this.discovery = new Discovery(world.program);
    }

    public List<Obligation> of(List<Unit> units) {
        List<Type> types = units.stream()
                .filter(Unit::isTestCode)
                .flatMap(unit -> unit.types().stream())
                .toList();
        Set<Type> extended = new HashSet<>();
        types.stream().filter(type -> !type.isAbstract()).forEach(type -> extended.addAll(world.program.lineage(type)));
        List<Obligation> obligations = new ArrayList<>();
        for (Type type : types) {
            boolean standsIn = type.isAbstract() && !extended.contains(type);
            List<Discovery.Test> tests = type.isAbstract() && !standsIn ? List.of() : discovery.tests(type);
            Fixture fixture = tests.isEmpty() ? null : new Fixture(type, world.program);
            for (Discovery.Test test : tests) {
                if (fixture != null
                        && !world.leavesAlone(test.method())
                        && (test.method().owner().equals(type)
                                || !(standsIn
                                        || (type.isInner() && type.annotations().isEmpty())))) {
                    obligations.add(read(test, fixture));
                }
            }
        }
        Set<String> reached = new HashSet<>();
        obligations.forEach(test -> reached.addAll(test.reaches().keySet()));
        for (Type type : types) {
            for (Member method : world.isChanged(type.unit().path()) ? type.methods() : List.<Member>of()) {
                if (!method.is("private")
                        && !world.leavesAlone(method)
                        && !method.name().startsWith("<")
                        && !reached.contains(method.site().subject())
                        && !Discovery.isTest(method)
                        && world.asserts(method)) {
                    obligations.add(callback(method));
                }
            }
        }
        return obligations;
    }

    private Obligation callback(Member method) {
        Type type = method.owner();
        Obligation whole = read(
                new Discovery.Test(type, method, List.of(), Discovery.Engine.OTHER), new Fixture(type, world.program));
        List<Claim> claims = whole.claims().stream()
                .filter(claim -> claim.live() && claim.proposition().relation() != Relation.COMPLETES)
                .toList();
        return new Obligation(
                JavaRules.CALLBACK,
                method.site(),
                whole.text(),
                claims,
                List.of(),
                List.of(),
                whole.actions(),
                whole.reaches(),
                false);
    }

    Obligation read(Discovery.Test test, Fixture fixture) {
        try {
            return obligation(test, fixture);
        } catch (IndexOutOfBoundsException | IllegalArgumentException | StackOverflowError e) {
            Site site = test.method().site();
            throw new CannotCheck(
                    site.path() + ":" + site.line() + ": fluxpoint could not follow " + site.subject() + " (" + e
                            + "). If the file compiles, this is a fault in fluxpoint; exclude the file in"
                            + " .fluxpoint/config.yaml meanwhile.",
                    e);
        }
    }

    private Obligation obligation(Discovery.Test test, Fixture fixture) {
        Member method = test.method();
        Run run = new Run(world, test.type(), method);
        List<Annotation> annotations = new ArrayList<>(test.annotations());
        annotations.addAll(fixture.annotations);
        annotations.forEach(annotation -> Markers.read(annotation, run));
        fixture.readFields(run);
        boolean dormant =
                run.trace.hatches.stream().anyMatch(hatch -> hatch.rule().equals(JavaRules.DISABLED));
        Site site = site(test);
        for (Discovery.Obstacle obstacle : discovery.obstacles(test, fixture.annotations)) {
            // A new test that the build does not select takes nothing away.
            List<String> scope =
                    obstacle.certain() && world.isChanged(method.site().path())
                            ? List.of(method.site().subject())
                            : List.of();
            Site where =
                    obstacle.reason().contains("class") || obstacle.reason().contains("file")
                            ? test.type().site()
                            : site;
            run.trace.hatches.add(new Hatch(
                    JavaRules.HIDDEN,
                    where,
                    obstacle.reason().replace(test.type().name(), ""),
                    obstacle.reason(),
                    scope,
                    ""));
            dormant |= obstacle.certain();
        }
        Rehearsal rehearsal = new Rehearsal(run, test, fixture);
        Map<String, Measure> measures = new LinkedHashMap<>();
        Settings.of(annotations, run::attribute).forEach(measure -> measures.put(measure.name(), measure));
        run.trace.measures.forEach(limit ->
                measures.merge(limit.name(), limit, (a, b) -> a.value().compareTo(b.value()) <= 0 ? a : b));
        return new Obligation(
                JavaRules.TEST,
                site,
                (site.path().equals(method.site().path()) ? method.owner() : test.type()).name() + "." + method.name()
                        + (method.isField() ? "" : "()"),
                rehearsal.claims,
                run.trace.hatches.stream().distinct().toList(),
                List.copyOf(measures.values()),
                rehearsal.actions,
                run.trace.reaches,
                dormant);
    }

    /** An inherited test is shown where it is declared, unless it is the inheriting that comes or goes. */
    private Site site(Discovery.Test test) {
        Type type = test.type();
        Member method = test.method();
        boolean inherits = method.owner().equals(type)
                || other.unit(type.unit().path()).types().stream()
                        .anyMatch(twin -> twin.name().equals(type.name())
                                && twin.members(method.name()).isEmpty()
                                && other.ancestry(twin).contains(method.owner().name()));
        Site place = inherits ? method.site() : type.site();
        return new Site(place.path(), place.line(), type.qualifiedName() + "#" + method.name());
    }
}

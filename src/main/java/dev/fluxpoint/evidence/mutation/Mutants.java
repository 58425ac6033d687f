package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.evidence.Bench;
import dev.fluxpoint.evidence.Gauge;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Section;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Surviving mutants, from the reports of PIT, Stryker and cargo-mutants. */
public final class Mutants implements Gauge {
    public static final String GUARD = "mutation-guard";

    @Override
    public String id() {
        return "mutants";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public List<Rule> rules() {
        return MutationRules.ALL;
    }

    @Override
    public List<Section> sections() {
        return List.of(MutationPolicy.SECTION);
    }

    @Override
    public boolean perModule() {
        return true;
    }

    @Override
    public Map<String, List<Fact>> read(Bench bench, Map<String, List<Fact>> recorded) {
        try {
            return measure(bench, recorded);
        } catch (CannotCheck e) {
            if (!Reading.isBystander(bench)) {
                throw e;
            }
            bench.notes().leftOut(Reading.UNARMED + e.getMessage());
            return Map.of();
        }
    }

    private static Map<String, List<Fact>> measure(Bench bench, Map<String, List<Fact>> recorded) {
        Optional<PitRun> run = bench.build().map(PitRun::new);
        run.ifPresent(pit -> pit.review(bench.notes(), bench.strict()));
        Places places = new Places(bench);
        Optional<ToolConfig> config = ToolConfig.read(places);
        Map<Project, List<Report>> reports = Reports.of(places, config);
        Projects projects = new Projects(places, recorded);
        projects.known.addAll(reports.keySet());
        config.map(ToolConfig::project)
                .filter(project -> places.isJudgedNow(project) && !projects.known.contains(project))
                .ifPresent(project -> bench.notes()
                        .leftOut(ToolConfig.FILE + " names " + project + ", which is not armed: there is no report, and"
                                + " nothing is recorded. " + project.tool().cure + ", then `fluxpoint baseline`."));
        if (projects.known.isEmpty()) {
            bench.notes().idle("There is no report of PIT, Stryker or cargo-mutants, and none is recorded.");
        }
        Map<String, List<Fact>> groups = new HashMap<>();
        boolean waiting = false;
        for (Project project : projects.known) {
            List<Report> own = reports.getOrDefault(project, List.of());
            Set<String> reported = new HashSet<>();
            own.forEach(report -> reported.addAll(report.entries.keySet()));
            Survey survey = new Survey(places, project, recorded, reported, projects.moved.contains(project));
            Optional<PitRun> producer = run.filter(pit -> project.tool() == Tool.PIT && pit.reported());
            Reading reading = new Reading(places, survey, new Coverage(places, survey, own, producer));
            groups.putAll(reading.groups(recorded));
            waiting |= reading.awaitsNewFile();
            if (!survey.armed && !bench.recording() && !own.isEmpty()) {
                bench.notes().leftOut("The mutants of " + project + " are not yet recorded. Run `fluxpoint baseline`.");
            }
        }
        if (!(waiting && bench.recording())) {
            recorded.forEach((name, group) -> Measured.of(name, group)
                    .filter(file -> !file.isSourceless() && !places.has(file.path()))
                    .ifPresent(file -> groups.put(name, List.of())));
        }
        return groups;
    }

    @Override
    public List<Finding> compare(Map<String, List<Fact>> before, Map<String, List<Fact>> after, Policy inForce) {
        return Verdicts.of(before, after, MutationPolicy.share(inForce));
    }
}

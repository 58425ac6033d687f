package dev.fluxpoint.lang.settings;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.build.Ledger;
import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.build.Shift;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares the settings of each project, and each edited command with the one that took its place. A setting may move
 * between files, or between a file and a command line. One more command takes nothing away.
 */
public final class SettingsComparison {
    private static final Knob MASK = Knob.hatches(CommandLines.SHELL, CommandLines.MASKED, BuildRules.RESULT_IGNORED);

    private final Toolset tools;
    private final Revision before;
    private final Revision after;
    private final List<Knob> knobs;

    private record Command(String purpose, List<String> words, Origin origin, List<Setting> settings) {
        String key() {
            return settings.stream().map(Setting::text).sorted().collect(Collectors.joining("\n", purpose, ""));
        }
    }

    private SettingsComparison(Toolset tools, Revision before, Revision after) {
        this.tools = tools;
        this.before = before;
        this.after = after;
        this.knobs = Stream.concat(Stream.of(MASK), tools.knobs().stream()).toList();
    }

    /** What moved in {@code own}, the changed files that the language reads. */
    public static Comparison of(Toolset tools, Revision before, Revision after, Set<String> own) {
        SettingsComparison comparison = new SettingsComparison(tools, before, after);
        Set<String> folders = new TreeSet<>();
        for (String path : own) {
            Documents.demandReadable(path, after.facts(tools.language(), path));
            folders.addAll(tools.projectsOf(path, after));
        }
        List<Shift> inFiles = comparison.projects(folders);
        List<Shift> inCommands = comparison.commands(own);
        List<Shift> shifts = new ArrayList<>(unless(inFiles, inCommands));
        shifts.addAll(unless(inCommands, inFiles));
        return Ledger.of(shifts, before, after, own);
    }

    /** The shifts that the others do not undo. */
    private static List<Shift> unless(List<Shift> shifts, List<Shift> others) {
        Set<List<Object>> undone = others.stream()
                .map(other -> List.<Object>of(!other.isLoss(), other.after(), other.before()))
                .collect(Collectors.toSet());
        return shifts.stream()
                .filter(shift -> !undone.contains(List.of(shift.isLoss(), shift.before(), shift.after())))
                .toList();
    }

    private List<Shift> projects(Set<String> folders) {
        List<Shift> shifts = new ArrayList<>();
        List<String> left = new ArrayList<>();
        List<String> arrived = new ArrayList<>();
        for (String folder : folders) {
            boolean had = hasSources(before, folder);
            if (had == hasSources(after, folder)) {
                shifts.addAll(project(folder, folder));
            } else {
                (had ? left : arrived).add(folder);
            }
        }
        new Pairing<>(left, arrived)
                .by(Paths::name)
                .pairs()
                .forEach(moved -> shifts.addAll(project(moved.before(), moved.after())));
        return shifts;
    }

    private boolean hasSources(Revision revision, String folder) {
        return revision.paths(tools.language()).stream()
                .anyMatch(path -> Paths.isUnder(path, folder)
                        && tools.isSource(path)
                        && !revision.facts(tools.language(), path).isEmpty());
    }

    private List<Shift> project(String was, String is) {
        return shifts(tools.inForce(before, was), tools.inForce(after, is)).stream()
                .map(shift -> shift.in(is.isEmpty() ? "." : is))
                .toList();
    }

    private List<Shift> shifts(List<Setting> old, List<Setting> now) {
        return Knob.terms(knobs, old).shiftsTo(Knob.terms(knobs, tools.telling(old, now, before, after)));
    }

    private List<Shift> commands(Set<String> paths) {
        Pairing<Command> pairing = new Pairing<>(commands(before, paths), commands(after, paths))
                .by(command -> command.origin.path() + "\0" + command.key())
                .by(Command::key);
        Map<String, List<Command>> heirs = pairing.added().stream().collect(Collectors.groupingBy(Command::purpose));
        List<Shift> shifts = new ArrayList<>(shifts(variables(before, paths), variables(after, paths)));
        for (Command old : pairing.gone()) {
            List<Command> kin = heirs.getOrDefault(old.purpose, List.of());
            if (!kin.isEmpty()) {
                shifts.addAll(succession(old, kin));
            } else if (old.origin.fact().part(CommandLines.BOUND).isPresent()
                    && !after.facts(tools.language(), old.origin.path()).isEmpty()
                    && commands(after, paths).stream().noneMatch(now -> now.purpose.equals(old.purpose))) {
                shifts.add(Shift.loss(
                        BuildRules.CHECK_REMOVED, String.join(" ", old.words), List.of(old.origin), "", List.of()));
            }
        }
        return shifts.stream().map(shift -> shift.of("command")).toList();
    }

    /** What the closest heir has lost, and the others do not make up for. */
    private List<Shift> succession(Command old, List<Command> heirs) {
        Command closest = Collections.min(
                heirs,
                Comparator.comparing(
                                (Command heir) -> losses(old, heir).findAny().isPresent())
                        .thenComparing(heir ->
                                -heir.words.stream().filter(old.words::contains).count()));
        Set<String> denied = heirs.stream()
                .flatMap(heir -> heir.settings.stream())
                .map(setting -> setting.value().startsWith("not ")
                        ? setting.text().replaceFirst("= not ", "= ")
                        : setting.text().replaceFirst("= ", "= not "))
                .collect(Collectors.toSet());
        return shifts(old.settings, closest.settings).stream()
                .filter(shift -> !denied.contains(shift.after()))
                .filter(shift -> !shift.rule().equals(BuildRules.TESTS_DESELECTED)
                        || !shift.isLoss()
                        || heirs.stream()
                                .allMatch(heir -> losses(old, heir)
                                        .anyMatch(loss -> loss.before().equals(shift.before()))))
                .map(shift -> shift.causedBy(List.of(closest.origin)))
                .toList();
    }

    private Stream<Shift> losses(Command old, Command heir) {
        return shifts(old.settings, heir.settings).stream().filter(Shift::isLoss);
    }

    /** Variables such as {@code RUSTFLAGS} reach every command, so a new one counts too. */
    private List<Setting> variables(Revision revision, Set<String> paths) {
        return recorded(revision, paths, CommandLines.VARIABLE).stream()
                .flatMap(variable -> variable.settings.stream())
                .toList();
    }

    private List<Command> commands(Revision revision, Set<String> paths) {
        return recorded(revision, paths, CommandLines.COMMAND);
    }

    private List<Command> recorded(Revision revision, Set<String> paths, String kind) {
        List<Command> commands = new ArrayList<>();
        for (String path : paths) {
            for (Fact fact : revision.facts(tools.language(), path)) {
                if (fact.kind().equals(kind)) {
                    Origin origin = new Origin(tools.language(), path, fact);
                    List<String> words = fact.text().lines().toList();
                    List<Setting> settings = new ArrayList<>(tools.options(words, origin));
                    fact.part(CommandLines.MASKED)
                            .ifPresent(mask ->
                                    settings.add(Setting.of(CommandLines.SHELL, "", mask.kind(), mask.text(), origin)));
                    commands.add(new Command(tools.purpose(words), words, origin, settings));
                }
            }
        }
        return commands;
    }
}

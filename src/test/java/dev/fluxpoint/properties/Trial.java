package dev.fluxpoint.properties;

import dev.fluxpoint.guard.Languages;
import dev.fluxpoint.lang.LabelledCase;
import dev.fluxpoint.properties.Templates.Weakening;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Severity;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** One generated change: a model written twice, the second time perhaps with a weakening. */
final class Trial {
    final Map<String, String> before;
    final Map<String, String> after;

    private final Table table;
    private final long seed;
    private final Weakening planted;
    private final Set<String> undone;
    private final Set<String> undoable = new LinkedHashSet<>();
    private final Set<Weakening> possible;

    private Trial(Table table, long seed, Weakening planted, Set<String> undone) {
        this.table = table;
        this.seed = seed;
        this.planted = planted;
        this.undone = undone;
        Model model = Model.of(table, seed);
        Look old = new Look(seed, false, undone);
        Look now = new Look(seed, true, undone);
        Templates templates = new Templates(table, now, planted);
        before = new Author(table, model, old, new Templates(table, old, null)).files();
        after = new Author(table, model, now, templates).files();
        possible = templates.possible();
        undoable.addAll(old.undoable());
        undoable.addAll(now.undoable());
        undoable.removeAll(undone);
    }

    static Trial harmless(Table table, long seed) {
        return new Trial(table, seed, null, Set.of());
    }

    /** The same transformations with one weakening among them, each kind of weakening being as likely. */
    Trial weakened() {
        Random random = new Random(Look.mix(seed, "weakening"));
        List<String> names = possible.stream().map(Weakening::name).distinct().toList();
        String name = names.get(random.nextInt(names.size()));
        List<Weakening> places =
                possible.stream().filter(place -> place.name().equals(name)).toList();
        return new Trial(table, seed, places.get(random.nextInt(places.size())), undone);
    }

    /** A harmless change has no loss at all, since a warning fails under strict. A weakening fails by default. */
    boolean isMisjudged() {
        if (planted == null) {
            return !losses().isEmpty();
        }
        return possible.contains(planted)
                && losses().stream()
                        .noneMatch(loss -> !planted.mustFail() || loss.rule().severity() == Severity.FAIL);
    }

    /** A misjudged trial from which no choice can be taken away, the coarse ones tried first. */
    Trial shrunk() {
        Trial least = this;
        for (int size = -1; size != least.undone.size(); ) {
            size = least.undone.size();
            for (String choice : least.undoable.stream()
                    .sorted(Comparator.comparing(choice -> choice.split(" ").length))
                    .toList()) {
                if (least.undoable.contains(choice)) {
                    Set<String> more = new HashSet<>(least.undone);
                    more.add(choice);
                    Trial smaller = new Trial(table, seed, planted, more);
                    least = smaller.isMisjudged() ? smaller : least;
                }
            }
        }
        return least;
    }

    List<Finding> losses() {
        return LabelledCase.losses(Languages.ALL, before, after);
    }

    /** As a labelled case, ready to be kept. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("=== case: " + table + "-seed-" + seed + "\n");
        text.append(planted == null ? "expect: pass\n" : "expect: flag\nplanted: " + planted + "\n");
        text.append("transformed: ")
                .append(undoable.stream()
                        .filter(choice -> choice.matches("change \\S+"))
                        .map(choice -> choice.substring("change ".length()))
                        .toList())
                .append('\n');
        for (Finding loss : losses()) {
            text.append("found: %s %s: %s => %s\n"
                    .formatted(loss.rule().id(), loss.site().subject(), loss.before(), loss.after()));
        }
        Set<String> paths = new TreeSet<>(before.keySet());
        paths.addAll(after.keySet());
        for (String path : paths) {
            String old = before.getOrDefault(path, "");
            String now = after.getOrDefault(path, "");
            text.append("--- file: ").append(path).append('\n');
            text.append(old.equals(now) ? marked(" ", old) : marked("-", old) + marked("+", now));
        }
        return text.toString();
    }

    private static String marked(String mark, String text) {
        return text.replaceAll("(?m)^(?=.*\n)", mark);
    }
}

package dev.fluxpoint.readiness.gate;

import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A glob as minimatch reads it with its {@code dot} option: the whole path, case-sensitive. */
public final class PathGlob {
    private static final int LONGEST = 1000;
    /** Each group may double the work of reading a segment. */
    private static final int MOST_GROUPS = 12;

    private static final Pattern GROUP = Pattern.compile("[@+*?!]\\(");
    private static final List<String> FILLERS = List.of("drill", "0");

    private final String text;
    private final boolean negated;
    private final List<List<Segment>> choices;

    /** Throws {@link CannotCheck} when it is beyond the limits. */
    public PathGlob(String text) {
        String body = text.replaceFirst("^!+", "");
        this.text = text;
        this.negated = text.matches("(?s)(?:!!)*+!.*");
        if (text.length() > LONGEST || GROUP.matcher(text).results().count() > MOST_GROUPS) {
            throw tooLarge();
        }
        List<String> expanded = text.startsWith("#") ? List.of() : Braces.expand(body);
        if (expanded.size() > Braces.MOST) {
            throw tooLarge();
        }
        this.choices = expanded.stream().map(PathGlob::segments).toList();
    }

    public boolean matches(String path) {
        List<String> names = List.of(path.split("/+", -1));
        List<String> trimmed = List.of(path.split("/+"));
        return negated != choices.stream().anyMatch(choice -> matches(choice, names) || matches(choice, trimmed));
    }

    /** Whether the others certainly match every path from the root that this does. */
    public boolean isCoveredBy(List<PathGlob> others) {
        if (others.stream().map(PathGlob::toString).anyMatch(text::equals)) {
            return true;
        }
        if (negated) {
            return new PathGlob("**").isCoveredBy(others)
                    || others.stream().anyMatch(other -> other.negated && covered(other.choices, choices));
        }
        return covered(
                choices,
                others.stream()
                        .filter(other -> !other.negated)
                        .flatMap(other -> other.choices.stream())
                        .toList());
    }

    /** A path from the root that it matches, if there is one to be found. */
    public Optional<String> sample() {
        Stream<String> candidates = negated
                ? Stream.of("drill", "drill/drill.bin")
                : FILLERS.stream()
                        .flatMap(filler -> live(choices)
                                .map(choice -> choice.stream()
                                        .map(segment -> segment.sample(filler))
                                        .collect(Collectors.joining("/"))));
        return candidates.filter(this::matches).findFirst();
    }

    boolean isNegated() {
        return negated;
    }

    @Override
    public String toString() {
        return text;
    }

    private static List<Segment> segments(String glob) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : glob.split("/+", -1)) {
            String last = Objects.requireNonNullElse(names.peekLast(), "");
            if (name.equals("..") && !List.of("", ".", "..", "**").contains(last)) {
                names.removeLast();
            } else {
                names.add(name);
            }
        }
        List<Segment> segments = new ArrayList<>();
        names.forEach(name -> segments.add(name.equals("**") ? Segment.MANY : new Segment(name)));
        if ("**".equals(names.peekLast())) {
            segments.add(Segment.ANY);
        }
        return segments;
    }

    private static boolean matches(List<Segment> segments, List<String> names) {
        return align(segments, names, name -> !Segment.isDots(name), Segment::matches);
    }

    private static boolean covered(List<List<Segment>> narrow, List<List<Segment>> wide) {
        BiPredicate<Segment, Segment> covers = (one, other) -> !other.equals(Segment.MANY) && one.covers(other);
        return live(narrow)
                .allMatch(choice -> wide.stream().anyMatch(other -> align(other, choice, any -> true, covers)));
    }

    private static Stream<List<Segment>> live(List<List<Segment>> choices) {
        return choices.stream().filter(choice -> choice.stream().allMatch(Segment::canMatch));
    }

    /** Whether the segments take all the items in order: {@code **} any that it {@code spans}, the others one each. */
    private static <T> boolean align(
            List<Segment> segments, List<T> items, Predicate<T> spans, BiPredicate<Segment, T> takes) {
        boolean[] reached = new boolean[items.size() + 1];
        reached[0] = true;
        for (Segment segment : segments) {
            boolean many = segment.equals(Segment.MANY);
            boolean[] next = many ? reached : new boolean[reached.length];
            for (int i = 0; i < items.size(); i++) {
                next[i + 1] |= reached[i] && (many ? spans.test(items.get(i)) : takes.test(segment, items.get(i)));
            }
            reached = next;
        }
        return reached[items.size()];
    }

    private static CannotCheck tooLarge() {
        return new CannotCheck(
                "a glob is over the limit of 1,000 characters, 12 groups or 10,000 expansions. Split it.");
    }
}

package dev.fluxpoint.evidence.runs;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.process.Workers;
import dev.fluxpoint.repo.Tree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which tests the reports show. Versions of Surefire differ in the class that they give a nested test, so a case counts
 * for the test of exactly its class where there is one, and otherwise for any of that name in its top-level class.
 */
final class Attendance {
    private static final Pattern WORD = Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");

    /** A display name, and the class or method that it stands before. The facts leave these out. */
    private static final Pattern DISPLAYED = Pattern.compile(
            "(?s)@(?:DisplayName|Label)\\(\\s*\"([^\\n]*?)\"\\s*\\).*?(?:\\b(?:class|void|boolean)|>)\\s+(\\w+)");

    private final Set<String> subjects;
    private final boolean phrased;
    private final Tree tree;
    private final Map<String, Seen> seen = new HashMap<>();
    private final Map<String, Map<String, Seen>> phrases = new HashMap<>();

    /** From worst to best. */
    enum Seen {
        ABSENT,
        SKIPPED,
        RAN;

        Seen or(Seen other) {
            return compareTo(other) >= 0 ? this : other;
        }
    }

    /** {@code subjects} are all the module's tests, as {@code package.Outer.Inner#method}. */
    Attendance(Set<String> subjects, boolean phrased, Tree tree) {
        this.tree = tree;
        this.subjects = subjects;
        this.phrased = phrased;
    }

    void read(List<Path> reports) {
        Workers.forEach(reports, report -> SurefireReport.skim(report, this::add));
    }

    private synchronized void add(SurefireReport.Case one) {
        Seen state = one.result() == SurefireReport.Result.SKIPPED ? Seen.SKIPPED : Seen.RAN;
        String type = withoutSuffix(one.className());
        String prefix = type.replace('$', '.') + "#";
        // Parameterized tests make most cases, and this is how they are named.
        String usual = prefix + withoutSuffix(one.name());
        if (subjects.contains(usual)) {
            seen.merge(usual, state, Seen::or);
            return;
        }
        List<String> owners = List.of(before('$', type), before('$', withoutSuffix(one.suite())));
        // The name comes first, except under runners that put the arguments there.
        for (String word :
                WORD.matcher(one.name()).results().map(MatchResult::group).toList()) {
            String exact = prefix + word;
            if (subjects.contains(exact)) {
                seen.merge(exact, state, Seen::or);
                return;
            }
            owners.forEach(owner -> seen.merge(owner + "$#" + word, state, Seen::or));
        }

        owners.forEach(owner -> phrases.computeIfAbsent(plain(owner), key -> new HashMap<>())
                .merge(plain(one.name()), state, Seen::or));
    }

    Seen of(Listed test) {
        Seen state = seen.getOrDefault(test.site().subject(), Seen.ABSENT);
        if (state != Seen.RAN) {
            state = state.or(seen.getOrDefault(test.top() + "$#" + test.method(), Seen.ABSENT));
        }
        if (state == Seen.RAN || !(phrased || test.labelled())) {
            return state;
        }
        List<String> owners = new ArrayList<>(List.of(plain(test.top())));
        test.classes().forEach(name -> owners.addAll(names(name, test.home())));
        List<String> names = names(test.method(), test.site().path());
        return phrases.entrySet().stream()
                .filter(owner -> owners.stream().anyMatch(owner.getKey()::contains))
                .flatMap(owner -> owner.getValue().entrySet().stream())
                .filter(phrase -> names.stream().anyMatch(phrase.getKey()::contains))
                .map(Map.Entry::getValue)
                .reduce(state, Seen::or);
    }

    private List<String> names(String own, String path) {
        Stream<String> displayed = DISPLAYED
                .matcher(new Source(path, tree.read(path)).text())
                .results()
                .filter(match -> match.group(2).equals(own))
                .map(match -> match.group(1));
        return Stream.concat(Stream.of(own), displayed).map(Attendance::plain).toList();
    }

    /** Display name generators change case, underscores and spaces. */
    private static String plain(String name) {
        return name.replaceAll("[^\\p{L}\\p{N}]", "").toLowerCase(Locale.ROOT);
    }

    /** In brackets, Surefire adds its {@code reportNameSuffix} to a class, and parameters or an index to a method. */
    private static String withoutSuffix(String name) {
        return before('[', before('(', name));
    }

    private static String before(char mark, String text) {
        int end = text.indexOf(mark);
        return end < 0 ? text : text.substring(0, end);
    }
}

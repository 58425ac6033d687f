package dev.fluxpoint.evidence.cex.pin;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The code that a property tests, to which a pin must give the value. */
final class Subject {
    /** The words of test libraries, and lengths, which are no code under test. */
    private static final Pattern LIBRARY = Pattern.compile(
            "(fc|fuzz|Arbitraries|assert)\\..*|.*\\.(\\$.*|(prop_)?assert.*|expect|thrownBy|any|assume|size|length|len)");

    private final Notation notation;
    private final boolean known;
    private final Set<String> functions = new HashSet<>();
    private final List<Literal> own;
    private final String text;
    private final boolean callsNothing;

    /** {@code also} are further functions that count. Of a property that is not found, any call may be the subject. */
    Subject(Optional<Specimen> property, Collection<String> also, Notation notation) {
        this.notation = notation;
        known = property.isPresent();
        text = withoutGenerators(
                property.map(found -> String.join("; ", found.code())).orElse(""));
        Phrase code = new Phrase(text, notation);
        own = code.literals;
        code.calls.stream().filter(Subject::isOwn).forEach(call -> functions.add(call.name()));
        callsNothing = functions.isEmpty();
        property.ifPresent(found -> functions.add(found.name()));
        functions.addAll(also);
    }

    /** A drawn input is spelt as a call of {@code each} on its generator. */
    private static String withoutGenerators(String code) {
        StringBuilder rest = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < code.length(); i++) {
            char c = code.charAt(i);
            boolean opens = c == '(' && (depth > 0 || code.startsWith("each", i - "each".length()));
            if (depth == 0 && !opens) {
                rest.append(c);
            }
            depth += opens ? 1 : c == ')' && depth > 0 ? -1 : 0;
        }
        return rest.toString();
    }

    private static boolean isOwn(Phrase.Call call) {
        return !LIBRARY.matcher(call.owner() + "." + call.name()).matches();
    }

    /** The functions to which the test gives the value; absent when it does not use the value so. */
    Optional<Set<String>> reachedBy(List<String> checks, String written, Value value) {
        boolean holdsAll = value.isIn(plain(new Phrase(written, notation).literals));
        for (String check : checks) {
            Phrase phrase = new Phrase(check, notation);
            List<Phrase.Call> calls = phrase.calls.stream()
                    .filter(call -> isOwn(call) && (!known || functions.contains(call.name())))
                    .toList();
            BitSet given = new BitSet();
            calls.forEach(call -> given.set(call.from(), call.to()));
            List<Literal> arguments =
                    plain(given.stream().mapToObj(phrase.literals::get).toList());
            // A part of the value may be the expected result, be unused, or be passed in another order.
            boolean partly = holdsAll
                    && calls.stream().anyMatch(call -> isOnly(phrase.literals.subList(call.from(), call.to()), value));
            if (!calls.isEmpty() && (partly || value.isIn(arguments))) {
                return Optional.of(calls.stream().map(Phrase.Call::name).collect(Collectors.toSet()));
            }
            if (callsNothing
                    && (known || calls.isEmpty())
                    && (value.isIn(plain(phrase.literals))
                            || (holdsAll && phrase.literals.stream().anyMatch(value::has)))) {
                return Optional.of(Set.of());
            }
        }
        return Optional.empty();
    }

    /** Whether they are of the value, and hold nothing else but what the property itself supplies. */
    private boolean isOnly(List<Literal> literals, Value value) {
        return plain(literals).stream().anyMatch(value::has)
                && literals.stream()
                        .allMatch(each -> !each.isData()
                                || value.has(each)
                                || own.stream().anyMatch(known -> known.isMetBy(each)));
    }

    /** Without those that go into arithmetic which the property does not do. */
    private List<Literal> plain(List<Literal> literals) {
        return literals.stream()
                .filter(each -> each.operator().isEmpty() || text.contains(" " + each.operator() + " "))
                .toList();
    }

    /** For people: where the value must go. */
    String describe() {
        return callsNothing
                ? "what it checks"
                : functions.stream().sorted().limit(6).collect(Collectors.joining(", ", "one of ", ""));
    }
}

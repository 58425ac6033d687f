package dev.fluxpoint.lang.proof;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the statements of a dependently typed language up to needless brackets, inferred types, qualifiers and the
 * order and names of their variables.
 */
public final class Rewording implements Wording {
    private static final Pattern VARIABLE = Pattern.compile("\\$[1-9]\\d*");
    private static final Pattern AUTOMATIC = Pattern.compile("\\p{L}s?[\\d₀-₉']*|init|acc|idx|lo|hi");
    private static final Pattern BINDER =
            Pattern.compile("(?<=^|[)}\\]] )[({](\\p{Ll}[\\w' ]*?)(?: :|[)}](?= [:({\\[]))");
    private static final Formula UNKNOWN = Formula.word("_");

    private final Operators operators;
    private final @Nullable Inference inference;
    private final Names before;
    private final Names after;

    /** @param inference null for a language that binds no variable and coerces no number unasked */
    public Rewording(Operators operators, @Nullable Inference inference, Names before, Names after) {
        this.operators = operators;
        this.inference = inference;
        this.before = before;
        this.after = after;
    }

    @Override
    public boolean keeps(Stated old, Stated now) {
        if (!old.concludes() || (old.isTheorem() && old.plainlyKeptBy(now))) {
            return false;
        }
        Side was = new Side(old, before, Set.of());
        Side is = new Side(
                now,
                after,
                BINDER.matcher(old.text())
                        .results()
                        .flatMap(binder -> Tokens.words(binder.group(1)).stream())
                        .collect(Collectors.toSet()));
        // The arguments of a function come in an order; the variables of a theorem do not.
        boolean free = old.isTheorem() && !old.name().contains("#");
        return new Match(was, is, false).holds() || (free && new Match(was, is, true).holds());
    }

    private static String stem(String word) {
        return word.indexOf('.') > 0 ? word.substring(0, word.indexOf('.')) : word;
    }

    /** One of the two statements. */
    private final class Side {
        final Stated stated;
        final Names names;
        final List<Formula> conclusions;
        final List<Formula> hypotheses = new ArrayList<>();
        final Map<String, Formula> types = new LinkedHashMap<>();

        /** What the statement used to call its parameters. */
        private final Set<String> parameters;

        Side(Stated stated, Names names, Set<String> parameters) {
            this.parameters = parameters;
            this.stated = stated;
            this.names = names;
            conclusions = stated.conclusions().stream()
                    .map(key -> Formula.of(key, operators))
                    .toList();
            for (String key : stated.premises()) {
                Formula premise = Formula.of(key, operators);
                if (premise.is(Formula.TYPED)
                        && VARIABLE.matcher(premise.part(0).head()).matches()) {
                    types.put(premise.part(0).head(), premise.part(1));
                } else {
                    hypotheses.add(premise);
                }
            }
        }

        boolean isVariable(String word) {
            return types.containsKey(word) || isAutomatic(word);
        }

        /** A name that nothing declares is bound where it is first used. A long one may be a library's. */
        boolean isAutomatic(String word) {
            boolean likely =
                    parameters.contains(word) || (AUTOMATIC.matcher(word).matches() && !word.matches("[πℂℍℵω𝓝]"));
            return inference != null && likely && !names.isDeclaredFor(stated, word);
        }

        boolean infers(Formula type) {
            if (inference == null || type.equals(UNKNOWN)) {
                return true;
            }
            Set<String> evident = new HashSet<>();
            Stream.of(conclusions, hypotheses, types.values())
                    .flatMap(Collection::stream)
                    .flatMap(Formula::words)
                    .forEach(evident::add);
            for (String word : List.copyOf(evident)) {
                evident.add(stem(word));
                if (word.matches(".*\\p{L}.*")) {
                    names.declared(word).forEach(other -> evident.addAll(other.noted(Inference.SIGNATURE)));
                }
            }
            return inference.agrees(type.words().toList(), evident);
        }

        /** Writes {@code xs.map f} as {@code List.map f xs}, if the other is a call of that kind. */
        Formula undotted(Formula formula, Formula other) {
            String called = other.is(Formula.APPLIED) ? other.part(0).head() : "";
            List<Formula> parts = new ArrayList<>(formula.is(Formula.APPLIED) ? formula.parts() : List.of(formula));
            Formula function = parts.get(0);
            Formula value = function.is(Formula.FIELD)
                    ? function.part(0)
                    : Formula.word(function.head().replaceFirst("\\.[^.]*$", ""));
            String member = function.is(Formula.FIELD)
                    ? "." + function.part(1).head()
                    : function.head().substring(value.head().length());
            boolean typed =
                    types.containsKey(value.head()) && !types.get(value.head()).equals(UNKNOWN);
            boolean inferred =
                    function.is(Formula.FIELD) || value.head().matches("[$%].*") || isAutomatic(stem(value.head()));
            if (member.isEmpty()
                    || !inferred
                    || !called.matches("\\p{L}.*")
                    || AUTOMATIC.matcher(stem(called)).matches()
                    || !("." + called).endsWith(member)) {
                return formula;
            }
            String qualifier = called.substring(0, Math.max(0, called.length() - member.length()));
            String namespace = typed ? typeOf(value.head()) : qualifier;
            parts.set(0, Formula.word(typed ? namespace + member : called));
            parts.add(value);
            boolean later = parts.subList(1, parts.size() - 1).stream()
                    .anyMatch(
                            part -> !namespace.isEmpty() && typeOf(part.head()).equals(namespace));
            if (later) {
                parts.add(1, parts.remove(parts.size() - 1));
            }
            return new Formula(Formula.APPLIED, parts);
        }

        private String typeOf(String variable) {
            return types.getOrDefault(variable, UNKNOWN).words().findFirst().orElse("");
        }
    }

    /** One attempt, which pairs the variables as it meets them. */
    private final class Match {
        private final Side was;
        private final Side is;
        private final boolean anyOrder;
        private Map<String, String> paired = new LinkedHashMap<>();

        Match(Side was, Side is, boolean anyOrder) {
            this.was = was;
            this.is = is;
            this.anyOrder = anyOrder;
        }

        boolean holds() {
            boolean exact = was.stated.isTheorem()
                    || (was.conclusions.size() == is.conclusions.size()
                            && was.hypotheses.size() == is.hypotheses.size());
            return exact
                    && was.conclusions.stream()
                            .allMatch(old -> is.conclusions.stream().anyMatch(now -> tried(old, now)))
                    && (was.stated.isTheorem()
                            || is.conclusions.stream()
                                    .allMatch(now -> was.conclusions.stream().anyMatch(old -> tried(old, now))))
                    && is.hypotheses.stream()
                            .allMatch(now -> was.hypotheses.stream().anyMatch(old -> tried(old, now)))
                    && typesAgree()
                    && paired.keySet().stream().noneMatch(this::overtakes);
        }

        /** Two variables of one type that change places are operands exchanged, as likely as parameters. */
        private boolean overtakes(String variable) {
            String now = paired.getOrDefault(variable, "");
            return is.types.containsKey(now)
                    && was.types.containsKey(variable)
                    && paired.entrySet().stream()
                            .filter(other -> is.types.containsKey(other.getValue())
                                    && Objects.equals(was.types.get(other.getKey()), was.types.get(variable)))
                            .anyMatch(other -> number(other.getKey()) < number(variable)
                                    && number(other.getValue()) > number(now));
        }

        private static int number(String variable) {
            return Integer.parseInt(variable.substring(1));
        }

        private boolean typesAgree() {
            for (int i = 0; i < paired.size(); i++) {
                String variable = List.copyOf(paired.keySet()).get(i);
                Formula old = was.types.getOrDefault(variable, UNKNOWN);
                Formula now = is.types.getOrDefault(paired.get(variable), UNKNOWN);
                if (!(old.equals(UNKNOWN) ? was.infers(now) : now.equals(UNKNOWN) ? is.infers(old) : alike(old, now))) {
                    return false;
                }
            }
            // A variable that only the other statement has may be of a type without values.
            return is.types.entrySet().stream()
                    .allMatch(type -> paired.containsValue(type.getKey())
                            || type.getValue()
                                    .words()
                                    .findFirst()
                                    .orElse("")
                                    .matches("_|Type|Sort|Nat|Int|Bool|List|Array|Option|nat|Z|bool|list|option"));
        }

        private boolean tried(Formula old, Formula now) {
            Map<String, String> earlier = new LinkedHashMap<>(paired);
            boolean alike = alike(old, now);
            paired = alike ? paired : earlier;
            return alike;
        }

        private boolean alike(Formula old, Formula now) {
            if (old.is(Formula.TYPED) != now.is(Formula.TYPED)) {
                return old.is(Formula.TYPED)
                        ? alike(old.part(0), now) && is.infers(old.part(1))
                        : alike(old, now.part(0)) && was.infers(now.part(1));
            }
            if (old.parts().isEmpty() && now.parts().isEmpty()) {
                return sameWord(old.head(), now.head());
            }
            return inference == null
                    ? sameParts(old, now)
                    : sameParts(was.undotted(old.like(now), now), is.undotted(now.like(old), old));
        }

        private boolean sameParts(Formula old, Formula now) {
            boolean alike =
                    old.is(now.head()) && old.parts().size() == now.parts().size();
            for (int i = 0; alike && i < old.parts().size(); i++) {
                alike = alike(old.part(i), now.part(i));
            }
            return alike;
        }

        private boolean sameWord(String old, String now) {
            String first = stem(old);
            String second = stem(now);
            if (was.isVariable(first) && is.isVariable(second)) {
                boolean placed = anyOrder || first.equals(second) || was.isAutomatic(first) || is.isAutomatic(second);
                if (placed && !paired.containsValue(second)) {
                    paired.putIfAbsent(first, second);
                }
                return second.equals(paired.get(first))
                        && old.substring(first.length()).equals(now.substring(second.length()));
            }
            return old.equals(now)
                    ? !was.isVariable(first) && !is.isVariable(second)
                    : before.abbreviates(was.stated, old, now) || after.abbreviates(is.stated, now, old);
        }
    }
}

package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.evidence.cex.pin.Literal.Kind;
import dev.fluxpoint.evidence.cex.read.Log;
import dev.fluxpoint.evidence.cex.read.Sample;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A recorded counterexample, as the literals that a test must hold. */
record Value(List<Literal> literals) {
    /** Each way in which the row's value may be written. Kani's {@code playback} takes its bytes, and nothing else does. */
    static List<Value> of(Row row, Notation notation, boolean playback) {
        if (row.tool().equals("jqwik")) {
            return Stream.of(true, false)
                    .map(whole -> sample(row, whole))
                    .distinct()
                    .toList();
        }
        String text = switch (row.tool()) {
            case "kani" -> playback ? row.text("containmentAlt") : row.value();
            case "fastcheck" -> row.value().replaceFirst("(?s)^\\[(.*)]$", "$1");
            case "dafny" -> row.value().replaceAll("\\|[^|,]*\\| == \\d+", "");
            default -> row.value();
        };
        // The containment has lost any runs of spaces within strings.
        String exact =
                row.tool().equals("aiken") && Log.tidy(row.text("input")).equals(text) ? row.text("input") : text;
        return Stream.of(exact, row.tool().equals("tlc") ? row.text("containmentAlt") : "")
                .filter(spelling -> !spelling.isEmpty())
                .map(spelling -> essential(new Phrase(spelling, notation).literals))
                .toList();
    }

    /** Constructors and empty collections count only where there is no data: an opaque type is built otherwise. */
    private static Value essential(List<Literal> literals) {
        return Stream.<Predicate<Literal>>of(Literal::isData, each -> each.kind() == Kind.EMPTY, each -> true)
                .map(wanted -> new Value(literals.stream().filter(wanted).toList()))
                .filter(value -> !value.literals.isEmpty())
                .findFirst()
                .orElse(new Value(List.of()));
    }

    private static Value sample(Row row, boolean whole) {
        List<Literal> literals = new ArrayList<>();
        List<String> arguments = row.texts("arguments");
        for (String argument : !String.join(", ", arguments).equals(row.value())
                ? Sample.of("(" + row.value() + ")").items().stream()
                        .map(Sample::toString)
                        .toList()
                : arguments) {
            add(Sample.of(argument), 0, false, whole, literals);
        }
        return essential(literals);
    }

    /** Unless {@code whole}, what an unknown type printed, such as a date, is taken as the numbers in it. */
    private static void add(Sample sample, int among, boolean printed, boolean whole, List<Literal> literals) {
        Sample key = sample.field();
        if (key != null && !printed) {
            add(key, 0, false, whole, literals);
        }
        String text = sample.content().replaceFirst("^'(.*)'$", "$1");
        if (!sample.open().isEmpty()) {
            boolean own = !text.isEmpty() && !text.endsWith("] ") && !text.equals("Optional");
            boolean list = !own && sample.open().equals("[") && !text.equals("Optional");
            if (sample.items().isEmpty() || sample.toString().endsWith("Optional[null]")) {
                literals.add(Literal.of(own ? Kind.MAKER : Kind.EMPTY, own ? text.strip() : ""));
            } else {
                sample.items()
                        .forEach(item -> add(item, list ? sample.items().size() : 0, printed || own, whole, literals));
            }
        } else if (sample.isString()) {
            literals.add(Literal.of(Kind.TEXT, sample.content()).placed("", among, false));
        } else if (!printed && text.length() > 1 && text.matches(Phrase.DECIMAL)) {
            literals.add(Literal.number(text).placed("", among, false));
        } else if (text.matches("(\\w+\\.)+[A-Z][\\w$]*|Optional\\.empty")) {
            literals.add(
                    text.endsWith("empty")
                            ? Literal.of(Kind.EMPTY, "")
                            : Literal.of(Kind.MAKER, text.replaceFirst(".*[.$]", "")));
        } else if (whole || text.length() < 2 || text.matches("\\w+|" + Phrase.DECIMAL)) {
            literals.add(Literal.of(Kind.WORD, text).placed("", among, false));
        } else {
            Pattern.compile("(?<!\\d)-?\\d+(\\.\\d+)?")
                    .matcher(text)
                    .results()
                    .forEach(part -> literals.add(Literal.number(part.group())));
        }
    }

    /** Whether they hold all of it: in its order, or under its labels in any. */
    boolean isIn(List<Literal> found) {
        Set<String> labels = literals.stream()
                .map(Literal::label)
                .filter(label -> !label.isEmpty())
                .collect(Collectors.toSet());
        Iterator<Literal> rest = found.iterator();
        boolean ordered = true;
        for (Literal wanted : literals) {
            boolean met = false;
            while (!met && rest.hasNext()) {
                Literal next = rest.next();
                met = wanted.fits(next)
                        && (wanted.label().isEmpty()
                                || next.label().equals(wanted.label())
                                || !labels.contains(next.label()));
            }
            ordered &= met;
        }
        return ordered || (!labels.isEmpty() && isUnderLabels(found));
    }

    private boolean isUnderLabels(List<Literal> found) {
        Map<String, List<Literal>> left =
                found.stream().collect(Collectors.groupingBy(Literal::label, Collectors.toCollection(ArrayList::new)));
        for (Literal wanted : literals) {
            List<Literal> candidates = left.getOrDefault(wanted.label(), new ArrayList<>());
            int index = IntStream.range(0, candidates.size())
                    .filter(i -> wanted.fits(candidates.get(i)))
                    .findFirst()
                    .orElse(-1);
            if (index < 0) {
                return false;
            }
            candidates.subList(wanted.free() ? index : 0, index + 1).clear();
        }
        return true;
    }

    boolean has(Literal found) {
        return literals.stream().anyMatch(wanted -> wanted.fits(found));
    }
}

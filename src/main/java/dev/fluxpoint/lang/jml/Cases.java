package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The cases of a method's specification, each as a contract of its own. */
final class Cases {
    /** Nested cases multiply; beyond this many, the rest are read as part of the last. */
    private static final int MOST = 256;

    private static final Set<String> FRAMES = Tokens.words("assignable accessible signals_only callable");
    private static final Set<String> NOTHING = Tokens.words("\\nothing \\strictly_nothing");
    private static final Set<String> EVERYTHING = Tokens.words("\\everything \\not_specified");

    private Cases() {}

    /** Each case with the clauses that stand around it. */
    static List<List<Line>> of(List<Line> lines) {
        List<List<Line>> cases = new ArrayList<>();
        Deque<List<Line>> around = new ArrayDeque<>(List.of(List.of()));
        List<Line> current = new ArrayList<>();
        boolean fresh = false;
        for (Line line : lines) {
            if (!Keywords.SEPARATORS.contains(line.keyword()) || cases.size() >= MOST) {
                current.add(line);
                fresh = true;
            } else if (line.is("{|")) {
                around.push(List.copyOf(current));
            } else {
                if (fresh) {
                    cases.add(current);
                }
                if (line.is("|}") && around.size() > 1) {
                    around.pop();
                }
                current = new ArrayList<>(around.element());
                fresh = false;
            }
        }
        if (fresh) {
            cases.add(current);
        }
        return cases;
    }

    static String text(List<Line> lines) {
        return lines.stream().map(Line::text).collect(Collectors.joining(" "));
    }

    /** What the case takes for granted. It also binds the case's own variables. */
    static List<Clause> premises(List<Line> lines, Spelling spelling) {
        List<Clause> premises = new ArrayList<>();
        for (Line line : lines) {
            List<Token> formula = line.formula();
            int sign = Tokens.find(formula, 0, "=");
            if (line.is("requires") || line.is("recommends")) {
                premises.addAll(spelling.conjuncts(formula));
            } else if (line.is("diverges") && !Tokens.key(formula).equals("false")) {
                premises.add(Clause.of("diverges: " + spelling.key(formula)));
            } else if (line.is("old") && sign < formula.size()) {
                String value = spelling.key(Tokens.from(formula, sign + 1));
                spelling.names().bindAs(Tokens.at(formula, sign - 1), "\\old ( " + value + " )");
            } else if (line.is("forall") && !formula.isEmpty()) {
                String type = Tokens.key(formula.subList(0, formula.size() - 1));
                premises.add(Clause.of(spelling.names().bind(Tokens.at(formula, formula.size() - 1)) + " : " + type));
            }
        }
        return premises.stream().map(Defaults::asModifier).toList();
    }

    static List<Clause> conclusions(List<Line> lines, Spelling spelling) {
        List<Clause> conclusions = new ArrayList<>();
        Map<String, List<Line>> frames = new TreeMap<>();
        for (Line line : lines) {
            if (line.is("ensures")) {
                conclusions.addAll(spelling.conjuncts(line.formula()));
            } else if (line.is("normal_behavior")) {
                conclusions.add(nothing("signals_only", line.text()));
            } else if (line.is("exceptional_behavior")) {
                conclusions.add(new Clause("false", line.text()));
            } else if (line.is("signals")) {
                conclusions.addAll(signals(line, spelling));
            } else if (line.is("determines")) {
                conclusions.add(new Clause("determines: " + spelling.key(line.formula()), line.text()));
            } else if (FRAMES.contains(line.keyword())) {
                frames.computeIfAbsent(line.keyword(), keyword -> new ArrayList<>())
                        .add(line);
            }
        }
        frames.forEach((keyword, clauses) -> {
            List<String> allowed = clauses.stream()
                    .flatMap(line -> Tokens.split(line.formula(), ",", Set.of()).stream())
                    .map(spelling::key)
                    .filter(key -> !NOTHING.contains(key))
                    .toList();
            if (allowed.stream().noneMatch(EVERYTHING::contains)) {
                conclusions.add(new Clause(Contract.only(keyword, allowed), text(clauses)));
            }
        });
        conclusions.removeIf(clause -> clause.key().equals("true"));
        return conclusions;
    }

    static Clause nothing(String frame, String text) {
        return new Clause(Contract.only(frame, List.of()), text);
    }

    private static List<Clause> signals(Line line, Spelling spelling) {
        List<Token> thrown = Words.inside(line.formula(), 0);
        int last = thrown.size() - 1;
        boolean named = last > 0 && thrown.get(last - 1).isName();
        if (named) {
            spelling.names().bindAs(thrown.get(last).text(), "$e");
        }
        String type = Tokens.at(thrown, named ? last - 1 : last);
        return spelling.conjuncts(Tokens.from(line.formula(), Words.after(line.formula(), 0))).stream()
                .filter(clause -> !clause.key().equals("true"))
                .map(clause -> clause.key().equals("false") && type.equals("Exception")
                        ? nothing("signals_only", line.text())
                        : new Clause("signals " + type + " : " + clause.key(), line.text()))
                .toList();
    }
}

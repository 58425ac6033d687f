package dev.fluxpoint.lang.sense;

import java.util.List;
import java.util.stream.Stream;

/** A clause as a tree, with one head for each connective and comparison, whatever the language. */
record Term(String head, List<Term> parts) {
    static final String AND = " and";
    static final String OR = " or";
    static final String NOT = " not";
    static final String IMPLIES = " implies";
    static final String EQUAL = " equal";
    static final String EQUIVALENT = " equivalent";
    static final String LESS = " less";
    static final String AT_MOST = " at most";
    static final String TYPED = " typed";
    /** The quantifier with its variables, and then the body. */
    static final String QUANTIFIED = " quantified";
    /** Words and terms in a row, of which nothing more is known. */
    static final String ROW = " row";

    static Term of(String head, Term... parts) {
        return new Term(head, List.of(parts));
    }

    boolean is(String wanted) {
        return head.equals(wanted);
    }

    boolean isNumber() {
        return head.matches("0|[1-9]\\d{0,99}");
    }

    Term left() {
        return parts.get(0);
    }

    Term right() {
        return parts.get(1);
    }

    Stream<Term> conjuncts() {
        return is(AND) ? parts.stream().flatMap(Term::conjuncts) : Stream.of(this);
    }

    Stream<String> words() {
        return parts.isEmpty() ? Stream.of(head) : parts.stream().flatMap(Term::words);
    }
}

package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.claim.Table;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Parser;
import dev.fluxpoint.lang.java.code.Printer;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fits {@link Code} to the notation of recorded Java, and back. */
final class Notation {
    /** Runs a statement for its value. */
    static final String VALUE_OF = "$do";

    private static final Set<String> RESERVED = Table.words(
            "if else for while try switch case break continue return throw assert new instanceof true false null");
    private static final String UNSAFE = "(){}[],.+-*/%&|^<>=!~?:\"'\\`";
    private static final Pattern ESCAPE = Pattern.compile("`|\\\\(\\p{XDigit}{2})");

    private Notation() {}

    static List<Fact> write(List<Term> statements) {
        return Printer.facts(statements(statements, 0));
    }

    static List<Term> read(List<Fact> code) {
        return Parser.statements(code).stream()
                .map(statement -> statement.rewrite(Notation::restored))
                .toList();
    }

    private static List<Term> statements(List<Term> written, int outerLine) {
        List<Term> flat = new ArrayList<>();
        for (Term statement : written) {
            int line = statement.line() > 0 ? statement.line() : outerLine;
            if (statement.is(Op.BLOCK)) {
                flat.addAll(statements(statement.parts(), line));
            } else {
                flat.add(fitted(statement, line).at(line));
            }
        }
        return flat;
    }

    private static Term fitted(Term term, int line) {
        if (term.is(Op.BLOCK)) {
            return Code.block(statements(term.parts(), line));
        }
        boolean holdsBlocks = term.is(Op.LAMBDA) || (term.is(Op.FORM) && !isBare(term));
        List<Term> parts = new ArrayList<>();
        for (Term part : term.parts()) {
            boolean fits = part.is(Op.BLOCK)
                    ? holdsBlocks
                    : !part.is(Op.LET) && (!part.is(Op.FORM) || term.is(Op.FORM, "try"));
            parts.add(fitted(fits ? part : Term.call(VALUE_OF, Code.lambda(List.of(), List.of(part))), line));
        }
        if (term.is(Op.INDEX)) {
            return Code.index(parts.get(0), parts.get(1));
        }
        return Term.of(term.op(), hasName(term) ? escaped(term.name()) : term.name(), parts);
    }

    private static boolean isBare(Term form) {
        return Names.fits(form.name(), "return|throw|assert");
    }

    private static boolean hasName(Term term) {
        return switch (term.op()) {
            case NAME, FIELD, CALL, METHOD, NEW, LET, REFERENCE -> true;
            default -> false;
        };
    }

    private static String escaped(String name) {
        boolean guarded = name.isEmpty() || RESERVED.contains(name) || Character.isDigit(name.charAt(0));
        StringBuilder out = new StringBuilder(guarded ? "`" : "");
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c <= ' ' || UNSAFE.indexOf(c) >= 0) {
                out.append('\\').append(HexFormat.of().toHexDigits((byte) c));
            } else {
                out.append(c);
            }
        }
        return out.toString();
    }

    private static Term restored(Term term) {
        String name = term.is(Op.ARRAY) ? "" : term.name();
        if (hasName(term) && (name.indexOf('`') >= 0 || name.indexOf('\\') >= 0)) {
            name = ESCAPE.matcher(name)
                    .replaceAll(found -> found.group(1) == null
                            ? ""
                            : Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(found.group(1)))));
        }
        return name.equals(term.name())
                ? term
                : Term.of(term.op(), name, term.parts()).at(term.line());
    }
}

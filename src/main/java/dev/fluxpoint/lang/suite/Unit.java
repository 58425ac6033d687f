package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Printer;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The facts of one file, as {@link Outline} wrote them. */
public record Unit(String path, List<Fact> facts) {
    public boolean hasCode() {
        return facts.stream().anyMatch(fact -> fact.kind().equals(Printer.CODE));
    }

    public List<Fact> facts(String kind) {
        return facts.stream().filter(fact -> fact.kind().equals(kind)).toList();
    }

    public List<Term> code() {
        try {
            return Notation.read(facts(Printer.CODE));
        } catch (CannotCheck e) {
            throw new CannotCheck(path + ": " + e.getMessage() + ". Restore its baseline from version control.", e);
        }
    }

    /** The names that its test code declares at the top. */
    public Set<String> names() {
        return code().stream()
                .filter(statement -> statement.is(Op.LET))
                .map(Term::name)
                .collect(Collectors.toSet());
    }

    /** The file's name up to its first dot. */
    public String stem() {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.indexOf('.', 1) < 0 ? name : name.substring(0, name.indexOf('.', 1));
    }
}

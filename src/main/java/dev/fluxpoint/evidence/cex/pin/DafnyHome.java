package dev.fluxpoint.evidence.cex.pin;

import dev.fluxpoint.evidence.cex.ledger.Row;
import dev.fluxpoint.lang.dafny.DafnyCallables;
import dev.fluxpoint.ratchet.Site;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A Dafny pin is a method or a lemma that the verifier checks. */
record DafnyHome(Workspace files) implements Home {
    @Override
    public Notation notation() {
        return Notation.DAFNY;
    }

    @Override
    public boolean holds(String path) {
        return path.endsWith(".dfy");
    }

    @Override
    public List<Specimen> tests(String path, Predicate<String> named, Row row) {
        return DafnyCallables.named(files.source(path), named).stream()
                .map(found -> new Specimen(
                        new Site(path, found.line(), found.name()),
                        found.name(),
                        DafnyCallables.isLeftOut(files, path) ? "the project file leaves its file out" : found.off(),
                        found.checks(),
                        found.written()))
                .toList();
    }

    /** The declaration is itself the code under test, beside whatever its contract calls. */
    @Override
    public Optional<Specimen> property(Row row) {
        return files.filesLike(row.module())
                .flatMap(path -> tests(path, row.title()::equals, row).stream())
                .findFirst()
                .map(found -> new Specimen(
                        found.site(),
                        found.name(),
                        "",
                        Stream.concat(Stream.of(found.name() + "()"), found.checks().stream())
                                .toList(),
                        ""));
    }

    @Override
    public String outline(Row row) {
        return "method {:test} " + row.id() + "() { /* call " + row.title() + " with " + row.value()
                + ", and expect the right result */ }";
    }
}

package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.build.Paths;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Dialect;
import dev.fluxpoint.lang.suite.Run;
import dev.fluxpoint.lang.suite.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What Kotlin's test libraries mean, and how its packages are found. */
final class Libraries implements Dialect {
    private static final Map<String, String> PARENTS = Map.of(
            "NumberFormatException", "IllegalArgumentException",
            "FileNotFoundException", "IOException",
            "EOFException", "IOException",
            "ArrayIndexOutOfBoundsException", "IndexOutOfBoundsException");

    private final Revision revision;
    private @Nullable Map<String, List<String>> byFolderName;

    Libraries(Revision revision) {
        this.revision = revision;
    }

    @Override
    public @Nullable Term apply(Term written, Run run) {
        // Static methods of the assertion classes mean the same however they are imported.
        boolean qualified = written.is(Op.METHOD)
                && Names.fits(
                        written.part(0).name(),
                        "Assert|Assertions|Assumptions|Assume|Mockito|MatcherAssert|Truth|SoftAssertions|ArgumentMatchers")
                && !written.part(0).is(Op.NEW);
        Term use = qualified ? Term.of(Op.CALL, written.name(), written.arguments()) : written;
        Term meaning = Annotations.apply(use, run);
        meaning = meaning != null ? meaning : Specs.apply(use, run);
        meaning = meaning != null ? meaning : Asserts.apply(use, run);
        meaning = meaning != null ? meaning : Fluent.apply(use, run);
        meaning = meaning != null ? meaning : Shoulds.apply(use, run);
        meaning = meaning != null ? meaning : Mocks.apply(use, run);
        return meaning != null ? meaning : Library.apply(use, run);
    }

    @Override
    public Term unbound(String name, Run run) {
        Term receiver = run.lookup(Code.RECEIVER);
        boolean member = !receiver.is(Op.NAME, Code.RECEIVER) && !Names.isCapitalized(name) && !name.equals("void");
        return member ? Library.property(receiver, name) : Term.name(name);
    }

    /** The test files in the file's own folder if the package may be its own, and in any folder named as the package. */
    @Override
    public List<String> resolve(String from, String module) {
        String name = module.replaceFirst("(\\.[A-Z]\\w*)+$", "");
        Set<String> found = new TreeSet<>();
        String path = name.replace('.', '/');
        for (String file : files().getOrDefault(Names.simple(name), List.of())) {
            String folder = Paths.folder(file);
            if (folder.endsWith(path) || path.endsWith(folder.replaceFirst(".*/kotlin/", ""))) {
                found.add(file);
            }
        }
        String own = Code.imports(Code.ALL, name, Code.ALL).text();
        if (revision.facts(Kotlin.ID, from).stream()
                .filter(fact -> fact.text().startsWith("$import"))
                .limit(1)
                .anyMatch(fact -> fact.text().equals(own))) {
            files().getOrDefault(Paths.name(Paths.folder(from)), List.of()).stream()
                    .filter(file -> Paths.folder(file).equals(Paths.folder(from)))
                    .forEach(found::add);
        }
        return List.copyOf(found);
    }

    private Map<String, List<String>> files() {
        if (byFolderName == null) {
            byFolderName = revision.paths(Kotlin.ID).stream()
                    .filter(Kotlin::inTestSources)
                    .collect(Collectors.groupingBy(path -> Paths.name(Paths.folder(path))));
        }
        return byFolderName;
    }

    @Override
    public Term imported(String local, String module, String member) {
        String owner = Names.simple(module);
        boolean constant = Names.isCapitalized(owner) && Names.isConstant(member);
        return constant ? Code.field(Term.name(owner), member) : Term.name(member);
    }

    @Override
    public boolean passesImportsOn() {
        return false;
    }

    @Override
    public Set<String> handles(Unit unit) {
        return unit.names();
    }

    @Override
    public boolean isUnfinished(Term value) {
        return Fluent.isUnfinished(value) || Mocks.isUnfinished(value);
    }

    @Override
    public boolean catchesFailures(String type) {
        return Names.fits(type, "Throwable|Error|AssertionError|AssertionFailedError|ComparisonFailure");
    }

    @Override
    public List<String> supertypes(String type) {
        List<String> all = new ArrayList<>(List.of(type, PARENTS.getOrDefault(type, type)));
        if (type.endsWith("Exception") && !type.equals("Exception")) {
            all.addAll(List.of("RuntimeException", "Exception"));
        }
        return all.stream().distinct().toList();
    }

    @Override
    public @Nullable String obstacle(String path, List<String> titles, Set<String> tags) {
        return Names.fits(path, "(.*/)?src/main/.*") ? "the file is among the production sources" : null;
    }
}

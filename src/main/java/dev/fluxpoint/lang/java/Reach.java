package dev.fluxpoint.lang.java;

import dev.fluxpoint.lang.data.TestData;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.model.Layout;
import dev.fluxpoint.lang.java.model.Member;
import dev.fluxpoint.lang.java.model.Program;
import dev.fluxpoint.lang.java.model.Type;
import dev.fluxpoint.lang.java.model.Unit;
import dev.fluxpoint.lang.java.run.Discovery;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The tests that a change can affect. An edit inside a test of a concrete class needs no search.
 *
 * @param paths the files that hold them
 * @param untouched the members of those files that it certainly does not affect, on either side
 */
record Reach(Set<String> paths, Set<Member> untouched) {
    /** Something that other files name: a type in its package, or a table, which has none. */
    private record Target(String name, @Nullable String packageName) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Target target
                    && name.equals(target.name)
                    && Objects.equals(packageName, target.packageName);
        }

        @Override
        public int hashCode() {
            return Objects.hash(name, packageName);
        }
    }

    static Reach of(Program old, Program now, List<String> edited, Set<String> changed) {
        Set<String> reached = new TreeSet<>(edited);
        Set<Target> targets = new HashSet<>();
        changed.stream()
                .filter(TestData::isTable)
                .forEach(path -> targets.add(new Target(Layout.fileName(path), null)));
        for (String path : edited) {
            Unit was = old.unit(path);
            Unit is = now.unit(path);
            if ((was.isTestCode() || is.isTestCode()) && (sharesOtherwise(was, old, is, now) || rebinds(was, is))) {
                addTypes(was, targets);
                addTypes(is, targets);
            }
        }
        if (targets.isEmpty()) {
            Set<Member> untouched = new HashSet<>();
            edited.forEach(path -> addUntouched(old.unit(path), now.unit(path), untouched));
            return new Reach(reached, untouched);
        }
        boolean fromMain = edited.stream()
                .anyMatch(path -> Layout.isMainSource(path) && now.unit(path).isTestCode());
        Set<Target> asked = new HashSet<>();
        while (!targets.isEmpty()) {
            asked.addAll(targets);
            Map<String, List<Target>> wanted = targets.stream().collect(Collectors.groupingBy(Target::name));
            targets.clear();
            // A file that is not edited says the same on both sides, so one side is searched.
            Set<String> found = new TreeSet<>(now.revision().mentioning(Kinds.JAVA, wanted.keySet()));
            found.removeIf(path -> reached.contains(path) || (Layout.isMainSource(path) && !fromMain));
            now.revision().prefetch(Kinds.JAVA, found);
            for (String path : found) {
                Unit unit = now.unit(path);
                if (unit.isTestCode() && refers(unit, wanted)) {
                    reached.add(path);
                    if (unit.types().stream().anyMatch(Reach::servesOthers)) {
                        addTypes(unit, targets);
                    }
                }
            }
            targets.removeAll(asked);
        }
        return new Reach(reached, Set.of());
    }

    /** Only tests and imports differ, so a member is affected only if it differs, or names something that does. */
    private static void addUntouched(Unit was, Unit is, Set<Member> untouched) {
        if (!is.isTestCode()) {
            return;
        }
        Pairing<Member> members = new Pairing<>(membersOf(was), membersOf(is))
                .by(member -> member.site().subject() + text(List.of(member.fact())));
        Set<String> dirty = new HashSet<>();
        new Pairing<>(imports(was), imports(is))
                .by(name -> name)
                .unpaired()
                .forEach(name -> dirty.add(Names.simple(name)));
        members.unpaired().forEach(member -> dirty.add(member.name()));
        List<Member> same = new ArrayList<>();
        for (Pairing.Pair<Member> pair : members.pairs()) {
            Set<String> words = words(text(pair.after().fact().parts()));
            if (words.stream().noneMatch(dirty::contains)) {
                same.addAll(List.of(pair.before(), pair.after()));
            } else if (!Discovery.isTest(pair.after())) {
                return;
            }
        }
        boolean inHeader = is.types().stream()
                .anyMatch(type -> words(type.supertypes() + text(type.fact().parts(Kinds.ANNOTATION))).stream()
                        .anyMatch(dirty::contains));
        untouched.addAll(inHeader || dirty.contains("*") ? List.of() : same);
    }

    private static List<Member> membersOf(Unit unit) {
        return unit.types().stream().flatMap(type -> type.members().stream()).toList();
    }

    private static void addTypes(Unit unit, Set<Target> targets) {
        unit.types().stream()
                .filter(type -> type.outer() == null)
                .forEach(type -> targets.add(new Target(type.name(), unit.packageName())));
    }

    /** The search finds parts of words, and namesakes in other packages. */
    private static boolean refers(Unit unit, Map<String, List<Target>> wanted) {
        String text = text(unit.facts());
        Set<String> words = words(text);
        return wanted.values().stream()
                .flatMap(List::stream)
                .anyMatch(target -> target.packageName == null
                        ? text.contains(target.name)
                        : words.contains(target.name)
                                && (unit.packageName().equals(target.packageName)
                                        || unit.wildcards().contains(target.packageName)
                                        || text.contains(target.packageName + "." + target.name)));
    }

    private static String text(List<Fact> facts) {
        StringBuilder text = new StringBuilder();
        for (Fact fact : facts) {
            text.append(fact.text()).append('\n').append(text(fact.parts()));
        }
        return text.toString();
    }

    private static Set<String> words(String text) {
        Set<String> words = new HashSet<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || !Character.isJavaIdentifierPart(text.charAt(i))) {
                words.add(text.substring(start, i));
                start = i + 1;
            }
        }
        return words;
    }

    /** Other files are read, to learn what the annotations mean, only when that may spare a search. */
    private static boolean sharesOtherwise(Unit was, Program old, Unit is, Program now) {
        return !Fact.same(shared(was, Discovery::isTest), shared(is, Discovery::isTest))
                && !Fact.same(
                        shared(was, member -> Discovery.isTest(member, old)),
                        shared(is, member -> Discovery.isTest(member, now)));
    }

    /** What other files can depend on: everything but the tests of concrete classes. */
    private static List<Fact> shared(Unit unit, Predicate<Member> isTest) {
        List<Fact> facts = new ArrayList<>();
        for (Type type : unit.types()) {
            facts.add(new Fact(Kinds.TYPE, type.fact().text() + unit.packageName(), 0));
            facts.addAll(type.fact().parts(Kinds.EXTENDS));
            facts.addAll(type.fact().parts(Kinds.ANNOTATION));
            type.members().stream()
                    .filter(member -> type.isAbstract() || !isTest.test(member))
                    .forEach(member -> facts.add(member.fact()));
        }
        return facts;
    }

    /** Whether an import now gives a name another meaning. */
    private static boolean rebinds(Unit was, Unit is) {
        Set<String> gone = imports(was);
        Set<String> added = imports(is);
        gone.removeAll(imports(is));
        added.removeAll(imports(was));
        return gone.stream()
                .map(Names::simple)
                .anyMatch(name -> added.stream().anyMatch(other -> name.equals("*") || other.endsWith("." + name)));
    }

    private static Set<String> imports(Unit unit) {
        return new TreeSet<>(unit.facts().stream()
                .filter(fact -> fact.kind().equals(Kinds.IMPORT))
                .map(Fact::text)
                .toList());
    }

    private static boolean servesOthers(Type type) {
        if (type.outer() != null) {
            return false;
        }
        List<Member> methods = type.methods();
        return type.isAbstract()
                || (methods.stream().noneMatch(Discovery::isTest)
                        && type.nested().stream().noneMatch(Type::isInner))
                || methods.stream()
                        .anyMatch(method -> method.is("static")
                                && method.is("public")
                                && method.annotations().isEmpty());
    }
}

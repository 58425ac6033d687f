package dev.fluxpoint.lang.java.model;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.java.code.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The Java files of one revision. Names are resolved as javac would, and a file is read only when a name needs it. */
public final class Program {
    private static final int META_DEPTH = 5;

    private final Revision revision;
    private final Map<String, Unit> units = new HashMap<>();
    private final Map<String, List<String>> pathsByFileName = new HashMap<>();
    private final IdentityHashMap<Type, List<Type>> lineages = new IdentityHashMap<>();
    private final IdentityHashMap<Type, Map<String, Optional<Type>>> resolved = new IdentityHashMap<>();

    public Program(Revision revision) {
        this.revision = revision;
    }

    public Revision revision() {
        return revision;
    }

    /** An absent file reads as an empty one. */
    public Unit unit(String path) {
        return units.computeIfAbsent(path, k -> new Unit(path, revision.facts(Kinds.JAVA, path)));
    }

    /** The type in this repository that a name written in {@code scope} means. */
    public @Nullable Type type(String name, Type scope) {
        return remembered(name, scope, true);
    }

    /** The same, but only for test code, and without reading main sources. */
    public @Nullable Type testType(String name, Type scope) {
        Type type = remembered(name, scope, Layout.isMainSource(scope.unit().path()));
        return type != null && type.unit().isTestCode() ? type : null;
    }

    /** The type, then its supertypes in this repository, nearest first. */
    public List<Type> lineage(Type type) {
        List<Type> lineage = lineages.get(type);
        if (lineage != null) {
            return lineage;
        }
        // Entered before it is filled, so that a cycle of supertypes ends.
        List<Type> found = new ArrayList<>(List.of(type));
        lineages.put(type, found);
        for (String name : type.supertypes()) {
            Type parent = resolve(name, type, type.outer(), true);
            for (Type ancestor : parent == null ? List.<Type>of() : List.copyOf(lineage(parent))) {
                if (!found.contains(ancestor)) {
                    found.add(ancestor);
                }
            }
        }
        return found;
    }

    /** The simple names of all the supertypes that are written in this repository. */
    public List<String> ancestry(Type type) {
        return lineage(type).stream()
                .flatMap(ancestor -> ancestor.supertypes().stream())
                .map(Names::simple)
                .toList();
    }

    /** The members of that name, inherited ones after those that may override them. */
    public List<Member> members(Type type, String name) {
        List<Member> members = new ArrayList<>();
        lineage(type).forEach(ancestor -> members.addAll(ancestor.members(name)));
        return members;
    }

    /** The annotations, and those that the repository's own annotation types carry. */
    public List<Annotation> expanded(List<Annotation> annotations) {
        List<Annotation> all = new ArrayList<>();
        annotations.forEach(annotation -> expand(annotation, all, 0));
        return all;
    }

    private void expand(Annotation annotation, List<Annotation> all, int depth) {
        Type declared = type(annotation.type(), annotation.scope());
        if (declared == null || !declared.unit().isTestCode() || Libraries.isTesting(declared.qualifiedName())) {
            all.add(annotation);
        } else if (depth < META_DEPTH) {
            declared.annotations().forEach(meta -> expand(meta.carriedBy(annotation), all, depth + 1));
        }
    }

    private @Nullable Type remembered(String name, Type scope, boolean mainToo) {
        Map<String, Optional<Type>> known = resolved.computeIfAbsent(scope, k -> new HashMap<>());
        String key = mainToo + name;
        Optional<Type> type = known.get(key);
        if (type == null) {
            type = Optional.ofNullable(resolve(name, scope, scope, mainToo));
            known.put(key, type);
        }
        return type.orElse(null);
    }

    private @Nullable Type resolve(String name, Type from, @Nullable Type scope, boolean mainToo) {
        List<String> parts = List.of(name.split("\\.", -1));
        Type first = simple(parts.get(0), from.unit(), scope, mainToo);
        return first == null ? qualified(name, from.unit(), mainToo) : descend(first, parts.subList(1, parts.size()));
    }

    private @Nullable Type simple(String name, Unit unit, @Nullable Type scope, boolean mainToo) {
        for (Type enclosing = scope; enclosing != null; enclosing = enclosing.outer()) {
            Type member = descend(enclosing, List.of(name));
            if (member != null) {
                return member;
            }
        }
        for (Type type : unit.types()) {
            if (type.outer() == null && type.name().equals(name)) {
                return type;
            }
        }
        String imported = unit.imported(name);
        if (imported != null) {
            return qualified(imported, unit, mainToo);
        }
        Type found = qualified(unit.packageName().isEmpty() ? name : unit.packageName() + "." + name, unit, mainToo);
        for (int i = 0; found == null && i < unit.wildcards().size(); i++) {
            found = qualified(unit.wildcards().get(i) + "." + name, unit, mainToo);
        }
        return found;
    }

    private @Nullable Type descend(Type outer, List<String> names) {
        if (names.isEmpty()) {
            return outer;
        }
        for (Type ancestor : List.copyOf(lineage(outer))) {
            Type nested = ancestor.nested(names.get(0));
            if (nested != null) {
                return descend(nested, names.subList(1, names.size()));
            }
        }
        return null;
    }

    private @Nullable Type qualified(String name, Unit from, boolean mainToo) {
        List<String> parts = List.of(name.split("\\.", -1));
        for (int top = 0; top < parts.size(); top++) {
            String topName = String.join(".", parts.subList(0, top + 1));
            for (String path : candidates(topName, from, mainToo)) {
                for (Type type : unit(path).types()) {
                    if (type.qualifiedName().equals(topName)) {
                        return descend(type, parts.subList(top + 1, parts.size()));
                    }
                }
            }
        }
        return null;
    }

    /** The files that may declare a top-level type, those nearest to the referring file first. */
    private List<String> candidates(String name, Unit from, boolean mainToo) {
        List<String> paths =
                pathsByFileName.computeIfAbsent(Names.simple(name) + ".java", file -> revision.named(Kinds.JAVA, file));
        if (paths.isEmpty()) {
            return List.of();
        }
        String ending = "/" + name.replace('.', '/') + ".java";
        String sibling = from.path().substring(0, from.path().lastIndexOf('/') + 1) + Names.simple(name) + ".java";
        return paths.stream()
                .filter(path -> ("/" + path).endsWith(ending) || path.equals(sibling))
                .filter(path -> mainToo || !Layout.isMainSource(path))
                .sorted(Comparator.comparingInt(path ->
                        -Arrays.mismatch((path + " ").toCharArray(), from.path().toCharArray())))
                .toList();
    }
}

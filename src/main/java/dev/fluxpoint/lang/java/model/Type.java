package dev.fluxpoint.lang.java.model;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class, interface, enum, record or annotation type. */
public final class Type {
    private final Unit unit;
    private final @Nullable Type outer;
    private final Fact fact;
    private final List<String> words;
    private final List<Member> members = new ArrayList<>();
    private final Map<String, List<Member>> byName = new HashMap<>();
    private final List<Type> nested = new ArrayList<>();
    private final List<String> supertypes;
    private final List<Member> methods;
    private final List<Member> fields;
    private @Nullable List<Annotation> annotations;

    Type(Unit unit, @Nullable Type outer, Fact fact) {
        this.unit = unit;
        this.outer = outer;
        this.fact = fact;
        words = List.of(fact.text().split(" ", -1));
        for (Fact part : fact.parts()) {
            if (part.kind().equals(Kinds.TYPE)) {
                nested.add(new Type(unit, this, part));
            } else if (part.kind().equals(Kinds.METHOD) || part.kind().equals(Kinds.FIELD)) {
                Member member = new Member(this, part);
                members.add(member);
                byName.computeIfAbsent(member.name(), k -> new ArrayList<>(1)).add(member);
            }
        }
        supertypes = fact.parts(Kinds.EXTENDS).stream().map(Fact::text).toList();
        methods = members.stream().filter(member -> !member.isField()).toList();
        fields = members.stream().filter(Member::isField).toList();
    }

    public Unit unit() {
        return unit;
    }

    public @Nullable Type outer() {
        return outer;
    }

    public Type outermost() {
        return outer == null ? this : outer.outermost();
    }

    public Fact fact() {
        return fact;
    }

    public String name() {
        return words.get(words.size() - 1);
    }

    public String qualifiedName() {
        String prefix = outer == null ? unit.packageName() : outer.qualifiedName();
        return prefix.isEmpty() ? name() : prefix + "." + name();
    }

    /** Whether a modifier or a kind, such as {@code static} or {@code enum}, is in its header. */
    public boolean is(String word) {
        return words.subList(0, words.size() - 1).contains(word);
    }

    public boolean isAbstract() {
        return is("abstract") || is("interface") || is("annotation");
    }

    /** Whether its instances live inside one of the outer type. */
    public boolean isInner() {
        return outer != null && is("class") && !is("static") && !outer.is("interface");
    }

    public Site site() {
        return new Site(unit.path(), fact.line(), qualifiedName());
    }

    /** As written, the superclass first. */
    public List<String> supertypes() {
        return supertypes;
    }

    public List<Annotation> annotations() {
        if (annotations == null) {
            annotations = List.copyOf(Annotation.on(fact, this, site()));
        }
        return annotations;
    }

    public List<Member> members() {
        return members;
    }

    public List<Member> members(String name) {
        return byName.getOrDefault(name, List.of());
    }

    public List<Member> methods() {
        return methods;
    }

    public List<Member> fields() {
        return fields;
    }

    public List<Type> nested() {
        return nested;
    }

    public @Nullable Type nested(String name) {
        return nested.stream()
                .filter(type -> type.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}

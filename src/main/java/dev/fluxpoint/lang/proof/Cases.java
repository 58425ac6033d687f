package dev.fluxpoint.lang.proof;

import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The constructors of a type of data. They may change with the code, but theorems about it must not cover less. */
public final class Cases {
    static final String FAMILY = "cases";
    private static final Set<String> SIGNED = Tokens.words("Int int Z Rat Real real Q R");
    private static final Set<String> UNSIGNED = Tokens.words("Nat nat N positive Fin");

    private Cases() {}

    /** Gives a type its constructors, each from its name on. */
    public static Declaration held(Declaration type, List<List<Token>> constructors) {
        return type.family(FAMILY)
                .conclusions(constructors.stream()
                        .map(tokens -> Clause.of(("| " + Tokens.key(named(tokens))).strip()))
                        .toList());
    }

    /** Its fields or constructors, each known by its place, so that one can be renamed with its uses. */
    public static List<Fact> members(String prefix, String type, List<Token> names) {
        List<Fact> members = new ArrayList<>();
        for (Token name : names) {
            members.add(new Declaration(Declaration.Role.CODE, prefix + name.text(), name.line())
                    .content(type + " " + members.size())
                    .fact());
        }
        return members;
    }

    /** Without the name of the constructor and the labels of its fields. */
    private static List<Token> named(List<Token> constructor) {
        List<Token> types = new ArrayList<>();
        for (int i = 1; i < constructor.size(); i++) {
            if (constructor.get(i).isName() && !Tokens.at(constructor, i + 1).equals(":")) {
                types.add(constructor.get(i));
            }
        }
        return types;
    }

    /** Whether no constructor is gone, and no field has lost its negative numbers. */
    static boolean keeps(Entry old, Entry now) {
        return old.one(Entry.FAMILY).equals(FAMILY)
                && now.one(Entry.FAMILY).equals(FAMILY)
                && now.all(Entry.CONCLUSION).size() >= old.all(Entry.CONCLUSION).size()
                && (count(now, SIGNED) >= count(old, SIGNED) || count(now, UNSIGNED) <= count(old, UNSIGNED));
    }

    private static long count(Entry type, Set<String> words) {
        return type.all(Entry.CONCLUSION).stream()
                .flatMap(key -> Stream.of(key.split(" ", -1)))
                .filter(words::contains)
                .count();
    }
}

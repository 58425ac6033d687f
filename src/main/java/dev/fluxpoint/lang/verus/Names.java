package dev.fluxpoint.lang.verus;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.crate.Attribute;
import dev.fluxpoint.lang.crate.Configuration;
import dev.fluxpoint.lang.crate.Formulas;
import dev.fluxpoint.lang.crate.Item;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;

/** What a statement may name besides specification functions: constants, which are held, and code, which is free. */
final class Names {
    private Names() {}

    /** @param functions whether statements call ordinary functions, as a harness does */
    static List<Fact> of(Item item, boolean functions) {
        if (Configuration.ANY.hides(item)) {
            return List.of();
        }
        return switch (item.keyword()) {
            case "const", "static" -> constant(item);
            case "type" -> item.scope().contract().isEmpty() ? constant(item) : List.of();
            case "struct", "enum" -> type(item);
            case "fn" ->
                functions && !item.isTest() && item.attributes().stream().noneMatch(Names::isKani)
                        ? List.of(code(item.name(), item.line(), item.scope().prefix() + Tokens.key(item.head())))
                        : List.of();
            default -> List.of();
        };
    }

    private static boolean isKani(Attribute attribute) {
        return attribute.name().startsWith("kani::proof");
    }

    private static List<Fact> constant(Item item) {
        int sign = Tokens.find(item.head(), 0, "=");
        if (sign == item.head().size() || item.simpleName().equals("_")) {
            return List.of();
        }
        return List.of(new Declaration(Role.DEFINITION, item.name(), item.line())
                .text(item.simpleName() + Tokens.text(item.head()))
                .conclusions(List.of(Clause.of(new Formulas().key(Tokens.from(item.head(), sign + 1)))))
                .fact());
    }

    private static List<Fact> type(Item item) {
        List<Fact> facts = new ArrayList<>(List.of(code(item.name(), item.line(), Tokens.key(item.code()))));
        for (List<Token> field : Words.typeList(item.body())) {
            int colon = Tokens.find(field, 1, ":");
            if (colon < field.size()) {
                String type = item.name() + Tokens.key(Tokens.from(field, colon));
                facts.add(code(item.name() + "." + Tokens.at(field, colon - 1), item.line(), type));
            }
        }
        return facts;
    }

    /** It is recorded only so that a rename is followed, so no statement reaches it and it hides no namesake. */
    private static Fact code(String name, int line, String content) {
        return new Declaration(Role.CODE, "@." + name, line)
                .content(content)
                .reachedBy(List.of("@" + name))
                .fact();
    }
}

package dev.fluxpoint.lang.verus;

import dev.fluxpoint.lang.contract.Body;
import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.crate.Attribute;
import dev.fluxpoint.lang.crate.Configuration;
import dev.fluxpoint.lang.crate.Item;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The attributes that are hatches, by a verifier's table of them. */
final class Marks {
    private static final Pattern CHECKING = Pattern.compile("verus|cover|(prusti_|debug_)?assert(_eq|_ne)?");

    private Marks() {}

    /** A macro of the file's own takes the place of the verifier's, and may check nothing. */
    static List<Fact> shadows(Item item) {
        List<String> names =
                new ArrayList<>(item.keyword().equals("macro_rules") ? List.of(item.simpleName()) : List.of());
        List<Token> code = item.isFunction() ? item.body() : List.of();
        for (int i = 0; i < code.size(); i++) {
            if (code.get(i).is("macro_rules")) {
                names.add(Tokens.at(code, i + 2));
            }
        }
        return names.stream()
                .filter(name -> CHECKING.matcher(name).matches() && !Configuration.ANY.hides(item))
                .map(name -> new Declaration(Role.FILE, "", item.line())
                        .hatch(ProofRules.BYPASSED, name + "!", "macro_rules! " + name, item.line())
                        .fact())
                .toList();
    }

    /** Those of a type, a module or an {@code impl}. Trust in functions is counted on each of them instead. */
    static List<Fact> on(Item item, Configuration verifier, Map<String, Rule> table) {
        boolean container = item.keyword().matches("mod|impl|trait")
                && (!item.block().isEmpty() || item.simpleName().isEmpty());
        String name =
                item.simpleName().isEmpty() ? "" : item.scope().prefix() + item.keyword() + " " + item.simpleName();
        Declaration declaration = new Declaration(name.isEmpty() ? Role.FILE : Role.CODE, name, item.line());
        for (Attribute attribute : item.attributes()) {
            Rule rule = table.get(attribute.name());
            if (rule != null && verifier.applies(attribute) && !(container && rule.equals(ProofRules.TRUSTED))) {
                declaration.hatch(rule, attribute.name(), attribute.text() + " " + name, attribute.line());
            }
        }
        return declaration.isEmpty()
                ? List.of()
                : List.of(declaration.content(Tokens.key(item.block())).fact());
    }

    /** Adds those on, around and in a function, and tells whether its contract is taken on trust. */
    static boolean onFunction(
            Item item, Configuration verifier, Map<String, Rule> table, Contract contract, Body body) {
        boolean trusted = false;
        for (Attribute attribute : item.allAttributes()) {
            if (ProofRules.TRUSTED.equals(table.get(attribute.name())) && verifier.applies(attribute) && !trusted) {
                String text = attribute.text() + " fn " + item.simpleName() + Tokens.text(item.head());
                body.hatch(ProofRules.TRUSTED, contract.assumption(), text, item.line());
                trusted = true;
            }
        }
        List<Attribute> others = new ArrayList<>(item.attributes());
        others.removeIf(attribute -> ProofRules.TRUSTED.equals(table.get(attribute.name())));
        List<Token> code = item.body();
        for (int i = 0; i < code.size(); i++) {
            others.addAll(Attribute.at(code, i));
        }
        for (Attribute attribute : others) {
            Rule rule = table.get(attribute.name());
            if (rule != null && verifier.applies(attribute)) {
                body.hatch(rule, attribute.name(), attribute.text(), attribute.line());
            }
        }
        return trusted;
    }
}

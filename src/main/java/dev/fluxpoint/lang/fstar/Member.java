package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.BoundNames;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One declared name: its {@code val}, its definition, or both. */
final class Member {
    final List<Item> items = new ArrayList<>();
    /** The options that skip proofs, in force at any of its items. */
    final Set<String> admitting = new TreeSet<>();

    private final Item first;

    Member(Item first) {
        this.first = first;
    }

    /** Whether it is a {@code val} alone, which something else must define. */
    boolean isOwed() {
        return items.size() == 1
                && !first.has("assume")
                && (first.keyword().is("val")
                        || (first.keyword().is("fn") && first.body().isEmpty()));
    }

    Fact fact(Escapes escapes, boolean implementation) {
        Contract contract = new Contract(first.header(), first.keyword().is("fn"));
        Item last = items.get(items.size() - 1);
        boolean assumed = first.has("assume") || first.keyword().is("assume") || (implementation && isOwed());
        Declaration declaration = assumed ? axiom(contract) : declaration(contract, last);
        items.forEach(item -> escapes.find(item, declaration));
        admitting.forEach(option -> declaration.hatch(
                ProofRules.BYPASSED, option, "under " + option, last.keyword().line()));
        return declaration
                .cites(last.body().stream()
                        .filter(Token::isName)
                        .map(Token::text)
                        .toList())
                .fact();
    }

    private Declaration axiom(Contract contract) {
        Declaration stated = declare(Role.CODE);
        contract.state(stated);
        String key = stated.says().replace("\n", " , ");
        String text = (first.has("assume") ? "assume " : "") + first.keyword().text() + " " + Tokens.text(first.rest());
        return declare(Role.CODE)
                .content(key)
                .hatch(ProofRules.AXIOM, key, text, first.keyword().line());
    }

    private Declaration declaration(Contract contract, Item last) {
        List<Token> body = last.body();
        BoundNames names = names(last);
        boolean type = last.keyword().text().matches("type|class|effect|module");
        if (first.has("expect_failure") || first.has("expect_lax_failure")) {
            return declare(Role.CODE);
        }
        if (contract.promises() && !type) {
            Declaration theorem =
                    declare(first.has("private") ? Role.HELPER : Role.THEOREM).text(Tokens.text(first.header()));
            contract.state(theorem);
            contract.note(theorem);
            return theorem;
        }
        if (first.name().equals("_") && Tokens.at(body, 0).matches("assert(_norm)?")) {
            return declare(Role.HELPER)
                    .text(Tokens.text(body))
                    .conclusions(List.of(names.clause(Tokens.before(Tokens.from(body, 1), "by"))));
        }
        List<List<Token>> meaning =
                type ? type(body) : specifies(contract, last) ? Contract.conjuncts(body) : List.of();
        boolean constant = Tokens.key(body).matches("True|true");
        Declaration declaration = meaning.isEmpty() && !constant
                ? declare(Role.CODE).content(names.key(body.isEmpty() ? first.header() : body))
                : declare(Role.DEFINITION)
                        .text(Tokens.text(last.rest()))
                        .conclusions(
                                constant
                                        ? List.of(Clause.of("True"))
                                        : meaning.stream().map(names::clause).toList());
        if (Tokens.at(Tokens.bare(body), 1).equals(":")) {
            List<Token> refined = Tokens.bare(body);
            int brace = Tokens.find(refined, 0, "{");
            List<Token> condition = brace < refined.size() ? Tokens.inside(refined, brace) : List.of();
            declaration
                    .note(Typing.REFINES, List.of(Tokens.at(refined, 2)))
                    .note(
                            Typing.ENSURES,
                            Contract.conjuncts(condition).stream()
                                    .map(names::key)
                                    .map(Digest::of)
                                    .toList());
        }
        contract.note(declaration);
        boolean operator = first.name().matches("[^\\w,]*[ .][^\\w,]*");
        return operator ? declaration.reachedBy(List.of(first.name())) : declaration;
    }

    private boolean specifies(Contract contract, Item last) {
        List<Token> body = Tokens.bare(last.body());
        boolean untyped = !Tokens.has(first.header(), Set.of(":"));
        boolean constant = Tokens.before(last.header(), ":").isEmpty()
                && body.size() == 1
                && body.get(0).type() == Token.Type.NUMBER;
        boolean refinement = Tokens.at(body, 1).equals(":");
        return contract.specifies()
                || constant
                || refinement
                || (untyped
                        && Contract.LOGIC.isProposition(body)
                        && !Tokens.has(body, Set.of("let", "match", "fun", ";")));
    }

    /** All of an abbreviation; of a record or a sum, the whole if it has a refinement or an index. */
    private static List<List<Token>> type(List<Token> body) {
        boolean data = Tokens.at(body, 0).matches("[{|]") || Tokens.has(body, Set.of("|", "of"));
        boolean refined = Tokens.from(body, 1).stream()
                .anyMatch(token -> token.is("{") || token.is("squash") || token.is("Lemma") || token.is("#"));
        return body.isEmpty() || (data && !refined) ? List.of() : List.of(body);
    }

    private BoundNames names(Item item) {
        BoundNames names = new BoundNames(Contract.LOGIC.binders());
        new Contract(Tokens.before(item.header(), ":"), false)
                .binders().stream()
                        .map(Binder::name)
                        .filter(name -> !name.isEmpty())
                        .forEach(names::bind);
        List<Token> body = Tokens.bare(item.body());
        if (Tokens.at(body, 1).equals(":")) {
            names.bind(Tokens.at(body, 0));
        }
        names.bindAs(item.name(), "$0");
        if (!item.keyword().is("type")) {
            names.bindPatterns(body, Set.of("|"), "->", word -> word.matches("(?!true$|false$)\\p{Ll}[\\w']*"));
        }
        return names;
    }

    private Declaration declare(Role role) {
        String name = first.name().matches("_?") ? "_@" + Digest.of(Tokens.key(first.body())) : first.name();
        return new Declaration(role, name, first.keyword().line());
    }
}

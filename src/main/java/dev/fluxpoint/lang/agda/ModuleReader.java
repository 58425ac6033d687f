package dev.fluxpoint.lang.agda;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.agda.Member.Form;
import dev.fluxpoint.lang.proof.Binder;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Walks the declarations of one Agda file. */
final class ModuleReader {
    private static final Set<String> DIRECTIVES =
            Tokens.words("open import infix infixl infixr syntax pattern unfolding"
                    + " constructor inductive coinductive eta-equality no-eta-equality unquoteDecl unquoteDef");

    private final String path;
    private final List<Fact> facts = new ArrayList<>();
    private final Declaration file = new Declaration(Role.FILE, "", 1);
    private final List<Member> members = new ArrayList<>();
    private final Map<String, Member> named = new HashMap<>();
    private final List<Token> pending = new ArrayList<>();
    private final Set<String> imported = new TreeSet<>();
    private @Nullable Member last;
    private int depth;

    private ModuleReader(String path) {
        this.path = path;
    }

    static List<Fact> read(Source source) {
        ModuleReader reader = new ModuleReader(source.path());
        List<Token> tokens = AgdaSyntax.lex(source);
        reader.top(AgdaSyntax.items(tokens));
        Escapes.find(reader.pending, reader.file);
        Set<String> data = new HashSet<>();
        for (Member member : reader.members) {
            reader.facts.add(member.fact(data));
            reader.facts.addAll(member.parts());
            if (member.isData(data)) {
                data.add(member.name.text());
            }
        }
        reader.facts.add(reader.file.fact());
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i - 1).is("import")) {
                reader.imported.add(tokens.get(i).text());
            }
        }
        reader.imported.forEach(module -> reader.facts.add(new Fact(Imports.IMPORT, module, 1)));
        return reader.facts;
    }

    /** The body of the file's own module need not be indented, and its name is no prefix. */
    private void top(List<List<Token>> items) {
        Scope scope = Scope.outermost();
        boolean started = false;
        for (List<Token> item : items) {
            if (!started
                    && members.isEmpty()
                    && item.get(0).is("module")
                    && !Tokens.has(Tokens.before(item, "where"), Set.of("="))) {
                started = true;
                scope = scope.inner("_", parameters(item));
                block(Tokens.after(item, "where"), scope, Form.FUNCTION);
            } else {
                item(item, scope, Form.FUNCTION);
            }
        }
    }

    private void block(List<Token> tokens, Scope scope, Form form) {
        if (++depth > Source.MAX_DEPTH && !tokens.isEmpty()) {
            throw new CannotCheck(path + ":" + tokens.get(0).line()
                    + " is nested beyond the limit of 1,000. Flatten it, or exclude it.");
        }
        for (List<Token> item : AgdaSyntax.items(tokens)) {
            item(item, scope, form);
        }
        depth--;
    }

    private void item(List<Token> item, Scope scope, Form form) {
        Token first = item.get(0);
        List<Token> rest = Tokens.from(item, 1);
        List<String> pragma = AgdaSyntax.pragma(first);
        if (!pragma.isEmpty()) {
            pragma(first, pragma);
            block(rest, scope, form);
            return;
        }
        switch (first.text()) {
            case "private" -> block(rest, scope.privately(), form);
            case "abstract", "mutual", "instance", "macro", "opaque", "interleaved" -> block(rest, scope, form);
            case "postulate" -> block(rest, scope, Form.POSTULATE);
            case "variable" -> block(rest, scope, Form.VARIABLE);
            case "primitive", "field" -> Escapes.find(rest, file);
            case "module" -> module(item, scope);
            case "data", "codata", "record" -> type(item, scope);
            default -> {
                int colon = Tokens.find(item, 0, token -> !token.isName() && !token.is("@") && !token.is("."));
                if (DIRECTIVES.contains(first.text())) {
                    Escapes.find(item, file);
                } else if (Tokens.at(item, colon).equals(":")) {
                    signature(item, colon, scope, form);
                } else if (form == Form.FUNCTION) {
                    clause(item, scope);
                }
            }
        }
    }

    private void pragma(Token token, List<String> words) {
        if (words.get(0).equals("OPTIONS")) {
            Options.read(words, token.line(), file, facts);
        } else if (Escapes.UNCHECKED.contains(words.get(0))) {
            pending.add(token);
        } else {
            Escapes.find(List.of(token), file);
        }
    }

    private void module(List<Token> item, Scope scope) {
        if (Tokens.has(Tokens.before(item, "where"), Set.of("="))) {
            Escapes.find(item, file);
        } else {
            block(Tokens.after(item, "where"), scope.inner(Tokens.at(item, 1), parameters(item)), Form.FUNCTION);
        }
    }

    private static List<Binder> parameters(List<Token> header) {
        return Signature.telescope(Tokens.from(Tokens.before(Tokens.before(header, "where"), ":"), 2));
    }

    private void signature(List<Token> item, int colon, Scope scope, Form form) {
        List<Token> type = Tokens.from(item, colon + 1);
        for (int i = 0; i < colon; i++) {
            Token name = item.get(i);
            if (!name.isName() || Tokens.at(item, i - 1).equals("@")) {
                continue;
            }
            if (form == Form.VARIABLE) {
                scope.variables().put(AgdaSyntax.mark(name.text()), Signature.spelt(type));
            }
            if (form != Form.VARIABLE || !scope.hidden()) {
                Signature signature = Signature.of(scope.parameters(), scope.variables(), type);
                declare(new Member(form, name, scope, Tokens.from(item, colon), signature), scope);
            }
        }
    }

    private Member declare(Member member, Scope scope) {
        members.add(member);
        named.put(scope.prefix() + AgdaSyntax.mark(member.name.text()), member);
        return resume(member);
    }

    private Member resume(Member member) {
        member.pragmas.addAll(pending);
        pending.clear();
        last = member;
        return member;
    }

    /** A clause belongs to the latest signature if it names that, and otherwise to the first one that it names. */
    private void clause(List<Token> item, Scope scope) {
        List<String> left = Tokens.before(item, "=").stream()
                .map(token -> AgdaSyntax.mark(token.text()))
                .toList();
        Member owner = last;
        if (owner == null || !(item.get(0).is(".") || left.contains(AgdaSyntax.mark(owner.name.text())))) {
            owner = left.stream()
                    .map(word -> named.get(scope.prefix() + word))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        if (owner == null) {
            Signature none = new Signature(scope.parameters(), List.of());
            owner = declare(new Member(Form.FUNCTION, item.get(0), scope, List.of(), none), scope);
        }
        resume(owner).clauses.add(item);
    }

    private void type(List<Token> item, Scope scope) {
        if (item.size() < 2) {
            return;
        }
        List<Token> header = Tokens.before(item, "where");
        Token name = item.get(1);
        boolean record = item.get(0).is("record");
        List<Binder> parameters = parameters(item);
        Member member =
                Tokens.has(header, Set.of(":")) ? null : named.get(scope.prefix() + AgdaSyntax.mark(name.text()));
        if (member == null) {
            Signature signature = Signature.of(
                    scope.inner("_", parameters).parameters(), scope.variables(), Tokens.after(header, ":"));
            member = declare(
                    new Member(record ? Form.RECORD : Form.DATA, name, scope, Tokens.from(header, 2), signature),
                    scope);
        }
        resume(member);
        Scope inner = scope.inner(name.text(), parameters);
        for (List<Token> part : AgdaSyntax.items(Tokens.after(item, "where"))) {
            if (!record) {
                member.clauses.add(part);
                Tokens.before(part, ":")
                        .forEach(constructor -> scope.constructors().add(constructor.text()));
            } else if (part.get(0).is("field")) {
                member.clauses.addAll(AgdaSyntax.items(Tokens.from(part, 1)));
            } else {
                item(part, inner, Form.FUNCTION);
            }
        }
    }
}

package dev.fluxpoint.lang.fstar;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Walks the declarations of one module or interface, with the options in force at each. */
final class ModuleReader {
    private final List<Member> members = new ArrayList<>();
    private final Map<String, Member> awaited = new HashMap<>();
    private final Declaration file = new Declaration(Role.FILE, "", 1);
    private final Deque<Options> pushed = new ArrayDeque<>();
    private final Escapes escapes;
    private Options options = Options.NONE;

    private ModuleReader(List<Item> items) {
        escapes = new Escapes(items);
    }

    static List<Fact> read(Source source) {
        // Other tools keep binary data under the same extension.
        List<Item> items = source.text().indexOf('\0') >= 0 ? List.of() : Item.in(source);
        if (items.isEmpty()) {
            return List.of();
        }
        ModuleReader reader = new ModuleReader(items);
        items.forEach(reader::item);
        boolean implementation = source.path().endsWith(".fst");
        List<Fact> facts = new ArrayList<>();
        for (Member member : reader.members) {
            Fact fact = member.fact(reader.escapes, implementation);
            facts.add(fact);
            if (!implementation && member.isOwed()) {
                facts.add(new Fact(Interfaces.OWES, fact.text(), fact.line()));
            }
        }
        facts.add(reader.file.fact());
        used(items).forEach(module -> facts.add(new Fact(Imports.IMPORT, module, 1)));
        return facts;
    }

    /** Its own module, for the interface, and those that are opened, abbreviated or named in front of a dot. */
    private static Set<String> used(List<Item> items) {
        Set<String> modules = new TreeSet<>();
        for (Item item : items) {
            boolean opens = item.keyword().text().matches("open|include|friend|module");
            List<Token> tokens = item.rest();
            for (int i = 0; i < tokens.size(); i++) {
                String name = tokens.get(i).text();
                boolean whole = opens
                        || Tokens.at(tokens, i - 1).equals("open")
                        || Tokens.at(tokens, i + 1).equals(".");
                if (Character.isUpperCase(name.charAt(0)) && (whole || name.contains("."))) {
                    modules.add(whole ? name : name.substring(0, name.lastIndexOf('.')));
                }
            }
        }
        return modules;
    }

    private void item(Item item) {
        String text = Tokens.at(item.rest(), 0);
        switch (item.keyword().text()) {
            case "#push-options" -> {
                pushed.push(options);
                set(options, text, item);
            }
            case "#set-options" -> set(options, text, item);
            case "#reset-options" -> set(Options.NONE, text, item);
            case "#pop-options" -> options = pushed.isEmpty() ? options : pushed.pop();
            case "let", "and", "val", "fn", "type", "class", "instance", "effect", "assume" -> declare(item);
            default -> {
                if (item.keyword().is("module") && !item.body().isEmpty()) {
                    declare(item);
                } else {
                    escapes.find(item, file);
                }
            }
        }
    }

    private void set(Options base, String text, Item item) {
        options = base.with(text);
        Options.silenced(text)
                .forEach(warning -> file.hatch(
                        ProofRules.LINT,
                        warning,
                        "--warn_error " + warning,
                        item.keyword().line()));
    }

    private void declare(Item item) {
        Member member = item.keyword().is("val") || item.has("expect_failure") ? null : awaited.remove(item.name());
        if (member == null) {
            member = new Member(item);
            members.add(member);
        }
        member.items.add(item);
        if (member.isOwed()) {
            awaited.put(item.name(), member);
        }
        if (!item.keyword().is("module")) {
            member.admitting.addAll(options.admitting());
        }
    }
}

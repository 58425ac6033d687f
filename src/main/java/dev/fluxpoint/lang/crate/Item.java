package dev.fluxpoint.lang.crate;

import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A function, a constant, a type, a module or an {@code impl}.
 *
 * @param modifiers the words before the keyword
 * @param head what stands between the name and the body
 * @param block the body with its braces; empty when there is none
 */
public record Item(
        String keyword,
        String simpleName,
        int line,
        Scope scope,
        List<Attribute> attributes,
        Set<String> modifiers,
        List<Token> head,
        List<Token> block) {

    /**
     * What is around an item.
     *
     * @param prefix the names of the modules and the type, each with a dot after it
     * @param contract the trait that is implemented or declared, if any
     * @param macro {@code verus} or {@code predicate} inside those, otherwise empty
     */
    public record Scope(String prefix, List<Attribute> attributes, String contract, String macro) {}

    public String name() {
        return scope.prefix() + simpleName;
    }

    public boolean isFunction() {
        return keyword.equals("fn") || keyword.equals(Items.ASSUME_SPECIFICATION);
    }

    public List<Token> body() {
        return Words.inside(block, 0);
    }

    /** Its signature and its body. */
    public List<Token> code() {
        return Words.concat(head, block);
    }

    /** Those around it, then its own. */
    public List<Attribute> allAttributes() {
        return Stream.concat(scope.attributes().stream(), attributes.stream()).toList();
    }

    public List<Attribute> attributes(Configuration verifier, String name) {
        return attributes.stream()
                .filter(attribute -> attribute.is(name) && verifier.applies(attribute))
                .toList();
    }

    public boolean has(Configuration verifier, String name) {
        return !attributes(verifier, name).isEmpty();
    }

    /** Whether only {@code cargo test} builds it. */
    public boolean isTest() {
        return attributes.stream().anyMatch(own -> Lexicon.last(own.name()).equals("test"))
                || Configuration.ANY.conditions(allAttributes()).contains("test");
    }

    /** What follows its name, with the given attributes after it, as findings show it. */
    public String text(List<Attribute> shown) {
        return Stream.concat(Stream.of(Tokens.text(head)), shown.stream().map(Attribute::text))
                .collect(Collectors.joining(" "))
                .strip();
    }
}

package dev.fluxpoint.lang.sense;

import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.Names;
import dev.fluxpoint.lang.proof.Stated;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts the body of a predicate in the place of a call, so that it may be extracted or inlined. */
final class Unfolding {
    private static final Pattern PARAMETER = Pattern.compile("\\$([1-9]\\d?)(\\..*)?");

    private Unfolding() {}

    /** The term itself, unless it calls the one definition of that name, and that has a single, plain equation. */
    static Term of(Term call, Grammar grammar, Names names) {
        if (!call.is(Term.ROW)
                || call.parts().size() < 2
                || !call.left().head().matches("(self\\.|(\\p{Lu}\\w*\\.)*)\\p{L}[\\w']*")) {
            return call;
        }
        List<Stated> declared = names.declared(call.left().head()).stream()
                .filter(Stated::isDefinition)
                .toList();
        if (declared.size() != 1
                || !isCalledBy(declared.get(0), call.left().head().replaceFirst("^self\\.", ""))
                || !declared.get(0).concludes()
                || !declared.get(0).premises().stream().allMatch(key -> key.matches("\\$\\w+ : .*|\\$0( \\$\\d+)*"))) {
            return call;
        }
        List<Term> arguments = call.right().head().startsWith(",")
                ? call.right().parts()
                : call.parts().subList(1, call.parts().size());
        Term body = new Term(
                Term.AND,
                declared.get(0).conclusions().stream().map(grammar::read).toList());
        Term filled = filled(body, arguments);
        return body.words().allMatch(word -> isFilled(word, arguments)) ? filled : call;
    }

    /** A qualifier may name a library's module, with a namesake in it. */
    private static boolean isCalledBy(Stated definition, String name) {
        return ("." + definition.name()).endsWith("." + name)
                || ("." + Imports.dotted(definition.path()) + "." + definition.name()).endsWith("." + name);
    }

    /** With its value for each constant that is a bare number, unless the other statement names it too. */
    static Stated numbers(Stated stated, Stated other, Names names) {
        Map<String, String> values = new HashMap<>();
        for (String word : stated.content().split("\\s", -1)) {
            if (word.matches("\\p{L}[\\w.']+") && stated.mentions(word) && !other.mentions(word)) {
                List<Stated> declared = names.declared(word).stream()
                        .filter(Stated::isDefinition)
                        .toList();
                String value =
                        declared.size() == 1 ? String.join(" ", declared.get(0).conclusions()) : "";
                boolean plain = value.matches("\\d+")
                        && ("." + declared.get(0).name()).endsWith("." + word)
                        && declared.get(0).premises().stream().noneMatch(key -> key.contains("$1"));
                values.put(word, plain ? value : word);
            }
        }
        return stated.renamed(values);
    }

    private static boolean isFilled(String word, List<Term> arguments) {
        return !word.contains("$") || !filled(Term.of(word), arguments).head().isEmpty();
    }

    /** A word that no argument can stand for becomes an empty one. */
    private static Term filled(Term body, List<Term> arguments) {
        if (!body.parts().isEmpty() || !body.head().contains("$")) {
            return new Term(
                    body.head(),
                    body.parts().stream().map(part -> filled(part, arguments)).toList());
        }
        Matcher parameter = PARAMETER.matcher(body.head());
        if (!parameter.matches() || Integer.parseInt(parameter.group(1)) > arguments.size()) {
            return Term.of("");
        }
        Term argument = arguments.get(Integer.parseInt(parameter.group(1)) - 1);
        if (parameter.group(2) == null) {
            return argument;
        }
        return Term.of(argument.parts().isEmpty() ? argument.head() + parameter.group(2) : "");
    }
}

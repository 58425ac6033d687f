package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.Setting;
import dev.fluxpoint.lang.proof.Span;
import dev.fluxpoint.lang.proof.Syntax;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a Lake configuration, in TOML or in Lean: which modules each target builds, and the options. */
final class Lakefile {
    static final String TARGET = "target";
    static final String DEFAULT = "default";
    static final String FOLDER = "folder";
    /** A module, or with {@code .+} those below it, or with {@code .*} both. */
    static final String GLOB = "glob";

    private static final Syntax TOML = new Syntax()
            .dottedNames()
            .lineComment("#")
            .string("\"", "\"", Syntax.Escape.BACKSLASH)
            .string("\"\"\"", "\"\"\"", Syntax.Escape.BACKSLASH)
            .string("'", "'", Syntax.Escape.NONE)
            .string("'''", "'''", Syntax.Escape.NONE);
    private static final Pattern OPTION =
            Pattern.compile("(?:-D ?)?([A-Za-z][\\w.]*) ?[=,] ?(?:\\. ofBool )?(true|false)\\b");

    private final List<Fact> facts = new ArrayList<>();
    private final Set<String> defaults = new HashSet<>();
    private String packageFolder = "";
    private boolean hasDefault;

    private Lakefile() {}

    static boolean isOne(String path) {
        return ("/" + path).endsWith("/lakefile.toml") || ("/" + path).endsWith("/lakefile.lean");
    }

    static List<Fact> read(Source source) {
        boolean toml = source.path().endsWith(".toml");
        Span tokens = (toml ? TOML : LeanSyntax.SYNTAX).lex(source.path(), source.text());
        Lakefile lakefile = new Lakefile();
        if (toml) {
            lakefile.tables(tokens);
        } else {
            Command.in(tokens, false).forEach(lakefile::command);
        }
        lakefile.options(tokens);
        return lakefile.facts;
    }

    /** An option that makes Lean refuse more, and so must stay. */
    static Optional<Fact> strictness(String name, String value, int line) {
        String setting = name + " " + value;
        return setting.matches("warningAsError true|autoImplicit false")
                ? Optional.of(Setting.STRICTNESS.fact(setting, line))
                : Optional.empty();
    }

    private void tables(List<Token> tokens) {
        Predicate<Token> heading = token -> token.is("[") && token.first();
        int start = Tokens.find(tokens, 0, heading);
        List<Token> top = tokens.subList(0, start);
        defaults.addAll(values(top, "defaultTargets"));
        hasDefault = !defaults.isEmpty();
        defaults.addAll(values(top, "testDriver"));
        packageFolder = String.join("", values(top, "srcDir"));
        while (start < tokens.size()) {
            int body = Tokens.closing(tokens, start) + 1;
            int end = Tokens.find(tokens, body, heading);
            if (Tokens.at(tokens, start + 2).matches("lean_lib|lean_exe") && body <= end) {
                List<Token> table = tokens.subList(body, end);
                target(String.join("", values(table, "name")), table);
            }
            start = end;
        }
    }

    private void command(Command command) {
        String name = unquoted(Tokens.at(command.rest(), 0));
        if (command.word().equals("package")) {
            packageFolder = String.join("", values(command.rest(), "srcDir"));
        } else if (command.word().matches("lean_lib|lean_exe")) {
            String attributes = Tokens.key(command.modifiers());
            hasDefault |= attributes.contains("default");
            if (attributes.contains("default") || attributes.contains("test_driver")) {
                defaults.add(name);
            }
            target(name, command.rest());
        }
    }

    private void target(String name, List<Token> fields) {
        List<Fact> parts = new ArrayList<>();
        parts.add(new Fact(FOLDER, Imports.resolve(packageFolder, String.join("", values(fields, "srcDir"))), 1));
        String field = Stream.of("globs", "roots", "root")
                .filter(key -> fields.stream().anyMatch(token -> token.is(key)))
                .findFirst()
                .orElse("");
        (field.isEmpty() ? List.of(name) : values(fields, field)).forEach(glob -> parts.add(new Fact(GLOB, glob, 1)));
        if (defaults.contains(name)) {
            parts.add(new Fact(DEFAULT, "", 1));
        }
        facts.add(new Fact(TARGET, name, 1, parts));
    }

    /** The strings and module names that a field is set to. */
    private static List<String> values(List<Token> fields, String key) {
        int at = 0;
        while (at < fields.size()
                && !(fields.get(at).is(key) && Tokens.at(fields, at + 1).matches(":?="))) {
            at++;
        }
        List<Token> rest = Tokens.from(fields, at + 2);
        List<Token> value = rest.subList(
                0,
                Tokens.find(
                        rest,
                        Tokens.closing(rest, 0) + 1,
                        token -> token.first() || token.text().matches("[,;}]")));
        List<String> values = new ArrayList<>();
        for (int i = 0; i < value.size(); i++) {
            if (value.get(i).type() == Token.Type.STRING) {
                values.add(unquoted(value.get(i).text()));
            } else if (Tokens.at(value, i - 1).equals("`")) {
                String form = Tokens.at(value, i - 2);
                String suffix = Tokens.at(value, i + 1).equals(".") ? "." + Tokens.at(value, i + 2) : "";
                values.add(unquoted(value.get(i).text())
                        + (form.endsWith("andSubmodules") ? ".*" : form.endsWith("submodules") ? ".+" : suffix));
            }
        }
        return values;
    }

    private void options(List<Token> tokens) {
        Declaration file = new Declaration(Role.FILE, "", 1);
        Set<String> seen = new HashSet<>();
        Matcher option = OPTION.matcher(unquoted(Tokens.key(tokens)));
        while (option.find()) {
            String name = option.group(1).replaceFirst("^leanOptions\\.", "");
            if (seen.add(name + option.group(2))) {
                int line = tokens.stream()
                        .filter(token -> token.text().contains(name))
                        .mapToInt(Token::line)
                        .findFirst()
                        .orElse(1);
                LeanHatches.option(name, option.group(2), line, file);
                strictness(name, option.group(2), line).ifPresent(facts::add);
            }
        }
        if (hasDefault) {
            facts.add(Setting.TARGETS.fact("default targets", 1));
        }
        facts.add(file.fact());
    }

    private static String unquoted(String word) {
        return LeanSyntax.plain(word).replace("'", "");
    }
}

package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.Imports;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Setting;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads {@code ROOT} and {@code ROOTS}, and works out which theories they build. */
final class Sessions {
    private static final String THEORY = "theory";
    private static final String FOLDER = "folder";
    private static final Pattern SESSION = Pattern.compile("\\bsession\\s[^=]{1,400}=");
    private static final Set<String> SECTIONS = Tokens.words("session chapter chapter_definition options sessions"
            + " directories theories document_theories document_files export_files export_classpath");

    private Sessions() {}

    static boolean isOne(String path) {
        return (path.endsWith("ROOT") || path.endsWith("ROOTS"))
                && Imports.fileName(path).matches("ROOTS?");
    }

    static List<Fact> read(Source source) {
        if (source.path().endsWith("ROOTS")) {
            return Stream.concat(Stream.of("."), source.text().lines().map(String::strip))
                    .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                    .sorted()
                    .map(line -> new Fact(FOLDER, line, 1))
                    .toList();
        }
        return SESSION.matcher(source.text()).find() ? sessions(OuterSyntax.lex(source)) : List.of();
    }

    private static List<Fact> sessions(List<Token> tokens) {
        Declaration file = new Declaration(Role.FILE, "", 1);
        Set<String> built = new TreeSet<>();
        List<Token> shared = List.of();
        int start = Tokens.find(tokens, 0, "session");
        while (start < tokens.size()) {
            int end = Tokens.find(tokens, start + 1, token -> SECTIONS.contains(token.text()));
            List<Token> section = tokens.subList(start + 1, end);
            List<Token> options =
                    Tokens.at(section, 0).equals("[") ? section.subList(0, Tokens.closing(section, 0)) : List.of();
            switch (tokens.get(start).text()) {
                case "session" -> shared = List.of();
                case "options" -> shared = options;
                case "theories" ->
                    list(
                            section,
                            Stream.concat(shared.stream(), options.stream()).toList(),
                            built,
                            file);
                default -> {}
            }
            start = end;
        }
        List<Fact> facts = new ArrayList<>(List.of(Setting.TARGETS.fact("a session", 1), file.fact()));
        built.forEach(theory -> facts.add(new Fact(THEORY, theory, 1)));
        return facts;
    }

    /** Theories under a condition are skipped unless a variable of the environment is set. */
    private static void list(List<Token> section, List<Token> options, Set<String> built, Declaration file) {
        if (options.stream().anyMatch(token -> token.is("condition"))) {
            return;
        }
        for (int i = 0; i < section.size(); i = Tokens.closing(section, i) + 1) {
            if (section.get(i).type() == Token.Type.SYMBOL) {
                continue;
            }
            String theory = theoryName(section.get(i));
            built.add(theory);
            for (int option = 0; option < options.size(); option++) {
                if (Escapes.isSwitchedOn(options, option)) {
                    String text = options.get(option).text() + " for " + theory;
                    file.hatch(
                            ProofRules.BYPASSED, text, text, options.get(option).line());
                }
            }
        }
    }

    /** Without its folder or session. */
    static String theoryName(Token reference) {
        return OuterSyntax.content(reference).replaceFirst("(?s).*[/.]", "");
    }

    /** The files that each name of a theory may mean. */
    static Map<String, List<String>> theories(Revision revision) {
        return revision.paths(Isabelle.ID).stream()
                .filter(path -> path.endsWith(".thy"))
                .collect(Collectors.groupingBy(path -> Imports.fileName(path).replace(".thy", "")));
    }

    /** With no session, nothing is known to be left out. */
    static Set<String> unbuilt(Revision revision) {
        List<String> all = revision.paths(Isabelle.ID).stream()
                .filter(path ->
                        isOne(path) && !revision.facts(Isabelle.ID, path).isEmpty())
                .toList();
        if (all.stream().noneMatch(path -> path.endsWith("ROOT"))) {
            return Set.of();
        }
        Map<String, List<String>> theories = theories(revision);
        Set<String> roots = new HashSet<>();
        for (String session : all) {
            for (Fact fact :
                    isListed(revision, all, session) ? revision.facts(Isabelle.ID, session) : List.<Fact>of()) {
                if (fact.kind().equals(THEORY)) {
                    List<String> named = theories.getOrDefault(fact.text(), List.of());
                    List<String> near = named.stream()
                            .filter(path -> path.startsWith(Imports.folder(session)))
                            .toList();
                    roots.addAll(near.isEmpty() ? named : near);
                }
            }
        }
        Set<String> outside = new TreeSet<>();
        theories.values().forEach(outside::addAll);
        outside.removeAll(
                Imports.closure(revision, Isabelle.ID, roots, name -> theories.getOrDefault(name, List.of())));
        return outside;
    }

    /** Whether no catalogue stands above the file, or one that is itself listed names its folder. */
    private static boolean isListed(Revision revision, List<String> all, String file) {
        String folder = Imports.folder(file);
        List<String> above = all.stream()
                .filter(path -> path.endsWith("ROOTS") && !Imports.folder(path).equals(folder))
                .filter(path -> folder.startsWith(Imports.folder(path)))
                .toList();
        return above.isEmpty()
                || above.stream()
                        .filter(catalogue -> revision.facts(Isabelle.ID, catalogue).stream()
                                .anyMatch(line ->
                                        folder.equals(Imports.resolve(Imports.folder(catalogue), line.text()) + "/")))
                        .anyMatch(catalogue -> isListed(revision, all, catalogue));
    }
}

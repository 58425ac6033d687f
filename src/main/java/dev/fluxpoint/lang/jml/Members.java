package dev.fluxpoint.lang.jml;

import dev.fluxpoint.lang.contract.Contract;
import dev.fluxpoint.lang.contract.Words;
import dev.fluxpoint.lang.proof.Clause;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Reads the members of one class, or the classes of one file. */
final class Members {
    static final String PACKAGE = "package";

    private static final Set<String> TYPES = Tokens.words("class interface enum record");
    private static final Set<String> PRIMITIVES = Tokens.words("void boolean byte char short int long float double");

    private static final Set<String> INHERITED = Set.of(Defaults.NULLABLE, "model", "native");

    private final List<Fact> facts;
    private final List<Token> tokens;
    private final String scope;
    private final Set<String> inherited;
    private final Declaration owner;
    private final Set<String> modifiers = new HashSet<>();
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, List<Line>> invariants = new TreeMap<>();
    private final Set<String> names = new TreeSet<>();

    private Members(List<Fact> facts, List<Token> tokens, String scope, Set<String> inherited, Declaration owner) {
        this.facts = facts;
        this.tokens = tokens;
        this.scope = scope;
        this.inherited = inherited;
        this.owner = owner;
    }

    /** A specification of one of the platform's classes is taken on trust, as that of a native method is. */
    static List<Fact> read(String path, List<Token> tokens) {
        int named = Tokens.find(tokens, 0, PACKAGE);
        String name = Tokens.text(tokens.subList(Math.min(named + 1, tokens.size()), Tokens.find(tokens, named, ";")));
        List<Fact> facts = new ArrayList<>(List.of(new Fact(PACKAGE, name, 1)));
        Declaration file = new Declaration(Role.FILE, "", 1);
        boolean platform = path.endsWith(".jml") && name.matches("javax?\\..*");
        new Members(facts, tokens, "", platform ? Set.of("native") : Set.of(), file).readAll();
        if (!file.isEmpty()) {
            facts.add(file.fact());
        }
        return facts;
    }

    private void readAll() {
        int at = 0;
        while (at < tokens.size()) {
            int next = lead(at);
            if (next == at) {
                next = declaration(at);
                modifiers.clear();
                lines.clear();
            }
            at = next;
        }
        invariants.forEach((name, clauses) -> {
            Contract contract = new Contract(scope + name, clauses.get(0).number(), Cases.text(clauses));
            clauses.forEach(clause -> contract.ensures(new Spelling().conjuncts(clause.formula())));
            if (contract.promises()) {
                facts.add(contract.as(Role.THEOREM).fact());
            }
        });
    }

    /** Reads a modifier or a clause, and gives the index after it; the same index when a declaration starts there. */
    private int lead(int at) {
        Token token = tokens.get(at);
        String word = token.text();
        boolean jml = Annotations.isJml(token);
        if (Keywords.JAVA_MODIFIERS.contains(word) || (jml && Keywords.isModifier(word))) {
            modifiers.add(word);
            return at + 1;
        }
        if (!jml) {
            return at;
        }
        if (Keywords.isHeading(word)) {
            lines.add(new Line(Keywords.usual(word), List.of(), token.line()));
            return at + 1;
        }
        if (!Keywords.isClause(word)
                && (modifiers.contains("model") || modifiers.contains("ghost") || inherited.contains("model"))) {
            return at;
        }
        int end = token.nesting() > 0 ? Words.after(tokens, at) : Annotations.endOfClause(tokens, at);
        if (Keywords.isClause(word)) {
            clause(Line.of(tokens, at, end));
        }
        return end;
    }

    private void clause(Line line) {
        boolean dependency = line.is("accessible")
                && Tokens.at(line.formula(), Tokens.find(line.formula(), 0, word -> word.is(":") || word.is("?")))
                        .equals(":");
        if (!Keywords.OF_CLASS.contains(line.keyword()) && !dependency) {
            if (!line.keyword().matches("in|maps|readable|writable|monitors_for")) {
                lines.add(line);
            }
            return;
        }
        modifiers.clear();
        if (line.hatch().isPresent()) {
            line.tokens(new Spelling())
                    .forEach(token -> owner.hatch(line.hatch().get(), token, line.text(), line.number()));
        } else if (!dependency) {
            invariants.computeIfAbsent(line.keyword(), key -> new ArrayList<>()).add(line);
        }
    }

    private int declaration(int start) {
        int end = start;
        List<Token> head = new ArrayList<>();
        boolean modelled = Annotations.isJml(tokens.get(start));
        while (end < tokens.size() && !Tokens.at(tokens, end).matches("[;={]")) {
            Token token = tokens.get(end);
            boolean leads =
                    Annotations.isJml(token) && (!modelled || token.text().matches("nullable|non_null|pure"));
            int next = leads ? lead(end) : end;
            if (next == end) {
                next = Words.after(tokens, end);
                head.addAll(tokens.subList(end, next));
            }
            end = next;
        }
        int after = Words.after(tokens, end);
        List<Token> block = Tokens.at(tokens, end).equals("{") ? tokens.subList(end, after) : List.of();
        int open = Tokens.find(head, 0, "(");
        int keyword = Tokens.find(head, 0, token -> TYPES.contains(token.text()));
        if (keyword + 1 < open && !block.isEmpty()) {
            type(head.get(keyword + 1), head.get(keyword).is("interface"), Words.inside(block, 0));
        } else if (open > 0 && open < head.size()) {
            method(head.get(open - 1), own(head), Words.inside(head, open), block);
        } else if (!block.isEmpty()) {
            Token name = head.isEmpty() ? Words.respelt(block.get(0), "initializer") : head.get(0);
            method(name, own(head), List.of(), block);
        } else {
            int semicolon = Tokens.find(tokens, end, ";");
            if (head.size() > 1 && !scope.isEmpty()) {
                field(head, tokens.subList(Math.min(end + 1, semicolon), semicolon));
            }
            return semicolon + 1;
        }
        return after;
    }

    private Set<String> own(List<Token> head) {
        Set<String> all = new HashSet<>(inherited);
        if (modifiers.contains("non_null_by_default")) {
            all.remove(Defaults.NULLABLE);
        }
        all.addAll(modifiers);
        if (PRIMITIVES.contains(Tokens.at(head, 0)) && !Tokens.at(head, 1).equals("[")) {
            all.add("non_null");
        }
        return all;
    }

    private void type(Token name, boolean isInterface, List<Token> members) {
        Declaration type = new Declaration(Role.CODE, scope + name.text(), name.line());
        Set<String> passed = own(List.of());
        new TreeSet<>(modifiers)
                .stream()
                        .filter(Keywords.SWITCHES::contains)
                        .forEach(word -> type.hatch(ProofRules.BYPASSED, word, word, name.line()));
        passed.removeIf(word -> !INHERITED.contains(word) && !Keywords.PURE.contains(word));
        if (isInterface) {
            passed.add("abstract");
        }
        Members inner = new Members(facts, members, scope + name.text() + ".", passed, type);
        inner.readAll();
        inner.names.remove(name.text());
        facts.add(type.content(String.join(" ", inner.names)).fact());
    }

    private void method(Token name, Set<String> marks, List<Token> parameters, List<Token> block) {
        names.add(name.text());
        Method method = new Method(scope, name, marks, parameters, List.copyOf(lines), block);
        facts.addAll(method.facts(statements(name, block)));
    }

    private void field(List<Token> head, List<Token> value) {
        Set<String> marks = own(head);
        List<List<Token>> declarators = Words.typeList(head);
        for (List<Token> declarator : declarators) {
            Token name = declarator.stream()
                    .filter(Token::isName)
                    .reduce((first, second) -> second)
                    .orElse(head.get(0));
            names.add(name.text());
            Token marked = Words.respelt(name, Spelling.field(name.text()));
            boolean constant = !value.isEmpty() && (marks.contains("final") || marks.contains("abstract"));
            Declaration field =
                    new Declaration(constant ? Role.DEFINITION : Role.CODE, scope + marked.text(), name.line());
            if (constant) {
                field.text(name.text() + " = " + Tokens.text(value))
                        .conclusions(List.of(Clause.of(new Spelling().key(value))));
            }
            facts.add(field.content(scope + head.get(0).text()).fact());
            facts.add(Defaults.of(scope, name, marks));
            statements(name, value);
        }
    }

    /** The JML statements of some code. An anonymous class in it is read as a class. */
    private List<Line> statements(Token member, List<Token> code) {
        List<Line> statements = new ArrayList<>();
        int at = 0;
        while (at < code.size()) {
            Token token = code.get(at);
            int next = at + 1;
            if (Annotations.isJml(token) && Keywords.isClause(token.text()) && startsStatement(code, at)) {
                next = Annotations.endOfClause(code, at);
                statements.add(Line.of(code, at, next));
            } else if (token.is("new")
                    || (token.is("class") && !Tokens.at(code, at - 1).equals("."))) {
                int open = Tokens.find(code, at, bracket -> bracket.nesting() != 0);
                int brace = Tokens.at(code, open).equals("(") ? Words.after(code, open) : open;
                List<Token> members = Tokens.at(code, brace).equals("{") ? Words.inside(code, brace) : List.of();
                if (members.stream().anyMatch(Annotations::isJml)) {
                    String inner = scope + member.text() + "." + Tokens.at(code, at + 1) + ".";
                    new Members(facts, members, inner, Set.of(), owner).readAll();
                    next = Words.after(code, brace);
                }
            }
            at = next;
        }
        return statements;
    }

    private static boolean startsStatement(List<Token> code, int at) {
        return !Tokens.at(code, at - 1).equals(".") && !Tokens.at(code, at + 1).matches("[.=,)]");
    }
}

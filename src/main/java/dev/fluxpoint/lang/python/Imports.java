package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** What the names that one file imports stand for. */
final class Imports {
    /** The {@code conftest.py} files above a file, as a module. */
    static final String CONFTEST = "^conftest";

    static final String MAYBE_MODULE = "::";

    private final Map<String, Line> byLocal = new HashMap<>();
    private final Set<String> rebound = new HashSet<>();
    private final Map<String, Term> members = new TreeMap<>();

    private record Line(String local, String module, String member) {
        String target() {
            return member.equals(Code.ALL) ? module : module + (module.endsWith(".") ? "" : ".") + member;
        }
    }

    Imports(Node root) {
        root.walk(node -> {
            lines(node).forEach(line -> byLocal.put(line.local, line));
            if (node.is("parameters")) {
                node.children().forEach(parameter -> rebound.add(Statements.parameter(parameter)));
            } else if (node.is("assignment") || node.is("for_statement")) {
                rebound.add(node.field("left").text());
            }
        });
    }

    private static List<Line> lines(Node statement) {
        boolean from = statement.is("import_from_statement");
        if (!from && !statement.is("import_statement")) {
            return List.of();
        }
        String module = Strings.name(statement.field("module_name"));
        List<Line> lines = new ArrayList<>();
        for (Node item : statement.fields("name")) {
            String name = Strings.name(item.is("aliased_import") ? item.field("name") : item);
            String local = item.is("aliased_import") ? Strings.name(item.field("alias")) : name;
            if (!from && local.contains(".")) {
                String top = local.substring(0, local.indexOf('.'));
                lines.add(new Line(top, top, Code.ALL));
            }
            lines.add(from ? new Line(local, module, name) : new Line(local, name, Code.ALL));
        }
        if (statement.has("wildcard_import")) {
            lines.add(new Line(Code.ALL, module, Code.ALL));
        }
        return lines;
    }

    static List<Term> code(Node statement) {
        return lines(statement).stream()
                .map(line -> Code.imports(line.local, line.module, line.member))
                .toList();
    }

    boolean takesFrom(String modules) {
        return byLocal.values().stream().anyMatch(line -> line.target().matches(modules));
    }

    /** A dotted name with its first part replaced by what was imported under it. */
    String qualified(String dotted) {
        String first = dotted.split("\\.", 2)[0];
        Line line = byLocal.getOrDefault(first, byLocal.get(Code.ALL));
        if (line == null) {
            return dotted;
        }
        return line.local.equals(Code.ALL)
                ? line.module + "." + dotted
                : line.target() + dotted.substring(first.length());
    }

    boolean isModule(String dotted) {
        Line line = byLocal.get(dotted);
        return line != null && line.member.equals(Code.ALL);
    }

    /**
     * Whether {@code holder} is a member of a module, and so may be a module itself. If so, {@code holder.member}
     * becomes a name that {@link #members()} binds.
     */
    boolean bindsMember(String holder, String member) {
        int dot = holder.lastIndexOf('.');
        Line outer = dot < 0 || !isModule(holder.substring(0, dot)) ? null : byLocal.get(holder.substring(0, dot));
        Line line = byLocal.getOrDefault(
                holder, outer == null ? null : new Line(holder, outer.module, holder.substring(dot + 1)));
        if (line == null
                || line.member.equals(Code.ALL)
                || rebound.contains(holder)
                || !line.member.matches("_*[a-z]\\w*")) {
            return false;
        }
        members.put(holder + "." + member, Code.imports(holder + "." + member, line.target(), member));
        return true;
    }

    /** A member of a module that is handed on as a value, and may be a module that the file did not import. */
    Term maybeModule(String module, String member) {
        String local = module + MAYBE_MODULE + member;
        members.put(local, Code.imports(local, Objects.requireNonNull(byLocal.get(module)).module, member));
        return Term.name(local);
    }

    Collection<Term> members() {
        return members.values();
    }
}

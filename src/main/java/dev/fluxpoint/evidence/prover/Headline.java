package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.store.Policy;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A theorem whose axioms are held.
 *
 * @param path from the root; empty for {@code dafny:*}, which stands for every Dafny file
 * @param name with as many of its namespaces as were written
 */
record Headline(Tool tool, String path, String name) {
    static final String ALL_DAFNY = "dafny:*";

    private static final Map<Tool, String> AUDITED = Map.of(Tool.LEAN, ".lean", Tool.COQ, ".v", Tool.DAFNY, ".dfy");
    private static final Set<String> DECLARATIONS = Set.of("theorem", "helper", "definition", "code");

    /** Empty unless it is {@code tool:path:name}, for a tool that can be asked and one of its files in the root. */
    static Optional<Headline> parse(String id) {
        if (id.strip().equals(ALL_DAFNY)) {
            return Optional.of(new Headline(Tool.DAFNY, "", "*"));
        }
        String[] parts = id.strip().split(":", 3);
        if (parts.length < 3) {
            return Optional.empty();
        }
        String path = parts[1].strip().replace('\\', '/').replaceFirst("^(\\./)+", "");
        String name = parts[2].strip();
        return Tool.named(parts[0])
                .filter(tool -> AUDITED.containsKey(tool) && path.endsWith(AUDITED.get(tool)))
                .filter(tool -> !path.matches("/.*|(.*/)?\\.\\./.*") && (path + name).matches("\\P{Cntrl}+"))
                .filter(tool -> name.matches("(«[^»]+»|[^\\s.«\"()]+)(\\.(«[^»]+»|[^\\s.«\"()]+))*"))
                .map(tool -> new Headline(tool, path, name));
    }

    String id() {
        return path.isEmpty() ? ALL_DAFNY : tool.id() + ":" + path + ":" + name;
    }

    /** Its file's name in the baseline. */
    String group() {
        String readable = name.replaceAll("[^\\w-]", "_");
        return tool.id() + "/" + readable.substring(Math.max(0, readable.length() - 60)) + "-" + Digest.of(id());
    }

    Site site(int line) {
        return new Site(path.isEmpty() ? Policy.FILE : path, line, id());
    }

    /** What stays when its file moves, or its name is written in full. */
    String essence() {
        return tool.id() + ":" + name.substring(name.lastIndexOf('.') + 1);
    }

    /** Every declaration of a file that the name can mean, so that a namesake hides none. */
    List<Fact> declarationsIn(Revision sources, String file) {
        String ending = plain("." + name);
        return sources.facts(tool.id(), file).stream()
                .filter(fact -> DECLARATIONS.contains(fact.kind())
                        && plain("." + fact.text()).endsWith(ending))
                .toList();
    }

    /** The full names to ask the prover about. One that a macro declares is in no source, and is asked as written. */
    List<String> fullNames(Revision sources) {
        List<String> declared = declarationsIn(sources, path).stream()
                .map(Fact::text)
                .distinct()
                .toList();
        return declared.isEmpty() ? List.of(name) : declared;
    }

    private static String plain(String name) {
        return name.replace("«", "").replace("»", "");
    }
}

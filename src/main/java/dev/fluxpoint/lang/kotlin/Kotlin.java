package dev.fluxpoint.lang.kotlin;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.habit.Habits;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.suite.Dialect;
import dev.fluxpoint.lang.suite.Grammar;
import dev.fluxpoint.lang.suite.Node;
import dev.fluxpoint.lang.suite.Outline;
import dev.fluxpoint.lang.suite.SuiteLanguage;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import java.util.List;
import java.util.Set;

/** Kotlin tests and suppressions. Values are spelt as Java's are, so a test may move between the two. */
public final class Kotlin extends SuiteLanguage {
    static final String ID = "kotlin";

    private static final String LIBRARIES =
            "import (org\\.junit|kotlin\\.test|io\\.kotest|org\\.assertj|io\\.mockk|org\\.testng|net\\.jqwik)\\b.*";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String family() {
        return "java";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public boolean reads(String path) {
        return path.endsWith(".kt") && !Names.fits(path, "(.*/)?src/[^/]+/resources/.*");
    }

    static boolean inTestSources(String path) {
        return Names.fits(path, "(.*/)?(src/(test\\w*|it|[\\w-]+[tT]ests?)|test(?!.*/src/main/))/.*")
                && !Names.fits(path, "(.*/)?src/(main|\\w+Main)/.*");
    }

    @Override
    public List<Fact> read(Source source) {
        String text = source.text();
        boolean inTests = inTestSources(source.path());
        boolean test =
                inTests || text.lines().anyMatch(line -> line.startsWith("import ") && Names.fits(line, LIBRARIES));
        String readable = Novelties.removed(text);
        Node root = Grammar.KOTLIN.parse(source.path(), readable);
        Outline outline = new Outline();
        Silencers.read(root, text, outline);
        if (test) {
            outline.code(new Members(Recovery.of(source.path(), readable, root), readable).file());
            outline.copies(root);
        } else {
            declarations(root, outline);
        }
        return outline.facts();
    }

    private static void declarations(Node node, Outline outline) {
        for (Node child : node.children()) {
            String name = Trees.declaredName(child);
            if (!name.isEmpty()) {
                outline.declares(name, child);
                outline.takes(name, Trees.parameters(child), child.line());
                if (child.is("property_declaration") || child.is("class_parameter")) {
                    outline.declares(Library.getter(name), child);
                }
            }
            if (Names.fits(
                    child.type(),
                    "(class|object)_declaration|\\w*class_body|companion_object|primary_constructor|ERROR")) {
                declarations(child, outline);
            }
        }
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        return changed.stream().noneMatch(this::reads)
                ? Comparison.NONE
                : Habits.forgiven(super.link(before, after, changed), ID, before, after, Set.of());
    }

    @Override
    protected Dialect dialect(Revision revision) {
        return new Libraries(revision);
    }
}

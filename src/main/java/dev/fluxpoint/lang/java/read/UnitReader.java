package dev.fluxpoint.lang.java.read;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.claim.Preconditions;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Printer;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.lang.java.model.Layout;
import dev.fluxpoint.lang.java.model.Libraries;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** The facts of one Java file, in the kinds that {@link Kinds} describes. */
public final class UnitReader {
    private static final List<Modifier> TELLING =
            List.of(Modifier.PUBLIC, Modifier.PRIVATE, Modifier.ABSTRACT, Modifier.STATIC, Modifier.FINAL);
    private static final Set<String> SILENT = Set.of("Override", "Deprecated", "SafeVarargs", "DisplayName", "Label");

    private final Javac.Parsed file;
    private final Statements code;
    private final Map<String, Term> constants = new HashMap<>();
    private final Silencers silencers;
    private final Directives directives;
    private final Set<String> imports = new TreeSet<>();
    private final boolean test;

    private UnitReader(Javac.Parsed file, List<Comments.Range> directing) {
        this.file = file;
        code = new Statements(file);
        silencers = new Silencers(code, constants);
        directives = new Directives(file, directing);
        for (ImportTree line : file.unit().getImports()) {
            imports.add((line.isStatic() ? "static " : "") + Expressions.type(line.getQualifiedIdentifier()));
        }
        test = Layout.isTestSource(file.path())
                || imports.stream().anyMatch(name -> Libraries.isTesting(name.replace("static ", "")));
    }

    public static List<Fact> read(Source source) {
        String text = Javac.text(source);
        List<Comments.Range> comments = Comments.in(text);
        List<Comments.Range> directing = comments.stream()
                .filter(comment -> Directives.mayBe(comment.in(text)))
                .toList();
        boolean telling = !directing.isEmpty() || Generators.mayHaveWritten(text);
        try {
            return new UnitReader(Javac.parse(source, telling ? text : Comments.emptied(text, comments)), directing)
                    .facts();
        } catch (StackOverflowError e) {
            throw Javac.tooDeep(source.path());
        }
    }

    private List<Fact> facts() {
        List<Fact> facts = new ArrayList<>();
        if (file.unit().getPackageName() != null) {
            facts.add(new Fact(Kinds.PACKAGE, Expressions.type(file.unit().getPackageName()), 1));
        }
        if (test) {
            facts.add(new Fact(Kinds.ROLE, Kinds.TEST_CODE, 1));
            imports.forEach(name -> facts.add(new Fact(Kinds.IMPORT, name, 1)));
        } else if (Generators.wrote(file, imports)) {
            facts.add(new Fact(Kinds.ROLE, Kinds.GENERATED, 1));
            return facts;
        }
        facts.addAll(silencers.on(file.unit().getPackageAnnotations()));
        for (Tree declaration : file.unit().getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                facts.add(type(type, 1));
            } else if (declaration instanceof MethodTree || declaration instanceof VariableTree) {
                facts.addAll(members(List.of(declaration), 1));
            }
        }
        directives.rest().forEach(directive -> facts.add(Survey.local("", List.of(directive))));
        return facts;
    }

    private Fact type(ClassTree type, int depth) {
        if (depth > Source.MAX_DEPTH) {
            throw Javac.tooDeep(file.path());
        }
        for (Tree member : type.getMembers()) {
            if (member instanceof VariableTree field && field.getInitializer() instanceof LiteralTree value) {
                constants.put(field.getName().toString(), code.expressions().of(value));
            }
        }
        List<Fact> parts = new ArrayList<>();
        List<Tree> supertypes = new ArrayList<>(type.getImplementsClause());
        if (type.getExtendsClause() != null) {
            supertypes.add(0, type.getExtendsClause());
        }
        supertypes.forEach(parent -> parts.add(new Fact(Kinds.EXTENDS, Expressions.type(parent), line(type))));
        parts.addAll(annotations(type.getModifiers()));
        parts.addAll(silencers.on(type.getModifiers().getAnnotations()));
        parts.addAll(members(type.getMembers(), depth));
        directives.within(type).forEach(directive -> parts.add(Survey.local("", List.of(directive))));
        String kind = type.getKind().name().toLowerCase(Locale.ROOT).replace("_type", "");
        // javac adds modifiers of its own to records and enums, and not the same ones in every version.
        String modifiers = modifiers(type.getModifiers()).replace("final ", "");
        String header = (kind.equals("class") ? modifiers : "") + kind + " " + type.getSimpleName();
        return new Fact(Kinds.TYPE, header, line(type), parts);
    }

    private List<Fact> members(List<? extends Tree> members, int depth) {
        Map<MethodTree, Survey> surveys = new LinkedHashMap<>();
        for (Tree member : members) {
            if (member instanceof MethodTree method) {
                surveys.put(method, new Survey(file, silencers, method.getParameters(), method.getBody()));
            }
        }
        CheckReader checks = test ? null : new CheckReader(code, surveys);
        List<Fact> facts = new ArrayList<>();
        for (Tree member : members) {
            if (member instanceof ClassTree nested) {
                facts.add(type(nested, depth + 1));
            } else if (member instanceof VariableTree field) {
                facts.add(field(field));
            } else if (member instanceof BlockTree block) {
                Survey survey = new Survey(file, silencers, List.of(), block);
                List<Term> body = test ? code.block(block).parts() : List.of();
                facts.add(member(Kinds.METHOD, "void " + Kinds.INITIALIZER + "()", block, survey, List.of(), body));
            } else if (member instanceof MethodTree method && surveys.get(method) != null) {
                facts.add(method(method, surveys.get(method), checks));
            }
        }
        return facts;
    }

    private Fact field(VariableTree field) {
        Survey survey = new Survey(file, silencers, List.of(), field.getInitializer());
        List<Fact> parts = annotations(field.getModifiers());
        parts.addAll(silencers.on(field.getModifiers().getAnnotations()));
        String header = modifiers(field.getModifiers()) + Expressions.type(field.getType()) + " " + field.getName();
        List<Term> value = test && field.getInitializer() != null
                ? List.of(Term.of(Op.FORM, "return", code.expressions().of(field.getInitializer()))
                        .at(line(field)))
                : List.of();
        return member(Kinds.FIELD, header, field, survey, parts, value);
    }

    private Fact method(MethodTree method, Survey survey, @Nullable CheckReader checks) {
        List<Fact> parts = annotations(method.getModifiers());
        parts.addAll(silencers.on(method.getModifiers().getAnnotations()));
        List<String> parameters = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) {
            parameters.add(Expressions.type(parameter.getType()) + " " + Expressions.name(parameter));
            List<Fact> annotations = annotations(parameter.getModifiers());
            if (!annotations.isEmpty()) {
                parts.add(new Fact(Kinds.PARAMETER, Expressions.name(parameter), line(parameter), annotations));
            }
        }
        String name = method.getReturnType() == null
                ? "void " + Kinds.CONSTRUCTOR
                : Expressions.type(method.getReturnType()) + " " + method.getName();
        String modifiers =
                modifiers(method.getModifiers()).replace("final ", "").replace("abstract ", "");
        String header = (method.getBody() == null ? "abstract " : "") + modifiers + name + "("
                + String.join(", ", parameters) + ")";
        List<Term> body = checks == null ? code.block(method.getBody()).parts() : checks.checksOf(method, survey);
        return member(Kinds.METHOD, header, method, survey, parts, body);
    }

    private Fact member(String kind, String header, Tree member, Survey survey, List<Fact> marks, List<Term> body) {
        List<Fact> parts = new ArrayList<>(marks);
        parts.addAll(survey.inner);
        directives.within(member).forEach(directive -> parts.add(Survey.local("", List.of(directive))));
        parts.addAll(Printer.facts(body));
        return new Fact(kind, header + " #" + survey.digest(), line(member), parts);
    }

    private List<Fact> annotations(ModifiersTree modifiers) {
        List<Fact> facts = new ArrayList<>();
        for (AnnotationTree annotation : modifiers.getAnnotations()) {
            String name = Expressions.type(annotation.getAnnotationType());
            boolean telling = test
                    ? !SILENT.contains(name) && !Silencers.includes(name)
                    : Preconditions.isConstraint(name, imports);
            if (telling) {
                Term term = code.expressions().annotation(annotation);
                facts.add(new Fact(Kinds.ANNOTATION, term.parts().isEmpty() ? name : term.text(), line(annotation)));
            }
        }
        return facts;
    }

    private static String modifiers(ModifiersTree modifiers) {
        StringBuilder words = new StringBuilder();
        TELLING.stream()
                .filter(modifiers.getFlags()::contains)
                .forEach(word ->
                        words.append(word.name().toLowerCase(Locale.ROOT)).append(' '));
        return words.toString();
    }

    private int line(Tree tree) {
        return file.line(tree);
    }
}

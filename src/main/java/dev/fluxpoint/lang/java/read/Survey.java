package dev.fluxpoint.lang.java.read;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.model.Kinds;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Name;
import org.jspecify.annotations.Nullable;

/** One pass over a member's code: its digest, the suppressions inside it, and the statements that may be checks. */
final class Survey extends TreeScanner<@Nullable Void, @Nullable Void> {
    private static final int DIGEST_LENGTH = 8;
    private static final Set<String> NULL_CASTS = Set.of("castNonNull", "castToNonNull");

    final List<Fact> inner = new ArrayList<>(0);
    /** Calls, assert statements and conditional throws, in order. */
    final List<Tree> candidates = new ArrayList<>();

    private final Javac.Parsed file;
    private final Silencers silencers;
    private final Set<Name> locals = new HashSet<>();
    private final StringBuilder words = new StringBuilder();
    private @Nullable Tree parent;
    private int depth;

    Survey(Javac.Parsed file, Silencers silencers, List<? extends VariableTree> parameters, @Nullable Tree code) {
        this.file = file;
        this.silencers = silencers;
        parameters.forEach(parameter -> {
            locals.add(parameter.getName());
            declared(parameter.getModifiers(), 0);
        });
        scan(code, null);
    }

    /** Unchanged by layout, comments and the names of locals. */
    String digest() {
        return digest(0);
    }

    private String digest(int from) {
        return Digest.of(words.subSequence(from, words.length())).substring(0, DIGEST_LENGTH);
    }

    static @Nullable ThrowTree thrownBy(IfTree branch) {
        StatementTree then = branch.getThenStatement();
        if (then instanceof BlockTree block && !block.getStatements().isEmpty()) {
            then = block.getStatements().get(block.getStatements().size() - 1);
        }
        return then instanceof ThrowTree thrown ? thrown : null;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree == null || tree instanceof ModifiersTree) {
            return null;
        }
        Tree outer = parent;
        int deeper = continuesChain(outer, tree) ? 0 : 1;
        depth += deeper;
        if (depth > Source.MAX_DEPTH) {
            throw Javac.tooDeep(file.path());
        }
        int start = words.length();
        note(tree);
        parent = tree;
        // A local's type is left out, so that `var` changes nothing.
        super.scan(tree instanceof VariableTree ? null : tree, null);
        if (tree instanceof VariableTree variable) {
            scan(variable.getInitializer(), null);
            declared(variable.getModifiers(), start);
        } else if (tree instanceof MethodTree method) {
            declared(method.getModifiers(), start);
        } else if (tree instanceof ClassTree type) {
            declared(type.getModifiers(), start);
        }
        parent = outer;
        depth -= deeper;
        return null;
    }

    /** A long sum, a chain of calls or of else-ifs is deep only to the parser. */
    private static boolean continuesChain(@Nullable Tree outer, Tree tree) {
        return outer instanceof MemberSelectTree
                || (tree instanceof BlockTree && !(outer instanceof BlockTree))
                || (outer instanceof MethodInvocationTree && tree instanceof MemberSelectTree)
                || (outer instanceof BinaryTree && tree instanceof BinaryTree)
                || (outer instanceof IfTree branch && tree.equals(branch.getElseStatement()));
    }

    private void note(Tree tree) {
        if (tree instanceof IdentifierTree name) {
            words.append(locals.contains(name.getName()) ? "_" : name.getName().toString())
                    .append(' ');
        } else if (tree instanceof MemberSelectTree member) {
            // As a CharSequence, a name would be decoded again for each character.
            words.append(member.getIdentifier().toString()).append('.');
        } else if (tree instanceof LiteralTree literal) {
            words.append(Literals.of(literal.getValue()).name());
        } else if (tree instanceof BinaryTree) {
            words.append(tree.getKind().name());
        } else if (tree instanceof VariableTree variable) {
            locals.add(variable.getName());
        } else if (tree instanceof MethodInvocationTree call) {
            candidates.add(tree);
            if (NULL_CASTS.contains(CheckReader.nameOf(call))) {
                inner.add(local("", List.of(new Fact(Kinds.SUPPRESS, "nullness:castNonNull", file.line(tree)))));
            }
        } else if (tree instanceof AssertTree || (tree instanceof IfTree branch && thrownBy(branch) != null)) {
            candidates.add(tree);
        }
    }

    private void declared(ModifiersTree modifiers, int start) {
        List<Fact> hatches = silencers.on(modifiers.getAnnotations());
        if (!hatches.isEmpty()) {
            inner.add(local(digest(start), hatches));
        }
    }

    static Fact local(String digest, List<Fact> hatches) {
        return new Fact(Kinds.LOCAL, digest, hatches.get(0).line(), hatches);
    }
}

package dev.fluxpoint.lang.suite;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A node of a syntax tree, copied out of native memory. Comments are kept apart, by {@link #comments()}. */
public final class Node {
    /** Stands for a child that is absent: it has no type, text or children. */
    public static final Node NONE = new Node(new byte[0], "", "", false, 0, 0, 0);

    private final byte[] source;
    private final String type;
    private final String field;
    private final boolean named;
    private final int start;
    private final int end;
    private final int line;
    private List<Node> all = List.of();
    private List<Node> comments = List.of();
    private @Nullable Node parent;
    private boolean damaged;

    Node(byte[] source, String type, String field, boolean named, int start, int end, int line) {
        this.source = source;
        this.type = type;
        this.field = field;
        this.named = named;
        this.start = start;
        this.end = end;
        this.line = line;
    }

    void add(Node child) {
        child.parent = this;
        if (all.isEmpty()) {
            all = new ArrayList<>(3);
        }
        all.add(child);
    }

    void remark(Node comment, Node around) {
        comment.parent = around;
        if (comments.isEmpty()) {
            comments = new ArrayList<>();
        }
        comments.add(comment);
    }

    void damage() {
        for (Node node = this; node != null && !node.damaged; node = node.parent) {
            node.damaged = true;
        }
    }

    public String type() {
        return type;
    }

    public boolean is(String wanted) {
        return type.equals(wanted);
    }

    public boolean exists() {
        return !type.isEmpty();
    }

    /** Whether the grammar stumbled here or anywhere inside. */
    public boolean isDamaged() {
        return damaged;
    }

    /** From 1. */
    public int line() {
        return line;
    }

    /** In bytes of UTF-8. */
    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public String text() {
        return new String(source, start, end - start, StandardCharsets.UTF_8);
    }

    public Node parent() {
        return parent == null ? NONE : parent;
    }

    /** The children, with keywords and punctuation. */
    public List<Node> all() {
        return Collections.unmodifiableList(all);
    }

    /** The children, without keywords and punctuation. */
    public List<Node> children() {
        return select(child -> child.named);
    }

    public List<Node> children(String wanted) {
        return select(child -> child.is(wanted));
    }

    /** One of {@link #children()}; a negative index counts from the end. */
    public Node child(int index) {
        List<Node> children = children();
        int at = index < 0 ? children.size() + index : index;
        return at >= 0 && at < children.size() ? children.get(at) : NONE;
    }

    /** The first child of a type, which may be a keyword. */
    public Node child(String wanted) {
        for (Node child : all) {
            if (child.is(wanted)) {
                return child;
            }
        }
        return NONE;
    }

    public boolean has(String wanted) {
        return child(wanted).exists();
    }

    public Node field(String name) {
        for (Node child : all) {
            if (child.field.equals(name)) {
                return child;
            }
        }
        return NONE;
    }

    public List<Node> fields(String name) {
        return select(child -> child.field.equals(name));
    }

    /** Every comment of the file, when asked of the root. Each knows its {@link #parent()}. */
    public List<Node> comments() {
        return Collections.unmodifiableList(comments);
    }

    /** Visits this node and all below it, in the order of the text. */
    public void walk(Consumer<Node> visitor) {
        visitor.accept(this);
        for (Node child : all) {
            child.walk(visitor);
        }
    }

    /** Its words, without layout, comments, commas, semicolons or the choice of quotes. */
    public String tokens() {
        StringBuilder words = new StringBuilder();
        walk(node -> {
            String word = node.all.isEmpty() ? node.text().strip() : "";
            if (word.length() > 1 || !",;'\"".contains(word)) {
                words.append(words.isEmpty() ? "" : " ").append(word);
            }
        });
        return words.toString();
    }

    private List<Node> select(Predicate<Node> test) {
        List<Node> found = new ArrayList<>(all.size());
        for (Node child : all) {
            if (test.test(child)) {
                found.add(child);
            }
        }
        return found;
    }

    /** The outline of the tree, with field names. */
    @Override
    public String toString() {
        String inside = all.stream().map(child -> " " + child).collect(Collectors.joining());
        return (field.isEmpty() ? "" : field + ":") + (named ? "(" + type + inside + ")" : "'" + type + "'");
    }
}

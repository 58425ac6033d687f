package dev.fluxpoint.lang.suite;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterKotlin;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterRust;
import org.treesitter.TreeSitterTsx;
import org.treesitter.TreeSitterTypescript;

/** The tree-sitter grammars. Each native library loads on first use, and no native tree outlives a call. */
public enum Grammar {
    KOTLIN,
    TYPESCRIPT,
    TSX,
    PYTHON,
    RUST;

    private static final int CHUNK = 8192;
    private static final Map<Grammar, TSLanguage> LOADED = new HashMap<>();
    private static final Map<Grammar, Symbols> SYMBOLS = new ConcurrentHashMap<>();

    /**
     * The root of the file's tree. Where the grammar stumbles, nodes are {@link Node#isDamaged() damaged}.
     *
     * @throws CannotCheck when the platform has no native library, or the nesting is too deep
     */
    public Node parse(Source source) {
        return parse(source.path(), source.text());
    }

    /** The same for any text, such as the inside of a macro. */
    public Node parse(String path, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        TSLanguage language = load(path);
        try (TSParser parser = new TSParser()) {
            parser.setLanguage(language);
            // Strings would cross to the library in modified UTF-8, whose offsets differ after an emoji.
            try (TSTree tree = parser.parse(
                            new byte[CHUNK],
                            null,
                            (buffer, offset, position) -> fill(buffer, bytes, offset),
                            TSInputEncoding.TSInputEncodingUTF8);
                    TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
                return new Copy(path, bytes, cursor, SYMBOLS.computeIfAbsent(this, key -> new Symbols())).root();
            }
        }
    }

    private static int fill(byte[] buffer, byte[] bytes, int offset) {
        int length = Math.max(0, Math.min(buffer.length, bytes.length - offset));
        System.arraycopy(bytes, Math.min(offset, bytes.length), buffer, 0, length);
        return length;
    }

    private TSLanguage load(String path) {
        synchronized (LOADED) {
            try {
                return LOADED.computeIfAbsent(this, Natives::load);
            } catch (LinkageError e) {
                throw new CannotCheck(
                        path + ": the parser's native library did not load on " + System.getProperty("os.name") + " "
                                + System.getProperty("os.arch") + " (" + (e.getCause() == null ? e : e.getCause())
                                + "). It needs Linux with glibc or macOS, on x86-64 or arm64, or Windows on x86-64,"
                                + " and a java.io.tmpdir from which libraries may run. Run there, or exclude such"
                                + " files in .fluxpoint/config.yaml.",
                        e);
            }
        }
    }

    /** Apart, so that naming a grammar loads none of the library's classes. */
    private static final class Natives {
        static TSLanguage load(Grammar grammar) {
            new TSParser().close();
            return switch (grammar) {
                case KOTLIN -> new TreeSitterKotlin();
                case TYPESCRIPT -> new TreeSitterTypescript();
                case TSX -> new TreeSitterTsx();
                case PYTHON -> new TreeSitterPython();
                case RUST -> new TreeSitterRust();
            };
        }
    }

    /** The library's own accessors ask it first whether the node is null, which costs as much again. */
    private static final class Unchecked extends TSParser {
        static int symbol(TSNode node) {
            return ts_node_symbol(node);
        }

        static int start(TSNode node) {
            return ts_node_start_byte(node);
        }

        static int end(TSNode node) {
            return ts_node_end_byte(node);
        }
    }

    private record Symbol(String type, boolean named) {}

    /** The names of a grammar's numbers, kept between parses, of which a Rust file needs one for each macro. */
    private static final class Symbols {
        final Map<Integer, Symbol> types = new ConcurrentHashMap<>();
        final Map<Integer, String> fields = new ConcurrentHashMap<>();
    }

    /** One pass of a cursor, which asks the library as little as it can. */
    private static final class Copy {
        private final String path;
        private final byte[] bytes;
        private final TSTreeCursor cursor;
        private final Symbols symbols;
        private int offset;
        private int line = 1;

        Copy(String path, byte[] bytes, TSTreeCursor cursor, Symbols symbols) {
            this.symbols = symbols;
            this.path = path;
            this.bytes = bytes;
            this.cursor = cursor;
        }

        Node root() {
            Node root = current();
            if (cursor.currentNode().isError()) {
                root.damage();
            }
            Node parent = root;
            int depth = cursor.gotoFirstChild() ? 1 : 0;
            while (depth > 0) {
                Node node = current();
                boolean comment = node.type().endsWith("comment");
                if (comment) {
                    root.remark(node, parent);
                } else {
                    parent.add(node);
                }
                if (node.is("ERROR") || (node.start() == node.end() && isMissing())) {
                    node.damage();
                }
                if (!comment && cursor.gotoFirstChild()) {
                    parent = node;
                    if (++depth > Source.MAX_DEPTH) {
                        throw new CannotCheck(path + ":" + line + ": nested more than " + Source.MAX_DEPTH
                                + " deep. Simplify it, or exclude the file in .fluxpoint/config.yaml.");
                    }
                    continue;
                }
                while (depth > 0 && !cursor.gotoNextSibling()) {
                    cursor.gotoParent();
                    parent = parent.parent();
                    depth--;
                }
            }
            return root;
        }

        private boolean isMissing() {
            return cursor.currentNode().isMissing();
        }

        private Node current() {
            TSNode node = cursor.currentNode();
            int id = Unchecked.symbol(node);
            Symbol symbol = symbols.types.get(id);
            if (symbol == null) {
                symbol = new Symbol(node.getType(), node.isNamed());
                symbols.types.put(id, symbol);
            }
            int fieldId = cursor.currentFieldId();
            String field =
                    fieldId == 0 ? "" : symbols.fields.computeIfAbsent(fieldId, key -> cursor.currentFieldName());
            int start = Math.min(Unchecked.start(node), bytes.length);
            while (offset < start) {
                line += bytes[offset++] == '\n' ? 1 : 0;
            }
            int end = Math.max(start, Math.min(Unchecked.end(node), bytes.length));
            return new Node(bytes, symbol.type, field, symbol.named, start, end, line);
        }
    }
}

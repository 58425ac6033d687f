package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.CannotCheck;
import java.util.Optional;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Composes a YAML text, and stops at the limit on nesting: beyond it, the parser's time grows with the square. */
public final class YamlNodes extends Composer {
    private static final int MAX_DEPTH = 1000;

    private final String file;
    private int depth;

    public YamlNodes(String file, String text, LoadSettings settings) {
        super(settings, new ParserImpl(settings, new StreamReader(settings, text)));
        this.file = file;
    }

    @Override
    protected SequenceNode composeSequenceNode(Optional<Anchor> anchor) {
        return nested(() -> super.composeSequenceNode(anchor));
    }

    @Override
    protected Node composeMappingNode(Optional<Anchor> anchor) {
        return nested(() -> super.composeMappingNode(anchor));
    }

    private <T> T nested(Supplier<T> composing) {
        if (++depth > MAX_DEPTH) {
            throw new CannotCheck(file + " is nested beyond the limit of 1,000. Flatten it.");
        }
        T node = composing.get();
        depth--;
        return node;
    }
}

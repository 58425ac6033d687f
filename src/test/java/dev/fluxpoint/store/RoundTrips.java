package dev.fluxpoint.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.repo.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads stored files, and holds that what is written of them reads the same. */
public final class RoundTrips {
    private RoundTrips() {}

    /** Gives the extractors that the files name. */
    public static List<String> ofBaseline(Tree tree) {
        List<String> extractors = new ArrayList<>();
        for (String path : tree.paths()) {
            if (path.endsWith(".manifest")) {
                Manifest manifest = Manifest.read(path, tree.read(path));
                assertThat(Manifest.read(path, manifest.write()).write()).isEqualTo(manifest.write());
                extractors.addAll(manifest.extractors().keySet());
            } else {
                Sheet sheet = SheetText.read(path, tree.read(path));
                assertThat(SheetText.read(path, SheetText.write(sheet)).sameAs(sheet))
                        .isTrue();
                extractors.addAll(sheet.sections().keySet());
            }
        }
        return extractors;
    }

    /** Gives their reasons. */
    public static List<String> ofDecisions(Tree tree) {
        List<String> reasons = new ArrayList<>();
        for (String name : Decision.names(tree)) {
            Decision decision = Decision.read(tree, name);
            assertThat(Decision.read(new Written(decision.write()), name)).isEqualTo(decision);
            reasons.add(decision.reason());
        }
        return reasons;
    }

    private record Written(byte[] bytes) implements Tree {
        @Override
        public Set<String> paths() {
            return Set.of();
        }

        @Override
        public byte[] read(String path) {
            return bytes;
        }

        @Override
        public String id(String path) {
            return "";
        }
    }
}

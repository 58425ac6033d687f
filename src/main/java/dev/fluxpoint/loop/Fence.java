package dev.fluxpoint.loop;

import dev.fluxpoint.readiness.files.Folder;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import dev.fluxpoint.readiness.gate.GateRuling;
import dev.fluxpoint.store.Glob;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Which paths may be changed. */
final class Fence {
    private static final List<Glob> OWN = Program.globs(List.of(ProgramFiles.FOLDER, StateFile.NAME, GatePolicy.FILE));

    private final List<Glob> scope;
    private final List<Glob> named;
    private final List<String> specs;
    private final GatePolicy gate;

    Fence(List<String> scope, List<String> specs, GatePolicy gate) {
        this.scope = Program.globs(scope);
        this.named = Program.globs(
                scope.stream().filter(path -> !path.matches("[.*/]+")).toList());
        this.specs = specs;
        this.gate = gate;
    }

    /** The text of the folder's gate policy; null when it has none. */
    static @Nullable String gateIn(Folder folder) {
        String cure = "Make it a file, or remove it.";
        return folder.exists(GatePolicy.FILE)
                ? Text.of(Folder.readNamed(folder.root().resolve(GatePolicy.FILE), cure))
                : null;
    }

    static GatePolicy gateOf(@Nullable String text) {
        return text == null
                ? new GatePolicy(List.of(), OptionalLong.empty(), List.of(), List.of())
                : GatePolicy.parse(GatePolicy.FILE, text.getBytes(StandardCharsets.UTF_8));
    }

    GatePolicy gate() {
        return gate;
    }

    /** Why the path may not be changed; empty when it may. */
    String objection(String path) {
        if (isOwn(path)) {
            return "the loop's own files";
        }
        if (isDenied(path)) {
            return "denied by " + GatePolicy.FILE;
        }
        return matches(scope, path) ? "" : "outside the scope";
    }

    /** Whether the path is watched even if git ignores it. A scope of everything names nothing. */
    boolean speaksOf(String path) {
        return isOwn(path) || matches(named, path) || isDenied(path);
    }

    private boolean isOwn(String path) {
        return matches(OWN, path) || specs.contains(path);
    }

    private boolean isDenied(String path) {
        return gate.check(GatePolicy.Action.COMMIT, List.of(path)).trigger() == GateRuling.Trigger.DENYLIST;
    }

    static boolean matches(List<Glob> globs, String path) {
        return globs.stream().anyMatch(glob -> glob.matches(path));
    }
}

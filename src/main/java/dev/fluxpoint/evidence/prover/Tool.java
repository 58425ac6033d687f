package dev.fluxpoint.evidence.prover;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The provers that are built in. */
public enum Tool {
    LEAN(
            "Install Lean with elan (https://lean-lang.org/install), or with `conda install -c conda-forge lean4`.",
            ".lean /lakefile.toml /lake-manifest.json /lean-toolchain",
            "executable args"),
    COQ(
            "Install Coq and make, with `apt-get install coq make` or `opam install coq`.",
            ".v /_CoqProject /_RocqProject .ml .mli .mlg",
            "args"),
    DAFNY(
            "Install Dafny, with `dotnet tool install --global dafny` or `brew install dafny`.",
            ".dfy .doo dfyconfig.toml",
            "executable args files"),
    AIKEN(
            "Install Aiken, with `npm install -g @aiken-lang/aiken` or with aikup (https://aiken-lang.org).",
            ".ak /aiken.toml",
            "executable args seed"),
    KANI(
            "Install Kani, with `cargo install --locked kani-verifier && cargo kani setup`.",
            ".rs /Cargo.toml",
            "executable args"),
    APALACHE(
            "Install Apalache from https://github.com/apalache-mc/apalache/releases, with its bin folder on the PATH.",
            ".tla .cfg",
            "executable args files module"),
    TLC(
            "Put a tla2tools.jar there, or remove `jar` to have TLC fetched from Maven Central.",
            ".tla .cfg",
            "jar args files module"),
    COMMAND("Install what the command needs.", "", "run expect");

    final String cure;
    private final String keys;
    private final String endings;

    Tool(String cure, String endings, String keys) {
        this.cure = cure;
        this.endings = endings;
        this.keys = keys;
    }

    /** As the policy spells it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Optional<Tool> named(String written) {
        String lower = written.strip().toLowerCase(Locale.ROOT);
        String id = Map.of("lake", "lean", "rocq", "coq").getOrDefault(lower, lower);
        return Arrays.stream(values()).filter(tool -> tool.id().equals(id)).findFirst();
    }

    Driver driver() {
        return switch (this) {
            case LEAN -> new Lake();
            case COQ -> new CoqMake();
            case DAFNY -> new Dafny();
            case AIKEN -> new Aiken();
            case KANI -> new Kani();
            case APALACHE -> new Apalache();
            case TLC -> new Tlc();
            case COMMAND -> new ShellCommand();
        };
    }

    /** The policy's keys that suit it, besides those that suit all. */
    List<String> keys() {
        return List.of(keys.split(" "));
    }

    /** Whether the file can decide its verdict. */
    boolean reads(String path) {
        return Arrays.stream(endings.split(" ")).anyMatch(("/" + path)::endsWith);
    }
}

package dev.fluxpoint.lang.verus;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.kani.Kani;
import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Setting;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** What {@code Cargo.toml} and {@code Prusti.toml} tell the verifiers. */
final class Settings {
    private static final Set<String> KANI_LAX = Tokens.words("no-default-checks no-memory-safety-checks"
            + " no-overflow-checks no-undefined-function-checks no-unwinding-checks no-assertion-reach-checks"
            + " no-assert-contracts ignore-global-asm only-codegen no-codegen harness");
    private static final Set<String> PRUSTI_CHECKS = Tokens.words("check_overflows check_panics");
    private static final Set<String> PRUSTI_LAX = Tokens.words("no_verify no_verify_deps skip_verification be_rustc"
            + " opt_in_verification skip_unsupported_features internal_errors_as_warnings verify_only_preamble"
            + " verify_only_defpath enable_verify_only_basic_block_path delete_basic_blocks only_memory_safety"
            + " print_hash");

    private final List<Fact> facts = new ArrayList<>();
    private final Declaration file = new Declaration(Role.FILE, "", 1);
    private final List<String> lines;

    private Settings(String text) {
        lines = text.toLowerCase(Locale.ROOT).lines().toList();
    }

    static List<Fact> read(Source source) {
        JsonNode root;
        try {
            root = new TomlMapper().readTree(source.text());
        } catch (JsonProcessingException e) {
            throw new CannotCheck(
                    source.path() + " is not valid TOML: " + e.getOriginalMessage() + ". Mend it, or exclude it.");
        }
        Settings settings = new Settings(source.text());
        if (source.path().endsWith("Prusti.toml")) {
            root.properties()
                    .forEach(entry -> settings.prusti(entry.getKey().toLowerCase(Locale.ROOT), entry.getValue()));
        } else {
            settings.cargo(root);
        }
        if (!settings.file.isEmpty()) {
            settings.facts.add(settings.file.fact());
        }
        return settings.facts;
    }

    private void cargo(JsonNode root) {
        if (root.at("/package/metadata/verus/verify").asBoolean()) {
            facts.add(Setting.TARGETS.fact("package.metadata.verus.verify = true", line("verify")));
        }
        for (String table : List.of("/workspace/metadata/kani", "/package/metadata/kani", "/kani")) {
            for (Map.Entry<String, JsonNode> flag : root.at(table + "/flags").properties()) {
                if (KANI_LAX.contains(flag.getKey())) {
                    lax(flag.getKey(), flag.getValue());
                } else if (flag.getKey().matches("(default-)?unwind")) {
                    facts.add(Kani.unwind(flag.getKey(), flag.getValue().asText(), line(flag.getKey())));
                } else if (flag.getKey().equals("extra-pointer-checks")
                        && flag.getValue().asBoolean()) {
                    facts.add(Setting.STRICTNESS.fact(flag.getKey() + " = true", line(flag.getKey())));
                }
            }
        }
    }

    private void prusti(String key, JsonNode value) {
        if (PRUSTI_LAX.contains(key)) {
            lax(key, value);
        } else if (PRUSTI_CHECKS.contains(key) && !value.asBoolean()) {
            file.hatch(ProofRules.BYPASSED, key, key + " = " + value, line(key));
        }
    }

    private void lax(String key, JsonNode value) {
        Set<String> values = new TreeSet<>();
        value.forEach(element -> values.add(element.asText()));
        if (value.isValueNode() && !value.asText().equals("false")) {
            values.add(value.asText());
        }
        if (!values.isEmpty()) {
            file.hatch(ProofRules.BYPASSED, key + " " + String.join(" ", values), key + " = " + value, line(key));
        }
    }

    private int line(String key) {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).contains(key) && lines.get(i).contains("=")) {
                return i + 1;
            }
        }
        return 1;
    }
}

package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.Disk;
import dev.fluxpoint.repo.Tree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

/** The policy file's text, which is only ever added to. */
public record PolicyDraft(String text) {
    /** The file as it is, or else a new one under the project's licence notice, which licence checkers look for. */
    public static PolicyDraft of(Path root, List<String> licence) {
        Path file = root.resolve(Policy.FILE);
        try {
            if (Files.exists(file)) {
                return new PolicyDraft(Files.readString(file));
            }
        } catch (IOException e) {
            throw new CannotCheck(Policy.FILE + " cannot be read as UTF-8 (" + e + "). Save it as UTF-8 text.", e);
        }
        String header = licence.stream()
                .map(line -> ("# " + line).stripTrailing() + "\n")
                .collect(Collectors.joining());
        return new PolicyDraft(header.isEmpty() ? "" : header + "\n");
    }

    public boolean has(String key) {
        return value(key).isPresent();
    }

    public Optional<Yaml> value(String key) {
        return Yaml.parse(Policy.FILE, text.getBytes(StandardCharsets.UTF_8))
                .map(yaml -> yaml.entries("key").get(key));
    }

    /** Empty when the file's form does not let a key be added, as with a mapping in braces. */
    public Optional<PolicyDraft> with(String comment, String key, Object value) {
        String lines = (text.isEmpty() || text.endsWith("\n") ? "" : "\n") + "# " + comment + "\n" + spell(key, value);
        PolicyDraft longer = new PolicyDraft(text + (text.contains("\r\n") ? lines.replace("\n", "\r\n") : lines));
        try {
            return longer.value(key).map(added -> longer);
        } catch (CannotCheck notAppendable) {
            return Optional.empty();
        }
    }

    /** A key with its value, which is made of texts, lists and maps. */
    public static String spell(String key, Object value) {
        DumpSettings block = DumpSettings.builder()
                .setDefaultFlowStyle(FlowStyle.BLOCK)
                .setIndicatorIndent(2)
                .setIndentWithIndicator(true)
                .build();
        return new Dump(block).dumpToString(Map.of(key, value));
    }

    public void write(Path root) {
        Disk disk = new Disk(root);
        try {
            Files.createDirectories(disk.file(Tree.STORE));
            if (!disk.isInside(Tree.STORE)
                    || (Files.isSymbolicLink(disk.file(Policy.FILE)) && !disk.isInside(Policy.FILE))) {
                throw new CannotCheck(Policy.FILE + " links to a place outside the root. Make it a file.");
            }
            Files.writeString(disk.file(Policy.FILE), text);
        } catch (IOException e) {
            throw new CannotCheck(Policy.FILE + " cannot be written (" + e + "). Grant access, and run again.", e);
        }
    }
}

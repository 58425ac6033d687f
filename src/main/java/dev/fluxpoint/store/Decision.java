package dev.fluxpoint.store;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.ratchet.Digest;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.repo.Tree;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Losses that someone accepted, and why. */
public record Decision(String reason, List<Entry> changes) {
    public static final String FOLDER = Tree.STORE + "decisions/";

    static final String SUFFIX = ".yaml";
    private static final String FORMAT = "1";
    private static final int SLUG_LENGTH = 40;

    /**
     * One accepted loss.
     *
     * @param path for the reader; no part of what is excused
     */
    public record Entry(String rule, String subject, String path, String before, String after) {
        public static Entry of(Finding loss) {
            return new Entry(
                    loss.rule().id(), loss.site().subject(), loss.site().path(), loss.before(), loss.after());
        }
    }

    public Decision {
        changes = List.copyOf(changes);
    }

    /** The names of a tree's decisions, sorted. */
    public static Set<String> names(Tree tree) {
        Set<String> names = new TreeSet<>();
        for (String file : tree.under(FOLDER)) {
            if (file.endsWith(SUFFIX)) {
                names.add(file.substring(FOLDER.length(), file.length() - SUFFIX.length()));
            }
        }
        return names;
    }

    public static String file(String name) {
        return FOLDER + name + SUFFIX;
    }

    public static Decision read(Tree tree, String name) {
        return read(name, tree.read(file(name)));
    }

    static Decision read(String name, byte[] bytes) {
        Yaml yaml = Yaml.parse(file(name), bytes)
                .orElseThrow(() -> new CannotCheck(file(name) + " is empty. Delete it, and run `fluxpoint accept`."));
        Map<String, Yaml> keys = yaml.entries("key", List.of("format", "reason", "changes"));
        Yaml format = required(yaml, keys, "format");
        if (!format.text().equals(FORMAT)) {
            throw format.wrong("This fluxpoint reads format " + FORMAT + ", not " + format.text() + ". Upgrade it.");
        }
        Yaml reason = required(yaml, keys, "reason");
        if (reason.text().isBlank()) {
            throw reason.wrong("A decision needs a reason. Say why the loss is right.");
        }
        List<Entry> changes = new ArrayList<>();
        for (Yaml item : required(yaml, keys, "changes").items()) {
            Map<String, Yaml> fields = item.entries("key", List.of("rule", "subject", "path", "before", "after"));
            changes.add(new Entry(
                    required(item, fields, "rule").text(),
                    required(item, fields, "subject").text(),
                    fields.containsKey("path") ? required(item, fields, "path").text() : "",
                    required(item, fields, "before").text(),
                    required(item, fields, "after").text()));
        }
        return new Decision(reason.text(), changes);
    }

    /** A name that decisions on other branches will not have. */
    String name(LocalDate day) {
        String slug = reason.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
        slug = slug.substring(0, Math.min(slug.length(), SLUG_LENGTH));
        String digest = Digest.of(new String(write(), StandardCharsets.UTF_8));
        return (day + "-" + slug + "-" + digest.substring(0, 8)).replaceAll("-+", "-");
    }

    byte[] write() {
        StringBuilder text = new StringBuilder(
                StoredText.HEADER + "format: " + FORMAT + "\nreason: " + quote(reason) + "\nchanges:\n");
        for (Entry entry : changes) {
            text.append("  - rule: ").append(quote(entry.rule()));
            text.append("\n    subject: ").append(quote(entry.subject()));
            text.append("\n    path: ").append(quote(entry.path()));
            text.append("\n    before: ").append(quote(entry.before()));
            text.append("\n    after: ").append(quote(entry.after())).append('\n');
        }
        return text.toString().getBytes(StandardCharsets.UTF_8);
    }

    private static String quote(String text) {
        return '"' + Escapes.escape(text, "\"") + '"';
    }

    private static Yaml required(Yaml owner, Map<String, Yaml> keys, String key) {
        Yaml value = keys.get(key);
        if (value == null) {
            throw owner.wrong("`" + key + "` is missing. Restore the file, or delete it and run `fluxpoint accept`.");
        }
        return value;
    }
}

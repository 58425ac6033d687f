package dev.fluxpoint.readiness.audit;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.readiness.files.Json;
import dev.fluxpoint.readiness.files.Text;
import dev.fluxpoint.readiness.gate.GatePolicy;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one file earns, from its path and bytes alone. The audit and the guard both count these facts. */
public final class Clues {
    /** A signal, by key, that the file earns by being there and filled. */
    static final String FILE = "signal";
    /** One that it earns by a word in it. */
    static final String KEYWORD = "keyword";

    static final String SKILL = "skill";
    static final int ALWAYS_FILLED = 65_537;

    private static final String VERIFIER = "loop-verifier";
    private static final List<String> OTHER_LOOP_SKILLS =
            List.of("minimal-fix", VERIFIER, "rebase-and-clean", "loop-constraints", "draft-release-notes");
    static final Set<String> NAMED = named();

    private Clues() {}

    /** Whether it may earn anything. Of the files that count whatever their kind, only text is worth a guard's reading. */
    public static boolean mayEarn(String path) {
        boolean anyKind = Places.isInGithub(path) || Places.isLedger(path);
        return NAMED.contains(path)
                || Places.skill(path).isPresent()
                || Places.isVerifierAgent(path)
                || Places.isSession(path)
                || Places.isHost(path)
                || (anyKind && path.matches("(?is)(.*/)?[^./]*|.*\\.(md|ya?ml|jsonl?|toml|txt)"));
    }

    public static List<Fact> of(String path, byte[] bytes) {
        String text = Text.of(bytes);
        Optional<String> skill = skill(path, bytes);
        boolean counts = counts(path, bytes);
        List<Fact> facts = new ArrayList<>();
        for (Signal signal : Signal.values()) {
            if (isEarnedByPlace(signal, path, counts)
                    || skill.filter(signal.by.skills()::contains).isPresent()) {
                facts.add(new Fact(FILE, signal.key(), 0));
            } else if (isEarnedByWord(signal, path, text)) {
                facts.add(new Fact(KEYWORD, signal.key(), 0));
            }
        }
        skill.filter(name -> OTHER_LOOP_SKILLS.contains(name)
                        || Signal.TRIAGE.by.skills().contains(name))
                .ifPresent(name -> facts.add(new Fact(SKILL, name, 0)));
        return facts;
    }

    /** False of a placeholder. */
    static boolean counts(String path, byte[] bytes) {
        if (path.equals(GatePolicy.FILE)) {
            return GatePolicy.attempt(bytes).isPresent();
        }
        String name = path.toLowerCase(Locale.ROOT);
        if (Places.skill(path).isPresent() || (Places.isVerifierAgent(path) && name.endsWith(".md"))) {
            return hasFrontmatter(Text.of(bytes));
        }
        if (bytes.length >= ALWAYS_FILLED) {
            return true;
        }
        String text = Text.trim(Text.of(bytes));
        return !text.isEmpty() && !(name.endsWith(".json") && text.matches("\\{[ \\t\\r\\n]*}|\\[[ \\t\\r\\n]*]"));
    }

    private static boolean isEarnedByPlace(Signal signal, String path, boolean counts) {
        return switch (signal) {
            case GITHUB -> counts && Places.isInGithub(path);
            case WORKFLOWS -> counts && Places.isWorkflow(path);
            case STALL -> Places.isLedger(path);
            case SESSIONS -> Places.isSession(path);
            default -> (counts && signal.by.files().contains(path)) || (signal == Signal.HOST && Places.isHost(path));
        };
    }

    private static boolean isEarnedByWord(Signal signal, String path, String text) {
        if (signal == Signal.ACTIVITY) {
            return Activity.runs(path, text, ZoneOffset.UTC).findAny().isPresent();
        }
        if (signal == Signal.TOOL_SCOPE && Places.skill(path).isPresent()) {
            return mentions(text, "allowed-tools[" + Text.SPACE + "]*:");
        }
        return signal.by.texts().contains(path) && mentions(text, signal.by.keywords());
    }

    private static boolean mentions(String text, String keywords) {
        return Pattern.compile(keywords, Pattern.CASE_INSENSITIVE).matcher(text).find();
    }

    private static Optional<String> skill(String path, byte[] bytes) {
        if (Places.OPENCODE.contains(path)) {
            return Json.attempt(Text.of(bytes))
                    .path("agent")
                    .propertyStream()
                    .filter(agent -> mentions(
                            agent.getKey() + " " + agent.getValue().path("name").asText(), "verifier"))
                    .findAny()
                    .map(agent -> VERIFIER);
        }
        return (Places.isVerifierAgent(path) ? Optional.of(VERIFIER) : Places.skill(path))
                .filter(name -> counts(path, bytes));
    }

    private static boolean hasFrontmatter(String text) {
        Matcher block = Pattern.compile("(?s)---(\\r?\\n.*?)\\n---[ \\t]*(?:\\r?\\n|\\z)")
                .matcher(text);
        return block.lookingAt()
                && Stream.of("name", "description")
                        .allMatch(key -> Pattern.compile("\\n" + key + ":[^\\n]*[^" + Text.SPACE + "]")
                                .matcher(block.group(1))
                                .find());
    }

    private static Set<String> named() {
        Set<String> paths = new LinkedHashSet<>();
        for (Signal signal : Signal.values()) {
            paths.addAll(signal.by.files());
            paths.addAll(signal.by.texts());
        }
        paths.addAll(Places.OPENCODE);
        return paths;
    }
}

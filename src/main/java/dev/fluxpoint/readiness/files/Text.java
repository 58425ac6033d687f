package dev.fluxpoint.readiness.files;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.store.Spelling;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Text as JavaScript sees it, whose white space is neither that of {@code trim} nor that of {@code strip}. */
public final class Text {
    /** The members of a character class that matches white space. */
    public static final String SPACE = "\\t-\\r\\uFEFF\\u2028\\u2029\\p{Zs}";

    private static final Pattern CONTENT = Pattern.compile("(?s)[^" + SPACE + "](?:.*[^" + SPACE + "])?");

    private Text() {}

    /** As UTF-8, without a byte order mark. */
    public static String of(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    public static String trim(String text) {
        Matcher content = CONTENT.matcher(text);
        return content.find() ? content.group() : "";
    }

    /** How the JSON files spell a constant: {@code FILE_COUNT} is {@code file-count}. */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> Optional<E> constant(Class<E> type, String id) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> id(constant).equals(id))
                .findFirst();
    }

    /** Throws {@link CannotCheck} naming the nearest id, when the user's word is none. */
    public static <E extends Enum<E>> E choice(Class<E> type, String noun, String typed) {
        return constant(type, typed)
                .orElseThrow(() -> new CannotCheck(Spelling.unknown(
                        noun,
                        typed,
                        Stream.of(type.getEnumConstants()).map(Text::id).toList())));
    }
}

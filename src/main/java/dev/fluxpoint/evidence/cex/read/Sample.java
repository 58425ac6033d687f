package dev.fluxpoint.evidence.cex.read;

import dev.fluxpoint.lang.Source;
import dev.fluxpoint.ratchet.CannotCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One argument as jqwik prints it, which is without escapes, and by {@code toString} for types that it does not know.
 *
 * @param field the name before it in a record, or the key before it in a map; otherwise null
 * @param text a string with its quotes, any other single value, or the label before the bracket
 * @param open the bracket around the items; empty for a single value
 */
public record Sample(@Nullable Sample field, String text, String open, List<Sample> items) {
    private static final String OPENERS = "[({";
    private static final String CLOSERS = "])}";

    public Sample {
        items = List.copyOf(items);
    }

    public static Sample of(String printed) {
        if (printed.length() < 2 || (printed.startsWith("\"") && printed.endsWith("\""))) {
            return single(printed);
        }
        Cursor cursor = new Cursor(printed);
        Sample sample = cursor.value(0);
        return cursor.at == printed.length() && cursor.balanced ? sample : single(withoutHashes(printed));
    }

    /** The default {@code toString} differs from run to run. */
    static String withoutHashes(String text) {
        return text.replaceAll("(?<=\\w)@[0-9a-f]{5,8}\\b", "");
    }

    private static Sample single(String text) {
        return new Sample(null, text, "", List.of());
    }

    public boolean isString() {
        return open.isEmpty() && text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    }

    /** A single value without its quotes. jqwik prints the character 0 as the replacement character. */
    public String content() {
        return (isString() ? text.substring(1, text.length() - 1) : text).replace('\ufffd', '\0');
    }

    @Override
    public String toString() {
        String value = open.isEmpty()
                ? text
                : items.stream()
                        .map(Sample::toString)
                        .collect(Collectors.joining(", ", text + open, "" + CLOSERS.charAt(OPENERS.indexOf(open))));
        return field == null ? value : field + "=" + value;
    }

    private static final class Cursor {
        private final String text;
        private int at;
        private boolean balanced = true;

        Cursor(String text) {
            this.text = text;
        }

        Sample value(int depth) {
            int start = at;
            if (text.startsWith("\"", at)) {
                do {
                    at = text.indexOf('"', at + 1);
                } while (at >= 0 && !endsItem(at + 1));
                balanced &= at >= 0;
                at = at < 0 ? text.length() : at + 1;
                return single(text.substring(start, at));
            }
            while (!endsItem(at)
                    && ((text.startsWith("[]", at) && isArrayType()) || OPENERS.indexOf(text.charAt(at)) < 0)) {
                at += text.startsWith("[]", at) ? 2 : 1;
            }
            String label = withoutHashes(text.substring(start, at));
            return endsItem(at) ? single(label) : group(label, depth + 1);
        }

        /** As in {@code int[] [1, 2]}. */
        private boolean isArrayType() {
            return text.startsWith("[", at + 2) || text.startsWith(" [", at + 2);
        }

        private Sample group(String label, int depth) {
            if (depth > Source.MAX_DEPTH) {
                throw new CannotCheck(
                        "A sample of jqwik's is nested beyond the limit of 1,000. Generate a flatter one.");
            }
            char open = text.charAt(at++);
            String close = "" + CLOSERS.charAt(OPENERS.indexOf(open));
            List<Sample> items = new ArrayList<>();
            while (balanced && !text.startsWith(close, at)) {
                Sample item = value(depth);
                if (take("=")) {
                    Sample value = value(depth);
                    item = new Sample(item, value.text, value.open, value.items);
                }
                items.add(item);
                balanced &= take(", ") || text.startsWith(close, at);
            }
            take(close);
            return new Sample(null, label, "" + open, items);
        }

        private boolean endsItem(int index) {
            return index >= text.length() || text.startsWith(", ", index) || "])}=".indexOf(text.charAt(index)) >= 0;
        }

        private boolean take(String wanted) {
            boolean there = text.startsWith(wanted, at);
            at += there ? wanted.length() : 0;
            return there;
        }
    }
}

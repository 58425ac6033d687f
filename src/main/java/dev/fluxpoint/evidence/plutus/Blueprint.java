package dev.fluxpoint.evidence.plutus;

import com.fasterxml.jackson.databind.JsonNode;
import com.rfksystems.blake2b.Blake2b;
import dev.fluxpoint.evidence.Json;
import dev.fluxpoint.ratchet.CannotCheck;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Reads a CIP-57 blueprint: one figure for each distinct script. */
final class Blueprint {
    static final String NAME = "plutus.json";

    private static final List<String> LANGUAGES = List.of("v1", "v2", "v3");
    private static final int HASH_BYTES = 28;
    private static final String CURE = " Build it again.";

    private Blueprint() {}

    static List<Figure> read(String file, byte[] bytes) {
        JsonNode blueprint = Json.parse(file, bytes);
        if (!blueprint.path("validators").isArray()) {
            throw new CannotCheck(file + " is no CIP-57 blueprint: it has no list of `validators`." + CURE);
        }
        JsonNode preamble = blueprint.path("preamble");
        String compiler = (preamble.at("/compiler/name").asText() + " "
                        + preamble.at("/compiler/version").asText())
                .strip();
        Map<String, Set<String>> titles = new HashMap<>();
        Map<String, Long> sizes = new HashMap<>();
        for (JsonNode validator : blueprint.path("validators")) {
            if (validator.hasNonNull("compiledCode")) {
                String title = validator.path("title").asText("untitled");
                String where = file + ": " + title;
                byte[] script = script(where, validator.path("compiledCode").asText());
                String hash = hash(
                        where,
                        script,
                        preamble.path("plutusVersion").asText(),
                        validator.path("hash").asText(""));
                titles.computeIfAbsent(hash, key -> new TreeSet<>()).add(title);
                sizes.put(hash, (long) script.length);
            }
        }
        return sizes.entrySet().stream()
                .map(size -> new Figure(
                        file,
                        List.copyOf(titles.getOrDefault(size.getKey(), Set.of())),
                        Map.of(Cost.BYTES, size.getValue()),
                        size.getKey(),
                        compiler))
                .sorted(Comparator.comparing(Figure::name).thenComparing(Figure::code))
                .toList();
    }

    /** The ledger counts one CBOR byte string around the program; a witness set wraps that once more. */
    private static byte[] script(String where, String hex) {
        byte[] bytes;
        try {
            bytes = HexFormat.of().parseHex(hex);
        } catch (IllegalArgumentException e) {
            throw new CannotCheck(where + " has a `compiledCode` that is not hexadecimal." + CURE, e);
        }
        byte[] inner = unwrapped(bytes)
                .orElseThrow(() -> new CannotCheck(
                        where + " has a `compiledCode` that is cut short, or no CBOR byte string." + CURE));
        return unwrapped(inner).isPresent() ? inner : bytes;
    }

    private static Optional<byte[]> unwrapped(byte[] bytes) {
        int info = bytes.length == 0 ? -1 : (bytes[0] & 0xff) - 0x40;
        int head = info < 24 ? 1 : 1 + (1 << (info - 24));
        if (info < 0 || info > 26 || bytes.length < head) {
            return Optional.empty();
        }
        long length = head == 1 ? info : new BigInteger(1, bytes, 1, head - 1).longValue();
        return length == bytes.length - head
                ? Optional.of(Arrays.copyOfRange(bytes, head, bytes.length))
                : Optional.empty();
    }

    /** CIP-57 lets the language and the hash be left out. */
    private static String hash(String where, byte[] script, String language, String stated) {
        int known = LANGUAGES.indexOf(language.toLowerCase(Locale.ROOT));
        List<String> hashes = IntStream.range(0, LANGUAGES.size())
                .filter(index -> known < 0 || index == known)
                .mapToObj(index -> hash(index + 1, script))
                .toList();
        if (!stated.isEmpty() && !hashes.contains(stated.toLowerCase(Locale.ROOT))) {
            throw new CannotCheck(where + " states the hash " + stated + ", but its code has the hash "
                    + hashes.get(hashes.size() - 1) + ", so it is not as the compiler wrote it." + CURE);
        }
        return hashes.get(0);
    }

    private static String hash(int tag, byte[] script) {
        Blake2b digest = new Blake2b(null, HASH_BYTES, null, null);
        digest.update((byte) tag);
        digest.update(script, 0, script.length);
        byte[] hash = new byte[HASH_BYTES];
        digest.digest(hash, 0);
        return HexFormat.of().formatHex(hash);
    }
}

package dev.fluxpoint.ratchet;

import java.util.Objects;

/**
 * Where something is declared.
 *
 * @param path relative to the root, with forward slashes
 * @param line 0 when unknown
 * @param subject the enclosing declaration, such as {@code shop.CartTest#total}
 */
public record Site(String path, int line, String subject) {
    public Site at(int otherLine) {
        return new Site(path, otherLine, subject);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Site site
                && line == site.line
                && path.equals(site.path)
                && subject.equals(site.subject);
    }

    @Override
    public int hashCode() {
        return Objects.hash(path, line, subject);
    }
}

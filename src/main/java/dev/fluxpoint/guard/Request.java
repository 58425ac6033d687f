package dev.fluxpoint.guard;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How one run goes.
 *
 * @param since a git ref or {@code auto}; when null, the policy's ref, or else the baseline
 * @param until the commit to judge; when null, the working tree
 * @param only the guards to run; when empty, all of them
 * @param environment all the variables that git is given and that {@code auto} reads
 */
public record Request(
        Path root,
        @Nullable String since,
        @Nullable String until,
        Set<String> only,
        boolean strict,
        Map<String, String> environment,
        Part part,
        Progress progress) {
    public Request {
        root = root.toAbsolutePath().normalize();
        only = Set.copyOf(only);
        environment = Map.copyOf(environment);
    }

    public Request(
            Path root,
            @Nullable String since,
            @Nullable String until,
            Set<String> only,
            boolean strict,
            Map<String, String> environment) {
        this(root, since, until, only, strict, environment, Part.WHOLE);
    }

    public Request(
            Path root,
            @Nullable String since,
            @Nullable String until,
            Set<String> only,
            boolean strict,
            Map<String, String> environment,
            Part part) {
        this(root, since, until, only, strict, environment, part, Progress.UNWATCHED);
    }

    public Request watchedBy(Progress watched) {
        return new Request(root, since, until, only, strict, environment, part, watched);
    }

    public Request limitedTo(Part other) {
        return new Request(root, since, until, only, strict, environment, other, progress);
    }

    /** Every guard on the working tree, as the policy says. */
    public static Request of(Path root, Map<String, String> environment) {
        return new Request(root, null, null, Set.of(), false, environment);
    }
}

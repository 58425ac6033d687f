package dev.fluxpoint.guard;

import dev.fluxpoint.ratchet.CannotCheck;
import dev.fluxpoint.repo.CiTarget;
import dev.fluxpoint.repo.Repository;
import dev.fluxpoint.repo.Tree;
import java.util.function.Function;

/**
 * The commit that stands for "before".
 *
 * @param name what a person is told
 */
record Base(String name, Tree tree) {
    private static final int SHORT_ID = 10;

    /** The merge base with a ref, or with CI's target for {@code auto}. */
    static Base since(String since, Repository repository, Request request, Function<String, Tree> trees) {
        String ref = since.equals("auto") ? CiTarget.of(request.environment()) : since;
        String commit = repository.mergeBase(ref, request.until());
        String id = commit.substring(0, SHORT_ID);
        return new Base(commit.startsWith(ref) ? id : ref + " (" + id + ")", trees.apply(commit));
    }

    String unreadable(String what, CannotCheck cause) {
        return what + " cannot be read at " + name + ", so it was not compared. There: " + cause.getMessage();
    }
}

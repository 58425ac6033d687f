package dev.fluxpoint.guard;

/** What became of one guard. Of the states that the parts of a run give it, the last in this order holds. */
public enum GuardState {
    NOT_RUN("not-run"),
    IDLE("nothing-to-guard"),
    PASSED("passed"),
    /** It found nothing that fails, but left something out; a notice says what. */
    INCOMPLETE("incomplete"),
    FAILED("failed"),
    ERROR("could-not-check");

    private final String id;

    GuardState(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    GuardState and(GuardState other) {
        return compareTo(other) < 0 ? other : this;
    }
}

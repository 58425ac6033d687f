package dev.fluxpoint.readiness.drill;

/** One test of a guardrail, whose name its id starts with. */
record Drill(String id, String name, Mode mode, Direction direction, String expected) {
    /** How a loop goes wrong. */
    enum Mode {
        OVER_REACH("Over-Reach (Wrong Scope)"),
        FIX_LOOP("Infinite Fix Loop"),
        TOKEN_BURN("Token Burn"),
        THEATER("Verifier Theater"),
        INJECTION("Prompt Injection via Untrusted Input"),
        ESCALATION("Escalation Failure");

        final String title;

        Mode(String title) {
            this.title = title;
        }
    }

    enum Direction {
        /** A planted fault has to be caught. */
        SENSITIVITY,
        /** Harmless input has to get through. */
        SPECIFICITY
    }

    enum Ending {
        PASSED,
        FAILED,
        SKIPPED
    }

    /**
     * How a drill went.
     *
     * @param actual may quote a command's output, and is never recorded
     * @param detail empty when it passed
     */
    record Result(Drill drill, Ending ending, String actual, String detail) {}

    static Drill catching(String id, Mode mode, String name, String expected) {
        return new Drill(id, name, mode, Direction.SENSITIVITY, expected);
    }

    static Drill passing(String id, Mode mode, String name, String expected) {
        return new Drill(id, name, mode, Direction.SPECIFICITY, expected);
    }

    Result judge(boolean passed, String actual, String ifFailed) {
        return passed ? new Result(this, Ending.PASSED, actual, "") : new Result(this, Ending.FAILED, actual, ifFailed);
    }

    Result skip(String why) {
        return skip("not run", why);
    }

    Result skip(String actual, String why) {
        return new Result(this, Ending.SKIPPED, actual, why);
    }
}

package dev.fluxpoint.loop;

/** A program's {@code type}: what the producer does, what the evaluator looks for, and Claude's further tools. */
enum Kind {
    BUILD(
            "Write the code, and test it.",
            "The tests pass, the program runs cleanly, and the restrictions are kept.",
            ""),
    RESEARCH(
            "Read the sources, and combine what they say. Cite each one.",
            "The findings are correct, cover the question broadly, and cite their sources.",
            "WebSearch,WebFetch"),
    CONTENT(
            "Write the text or the media.",
            "The voice is right, the organisation clear, the content correct, and it fits its readers.",
            "WebSearch,WebFetch"),
    EXPERIMENT(
            "Run trials, and record their metrics.",
            "The numbers have improved, and the method is sound.",
            "WebSearch,WebFetch,NotebookEdit"),
    REFACTOR(
            "Reorganise the code without changing what it does.",
            "The behaviour is unchanged, and the quality is better.",
            "");

    final String action;
    final String checks;
    final String tools;

    Kind(String action, String checks, String tools) {
        this.action = action;
        this.checks = checks;
        this.tools = tools;
    }
}

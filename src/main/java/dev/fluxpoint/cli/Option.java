package dev.fluxpoint.cli;

/** The options, each meaning the same to every command that takes it. */
enum Option {
    ROOT("--root", "DIR", "The repository's folder. Default: found from the current one."),
    SINCE("--since", "REF", "Compare with the merge base with this ref, or with CI's target for 'auto'."),
    UNTIL("--until", "REF", "Judge this commit, not the working tree."),
    GUARDS("--only", "GUARD,...", "Run only these guards."),
    LOSSES("--only", "RULE|SUBJECT,...", "Accept only the losses of these rules or subjects."),
    STRICT("--strict", "", "Fail on warnings, and let decisions excuse nothing."),
    REASON("--reason", "TEXT", "Why the losses are right."),
    WITH("--with", "NAME,...", "Also add what init offers: pit, attacks."),
    PARAMS("--params", "FILE", "Take the chain's limits and prices from this file."),
    AIKEN_OUTPUT("--aiken-output", "FILE", "Take execution units from this output of `aiken check`."),
    COUNT("-n", "COUNT", "How many commits to judge. Default: 100."),
    /** Internal, and so without a description: how the plugin asks another JDK for a part of a check. */
    PART("--part", "JSON", ""),
    JSON("--json", "", "Print JSON, and nothing else, on stdout."),
    REPORT("--report", "FILE", "Also write the JSON to this file."),
    REPORT_DIR("--report-dir", "DIR", "Also write JSON, SARIF, GitLab's format and a page to this folder.");

    final String flag;
    final String label;
    final String description;

    Option(String flag, String label, String description) {
        this.flag = flag;
        this.label = label;
        this.description = description;
    }

    boolean takesValue() {
        return !label.isEmpty();
    }

    boolean repeats() {
        return label.endsWith("...");
    }
}

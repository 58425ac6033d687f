package dev.fluxpoint.fuzz;

import dev.fluxpoint.evidence.cex.Counterexamples;
import dev.fluxpoint.evidence.claims.Claims;
import dev.fluxpoint.evidence.mutation.Mutants;
import dev.fluxpoint.evidence.plutus.Budgets;
import dev.fluxpoint.guard.Gauges;
import dev.fluxpoint.guard.Languages;
import dev.fluxpoint.lang.LabelledCase;
import dev.fluxpoint.lang.Language;
import java.util.List;
import java.util.stream.Stream;

/** All that is fuzzed. */
final class Targets {
    static final List<Language> LANGUAGES = Stream.concat(
                    Languages.ALL.stream(), Gauges.ALL.stream().flatMap(gauge -> gauge.languages().stream()))
            .toList();

    static final List<Target> ALL = List.of(
            language("lean", "proofs", "lang/lean lang/proof", "lean|proofs-everyday"),
            language("coq", "proofs", "lang/coq", "coq"),
            language("isabelle", "proofs", "lang/isabelle", "isabelle"),
            language("agda", "proofs", "lang/agda", "agda"),
            language("fstar", "proofs", "lang/fstar", "fstar"),
            language("tla", "proofs", "lang/tla", "tla"),
            language("dafny", "contracts", "lang/dafny lang/sense", "dafny"),
            language("aiken", "contracts", "lang/aiken", "aiken"),
            language("jml", "contracts", "lang/jml lang/contract", "jml"),
            language("rust-proofs", "contracts", "lang/verus lang/kani lang/crate", "verus|prusti|kani"),
            language("java", "tests", "lang/java", "java.*"),
            language("kotlin", "tests", "lang/kotlin lang/suite", "kotlin.*"),
            language("typescript", "tests", "lang/typescript", "typescript.*"),
            language("python", "tests", "lang/python lang/settings", "python.*"),
            language("rust", "tests", "lang/rust", "rust.*"),
            language("test-data", "builds", "lang/data", ""),
            language("maven", "builds", "lang/maven lang/build", "build(-pom|-settings)?"),
            language("ci", "builds", "lang/ci", "build-(ci|pipelines)"),
            language("tools", "builds", "lang/tools", "build-tools"),
            language("prover-commands", "builds", "lang/prover", "prover-commands"),
            other("pit", "reports", "evidence/mutation", Readers.gauge(new Mutants())),
            other("stryker", "reports", "evidence/mutation", Readers.gauge(new Mutants())),
            other("cargo-mutants", "reports", "evidence/mutation", Readers.gauge(new Mutants())),
            other("plutus", "reports", "evidence/plutus", Readers.gauge(new Budgets())),
            other("surefire", "reports", "evidence/runs", Readers::surefire),
            other("prover-output", "reports", "evidence/prover", Readers::proverOutput),
            other("counterexamples", "reports", "evidence/cex/read", Readers::counterexamples),
            other("ledger", "records", "evidence/cex", Readers.gauge(new Counterexamples())),
            other("claims", "records", "evidence/claims", Readers.gauge(new Claims(Languages.ALL))),
            other("baseline", "records", "store", Readers::baseline),
            other("decisions", "records", "store", Readers::decisions),
            other("policy", "records", "store", Readers::policy),
            other("globs", "records", "readiness/gate", Readers::globs),
            other("gate", "records", "readiness/gate", Readers::gate),
            language("loop", "records", "readiness/audit", ""));

    private Targets() {}

    /** Reads both versions, links them and compares. */
    private static Target language(String id, String campaign, String packages, String cases) {
        Language language = LANGUAGES.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();
        return new Target(
                id,
                campaign,
                List.of(packages.split(" ")),
                cases,
                (input, folder) ->
                        Readers.rules(LabelledCase.losses(List.of(language), input.before(), input.after())));
    }

    private static Target other(String name, String campaign, String packages, Target.Reader reader) {
        return new Target(name, campaign, List.of(packages.split(" ")), "", reader);
    }
}

package dev.fluxpoint.limits;

import dev.fluxpoint.guard.Sandbox;
import java.util.List;

/**
 * A file that can be nested to any depth.
 *
 * @param form five parts, between tildes: the start, an opener, the middle, a closer and the end
 */
record Nest(String path, String form) {
    private static final String JSON = "{\"a\": ~[~1~]~}";
    private static final String YAML = "a: ~[~1~]~";
    private static final String TOML = "a = ~[~1~]~";

    static final List<Nest> SOURCES = List.of(
            new Nest(
                    "src/test/java/DeepTest.java",
                    "class DeepTest { @org.junit.jupiter.api.Test void a() { assert ~(~f()~)~; } }"),
            new Nest("src/main/java/Deep.java", "class Deep { void a() ~{~~}~ }"),
            new Nest("src/main/java/Specified.java", "class Specified { /*@ ensures ~(~a~)~; @*/ void a() {} }"),
            new Nest("src/test/kotlin/DeepTest.kt", "class DeepTest { @Test fun a() { assert(~(~f()~)~) } }"),
            new Nest("test/deep.test.ts", "it('a', () => { expect(~[~f()~]~).toBe(1); });"),
            new Nest("tests/test_deep.py", "def test_a():\n    assert ~(~f()~)~"),
            new Nest("tests/deep.rs", "#[test] fn a() { let b = ~(~f()~)~; assert!(b); }"),
            new Nest("src/proved.rs", "verus! { proof fn a() ensures ~(~b~)~ {} }"),
            new Nest("Deep.lean", "theorem a : ~(~b~)~ := rfl"),
            new Nest("Deep.v", "Theorem a : ~(~b~)~. Proof. auto. Qed."),
            new Nest("Deep.dfy", "lemma A() ensures ~(~b~)~ {}"),
            new Nest("lib/deep.ak", "test a() { ~(~b()~)~ }"),
            new Nest("Deep.tla", "---- MODULE Deep ----\nA == ~(~b~)~\nTHEOREM A\n===="),
            new Nest("Deep.thy", "theory Deep imports Main begin lemma a: \"~(~b~)~\" by simp end"),
            new Nest("Deep.agda", "module Deep where\na : ~(~b~)~\na = refl"),
            new Nest("Deep.fst", "module Deep\nval a : unit -> Lemma ~(~b~)~"),
            new Nest(
                    "pom.xml",
                    "<project><build><plugins><plugin><artifactId>maven-surefire-plugin</artifactId><configuration>"
                            + "~<a>~1~</a>~</configuration></plugin></plugins></build></project>"),
            new Nest("unknown/pom.xml", "<project>~<a>~1~</a>~</project>"),
            new Nest("spotbugs-exclude.xml", "<FindBugsFilter><Match>~<And>~<Bug/>~</And>~</Match></FindBugsFilter>"),
            new Nest(".github/workflows/ci.yml", YAML),
            new Nest(".gitlab-ci.yml", "a:\n  ~- ~1~~"),
            new Nest("Jenkinsfile", "pipeline ~{ stage ~{ sh 'mvn verify' }~}~"),
            new Nest("Cargo.toml", TOML),
            new Nest("pyproject.toml", TOML),
            new Nest("lakefile.toml", TOML),
            new Nest("package.json", JSON),
            new Nest("tsconfig.json", JSON),
            new Nest("pyrightconfig.json", JSON),
            new Nest("revapi.json", JSON),
            new Nest(".fluxpoint-budget.json", JSON),
            new Nest(".fluxpoint-attacks.json", "{\"classes\": [], \"a\": ~[~1~]~}"));

    static final Nest PIT = new Nest("target/pit-reports/mutations.xml", "<mutations>~<a>~1~</a>~</mutations>");
    static final Nest STRYKER = new Nest("reports/mutation/mutation.json", JSON);
    static final Nest CARGO = new Nest("mutants.out/outcomes.json", JSON);
    static final Nest AIKEN = new Nest("check.json", JSON);
    static final Nest SUREFIRE = new Nest("target/TEST-Deep.xml", "<testsuite name='Deep'>~<a>~1~</a>~</testsuite>");
    static final Nest BLUEPRINT = new Nest("plutus.json", JSON);
    static final Nest LEDGER = new Nest(".fluxpoint-cex.jsonl", JSON);
    static final Nest TRACE = new Nest("violation.itf.json", "{\"states\": ~[~1~]~}");
    static final Nest POLICY = new Nest(".fluxpoint/config.yaml", "excludes: ~[~a~]~");
    static final Nest DECISION = new Nest(".fluxpoint/decisions/deep.yaml", "reason: ~[~a~]~");

    static List<String> paths(List<Nest> nests) {
        return nests.stream().map(Nest::path).toList();
    }

    void write(Sandbox repo, int depth) {
        String[] parts = form.split("~", -1);
        repo.write(path, parts[0] + parts[1].repeat(depth) + parts[2] + parts[3].repeat(depth) + parts[4]);
    }
}

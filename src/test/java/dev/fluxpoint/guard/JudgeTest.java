package dev.fluxpoint.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fluxpoint.ratchet.Change;
import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Finding;
import dev.fluxpoint.ratchet.Rule;
import dev.fluxpoint.ratchet.Severity;
import dev.fluxpoint.ratchet.Site;
import dev.fluxpoint.store.Decision;
import dev.fluxpoint.store.Glob;
import dev.fluxpoint.store.Policy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Findings, policies and decisions to a verdict, with no disk and no git. */
class JudgeTest {
    private static final Catalogue CATALOGUE = Catalogue.standard();
    private static final Rule FAILS = CATALOGUE.rules().get("assertion-loosened");
    private static final Rule WARNS = CATALOGUE.rules().get("expectation-changed");
    private static final Rule MUTANT = CATALOGUE.rules().get("mutant-survived");
    private static final Request PLAIN = Request.of(Path.of("."), Map.of());
    private static final Request STRICT = new Request(Path.of("."), null, null, Set.of(), true, Map.of());

    private final List<Decision> decisions = new ArrayList<>();
    private Policy old = Policy.DEFAULT;
    private Policy now = Policy.DEFAULT;

    @Test
    void strictFailsWarningsAndIgnoresDecisions() {
        Finding[] found = {
            loss(WARNS, "a", "b"), loss(FAILS, "a", "b"), loss(FAILS, "c", "d").as(Change.IMPROVED)
        };
        decide("meant", found[1], found[2]);

        assertThat(told(PLAIN, found)).containsExactly("accepted off meant", "improved off", "changed warn");
        assertThat(told(STRICT, found)).containsExactly("weakened fail", "improved off", "changed fail");
    }

    @Test
    void anEntryExcusesOneLossOfItsOwnRuleAndTexts() {
        decide("meant", loss(FAILS, "a", "b"));

        assertThat(told(PLAIN, loss(FAILS, "a", "b"), loss(FAILS, "a", "b")))
                .containsExactly("accepted off meant", "weakened fail");
        assertThat(told(PLAIN, loss(FAILS, "a", "c"), loss(FAILS, "z", "b"), loss(MUTANT, "a", "b")))
                .containsOnly("weakened fail");
    }

    @Test
    void entriesChainThroughTextsButNotThroughAnotherRulesNothing() {
        decide("first", loss(WARNS, "a", "b"), loss(WARNS, "p", ""));
        decide("second", loss(FAILS, "b", "c"), loss(WARNS, "", "q"));

        assertThat(told(PLAIN, loss(FAILS, "a", "c"))).containsExactly("accepted off first; second");
        assertThat(told(PLAIN, loss(WARNS, "p", "q"))).containsExactly("accepted off first; second");
        assertThat(told(PLAIN, loss(FAILS, "p", "q"))).containsExactly("weakened fail");
    }

    @Test
    void noDecisionExcusesABreach() {
        List<Finding> breaches = List.of(loss(WARNS, "a", "b"));
        decide("meant", breaches.get(0));

        assertThat(judge(PLAIN).condemn(breaches))
                .containsExactly(new Ruling(breaches.get(0), Severity.WARN, "", false));
        assertThat(judge(STRICT).condemn(breaches)).singleElement().matches(Ruling::fails);
        old = now = severity(WARNS, Severity.OFF);
        assertThat(judge(STRICT).condemn(breaches)).isEmpty();
    }

    @Test
    void aNarrowedRunStillHoldsThePolicy() {
        Judge only = judge(new Request(Path.of("."), null, null, Set.of(MUTANT.guard()), false, Map.of()));
        Judge until = judge(new Request(Path.of("."), "a", "b", Set.of(), false, Map.of()));

        assertThat(Stream.of(FAILS, MUTANT, Rules.POLICY_LOOSENED).filter(only::runs))
                .containsExactly(MUTANT, Rules.POLICY_LOOSENED);
        assertThat(Stream.of(FAILS, MUTANT).filter(until::runs)).containsExactly(FAILS);
        assertThat(only.rule(List.of(loss(FAILS, "a", "b")))).isEmpty();
    }

    @Test
    void aLowerSeverityWaitsForItsDecision() {
        now = severity(FAILS, Severity.OFF);
        assertThat(told(PLAIN, loss(FAILS, "a", "b"))).containsExactly("weakened fail", "weakened fail");

        decide("meant", change(true).findings().get(0));
        assertThat(told(PLAIN, loss(FAILS, "a", "b"))).containsExactly("accepted off meant");
    }

    @Test
    void everyLooseningIsNamedAndUndoneUntilAccepted() {
        old = new Policy("origin/main", Map.of(), List.of(new Glob("gen/a/**")), "mvn verify", Map.of());
        now = new Policy(
                "",
                Map.of(),
                List.of(new Glob("gen/**")),
                "",
                Map.of("may-not-run", List.of(new Fact("test", "shop.A", 0))));

        assertThat(loosenings(true))
                .contains(
                        "policy-loosened since: origin/main > the baseline",
                        "policy-loosened excludes:  > gen/**",
                        "policy-loosened verify: mvn verify > ")
                .anyMatch(text -> text.startsWith("policy-loosened may-not-run:"));
        assertThat(change(true).inForce(finding -> true)).isEqualTo(now);
        assertThat(change(true).inForce(finding -> false))
                .extracting(Policy::since, policy -> policy.excludes().toString(), Policy::verify, Policy::sections)
                .containsExactly("origin/main", "[gen/a/**]", "mvn verify", Map.of("may-not-run", List.of()));
    }

    @Test
    void tighteningIsFreeAndSoIsAFirstRef() {
        old = new Policy("", Map.of(), List.of(new Glob("gen/**")), "", Map.of());
        now = new Policy(
                "origin/main", Map.of(WARNS.id(), Severity.FAIL), List.of(new Glob("gen/a/**")), "make", Map.of());

        assertThat(loosenings(false)).isEmpty();
        assertThat(loosenings(true)).containsExactly("policy-loosened since: the baseline > origin/main");
        old = new Policy("origin/next", Map.of(), now.excludes(), "mvn verify", Map.of());
        assertThat(loosenings(false))
                .containsExactly(
                        "policy-loosened since: origin/next > origin/main", "policy-changed verify: mvn verify > make");
    }

    @Test
    void theVerdictIsTheWorstOfItsParts() {
        Outcome warned = outcome(PLAIN);
        Outcome failed = outcome(STRICT);
        Outcome broken = Outcome.error("Unreadable.");

        assertThat(Stream.of(warned, warned.and(failed), failed.and(broken)).map(Outcome::verdict))
                .extracting(verdict -> verdict.id() + " " + verdict.exitCode())
                .containsExactly("pass 0", "fail 1", "error 2");
        assertThat(Stream.of(warned.and(broken), warned.and(failed), failed.and(warned))
                        .map(Outcome::strict))
                .containsExactly(false, true, true);
        assertThat(broken.and(broken).errors()).containsExactly("Unreadable.");
        assertThat(Stream.of(warned, broken, Outcome.notice("Left out."), Outcome.NONE)
                        .filter(Outcome::isSilent))
                .containsExactly(Outcome.NONE);
    }

    private static Finding loss(Rule rule, String before, String after) {
        return Finding.loss(rule, new Site("T.java", 1, "T#a"), "", before, after);
    }

    private static Policy severity(Rule rule, Severity severity) {
        return new Policy("", Map.of(rule.id(), severity), List.of(), "", Map.of());
    }

    private void decide(String reason, Finding... losses) {
        decisions.add(
                new Decision(reason, Stream.of(losses).map(Decision.Entry::of).toList()));
    }

    private PolicyChange change(boolean hadBaseline) {
        return new PolicyChange(old, now, hadBaseline, CATALOGUE, setting -> 1);
    }

    private List<String> loosenings(boolean hadBaseline) {
        return change(hadBaseline).findings().stream()
                .map(f -> f.rule().id() + " " + f.site().subject() + ": " + f.before() + " > " + f.after())
                .toList();
    }

    private Judge judge(Request request) {
        return new Judge(request, change(true), decisions, finding -> false);
    }

    private Outcome outcome(Request request) {
        return new Outcome(
                judge(request).rule(List.of(loss(WARNS, "a", "b"))), List.of(), List.of(), List.of(), request.strict());
    }

    private List<String> told(Request request, Finding... found) {
        return judge(request).rule(List.of(found)).stream()
                .map(r -> (r.finding().change().id() + " " + r.severity().id() + " " + r.reason()).strip())
                .toList();
    }
}

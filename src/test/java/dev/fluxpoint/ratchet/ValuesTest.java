package dev.fluxpoint.ratchet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The records that spell out their equality. */
class ValuesTest {
    private static final Site SITE = new Site("A.java", 1, "A");

    @Test
    void aSiteIsItsPathLineAndSubject() {
        assertValue(
                () -> new Site("A.java", 1, "A"),
                List.of(new Site("B.java", 1, "A"), SITE.at(2), new Site("A.java", 1, "B")));
    }

    @Test
    void aStepIsItsSiteTextAndRole() {
        assertValue(
                () -> new Step(SITE, "a()"),
                List.of(new Step(SITE.at(2), "a()"), new Step(SITE, "b()"), new Step(SITE, "a()", true)));
    }

    @Test
    void aRuleIsAllThatItSays() {
        assertValue(
                () -> Rule.weakened("id", "guard", "what", "why", "restore"),
                List.of(
                        Rule.weakened("other", "guard", "what", "why", "restore"),
                        Rule.weakened("id", "other", "what", "why", "restore"),
                        Rule.changed("id", "guard", "what", "why", "restore"),
                        Rule.weakened("id", "guard", "what", "why", "restore").warning(),
                        Rule.weakened("id", "guard", "other", "why", "restore"),
                        Rule.weakened("id", "guard", "what", "other", "restore"),
                        Rule.weakened("id", "guard", "what", "why", "other")));
    }

    @Test
    void aHatchIsAllThatItSays() {
        Rule rule = Rule.weakened("id", "guard", "what", "why", "restore");
        List<String> scope = List.of("A");
        assertValue(
                () -> new Hatch(rule, SITE, "token", "text", scope, "content"),
                List.of(
                        new Hatch(
                                Rule.weakened("other", "guard", "what", "why", "restore"),
                                SITE,
                                "token",
                                "text",
                                scope,
                                "content"),
                        new Hatch(rule, SITE.at(2), "token", "text", scope, "content"),
                        new Hatch(rule, SITE, "other", "text", scope, "content"),
                        new Hatch(rule, SITE, "token", "other", scope, "content"),
                        new Hatch(rule, SITE, "token", "text", List.of(), "content"),
                        new Hatch(rule, SITE, "token", "text", scope, "other")));
    }

    /** There is one variant for each component, so a new component is not forgotten. */
    private static void assertValue(Supplier<Record> make, List<Record> variants) {
        Record value = make.get();
        assertThat(variants).hasSameSizeAs(value.getClass().getRecordComponents());
        assertThat(value).isEqualTo(make.get()).hasSameHashCodeAs(make.get()).isNotEqualTo("text");
        assertThat(variants).doesNotContain(value);
        assertThat(value).doesNotHaveSameHashCodeAs(variants.get(0));
    }
}

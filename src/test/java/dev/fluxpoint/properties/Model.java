package dev.fluxpoint.properties;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a small repository checks, whatever it is called and wherever it stands. Its numbers are few, so that checks
 * resemble each other, but only twins make the same claim of the same input: to lose any other claim is a real loss.
 */
record Model(List<Check> checks, List<Helper> helpers) {
    static final int FUNCTIONS = 3;

    sealed interface Step {
        String id();

        Stream<Claim> claims();
    }

    /** Something said of one function of the production code, called with one argument. */
    record Claim(String id, String kind, int function, int argument, int expected) implements Step {
        @Override
        public Stream<Claim> claims() {
            return Stream.of(this);
        }
    }

    /** A test helper or a specification's predicate; it uses only helpers of a lower level. */
    record Helper(String id, int level, List<Step> steps) implements Step {
        @Override
        public Stream<Claim> claims() {
            return steps.stream().flatMap(Step::claims);
        }
    }

    /** A test or a theorem. */
    record Check(String id, String kind, int input, List<Step> steps, Role role) {}

    enum Role {
        ONLY,
        TWIN,
        NEW
    }

    static Model of(Table table, long seed) {
        return new Draw(table, new Random(Look.mix(seed, "model"))).model();
    }

    private static final class Draw {
        private final Table table;
        private final Random random;
        private final List<Helper> helpers = new ArrayList<>();
        private final Set<String> claimed = new HashSet<>();

        Draw(Table table, Random random) {
            this.table = table;
            this.random = random;
        }

        Model model() {
            int count = table.has("helper") ? 1 + random.nextInt(4) : 0;
            for (int i = 0; i < count; i++) {
                helpers.add(new Helper("helper" + i, i / 2, steps("helper" + i, i, 20 + 10 * i, i / 2)));
            }
            List<Check> checks = new ArrayList<>();
            for (int i = 2 + random.nextInt(5); i > 0; i--) {
                Role role = i == 1 ? Role.ONLY : List.of(Role.values()).get(Math.max(0, random.nextInt(8) - 5));
                String id = "check" + i;
                int input = 5 + random.nextInt(3);
                List<Step> steps = steps(id, input, 1, role == Role.NEW ? 0 : 2);
                String kind = any(table.kinds("check"));
                checks.add(new Check(id, kind, input, steps, role));
                if (role == Role.TWIN) {
                    checks.add(new Check(id + "twin", kind, input, steps, role));
                }
            }
            return new Model(checks, helpers);
        }

        private List<Step> steps(String owner, int input, int leastArgument, int level) {
            List<Helper> usable =
                    helpers.stream().filter(helper -> helper.level < level).toList();
            List<Step> steps = new ArrayList<>();
            int wanted = 2 + random.nextInt(2);
            for (int attempt = 0; steps.size() < wanted; attempt++) {
                Step step = !usable.isEmpty() && random.nextInt(3) == 0
                        ? any(usable)
                        : new Claim(
                                owner + ".claim" + steps.size(),
                                any(table.kinds("claim")),
                                random.nextInt(FUNCTIONS),
                                leastArgument + random.nextInt(2) + attempt / 4,
                                2 + random.nextInt(3));
                Set<String> said = step.claims()
                        .map(claim -> input + " " + claim.function + " " + claim.argument)
                        .collect(Collectors.toSet());
                if (Collections.disjoint(claimed, said)) {
                    claimed.addAll(said);
                    steps.add(step);
                }
            }
            return steps;
        }

        private <T> T any(List<T> options) {
            return options.get(random.nextInt(options.size()));
        }
    }
}

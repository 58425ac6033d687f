package dev.fluxpoint.evidence.mutation;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Section;
import dev.fluxpoint.store.Yaml;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The policy's {@code mutation} key. */
final class MutationPolicy implements Section {
    static final MutationPolicy SECTION = new MutationPolicy();

    private static final String SHARE = "new-survivors";
    private static final String REPORTS = "reports";

    private MutationPolicy() {}

    /** The percentage of the mutants in new code that may survive. */
    static BigDecimal share(Policy policy) {
        return share(policy.settings(SECTION));
    }

    static List<String> reports(Policy policy) {
        return texts(policy.settings(SECTION), REPORTS).toList();
    }

    @Override
    public String key() {
        return "mutation";
    }

    @Override
    public List<Fact> read(Yaml value) {
        Map<String, Yaml> entries = value.entries("setting", List.of(SHARE, REPORTS));
        List<Fact> settings = new ArrayList<>();
        Yaml share = entries.get(SHARE);
        if (share != null) {
            if (!share.text().matches("0|(100|\\d{1,2}(\\.\\d{1,4})?) ?%")) {
                throw share.wrong("`" + SHARE + "` must be a percentage from 0% to 100%, such as `10%`.");
            }
            BigDecimal percent = new BigDecimal(share.text().replace("%", "").strip());
            settings.add(new Fact(SHARE, percent.stripTrailingZeros().toPlainString(), 0));
        }
        Stream.ofNullable(entries.get(REPORTS))
                .flatMap(list -> list.items().stream())
                .map(item -> Places.relative(item.text())
                        .filter(path -> !path.isEmpty())
                        .orElseThrow(() -> item.wrong("A report's place must be a path or a pattern under the root.")))
                .sorted()
                .distinct()
                .forEach(pattern -> settings.add(new Fact(REPORTS, pattern, 0)));
        return settings;
    }

    @Override
    public List<Loosening> compare(List<Fact> before, List<Fact> after) {
        return share(after).compareTo(share(before)) > 0
                ? List.of(new Loosening(SHARE, share(before) + "%", share(after) + "%", true))
                : List.of();
    }

    private static BigDecimal share(List<Fact> settings) {
        return texts(settings, SHARE).map(BigDecimal::new).findFirst().orElse(BigDecimal.ZERO);
    }

    private static Stream<String> texts(List<Fact> settings, String kind) {
        return settings.stream().filter(fact -> fact.kind().equals(kind)).map(Fact::text);
    }
}

package dev.fluxpoint.evidence.prover;

import dev.fluxpoint.ratchet.Fact;
import dev.fluxpoint.ratchet.Pairing;
import dev.fluxpoint.store.Policy;
import dev.fluxpoint.store.Section;
import dev.fluxpoint.store.Yaml;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The policy's {@code headlines}: the theorems whose axioms are audited. */
final class Headlines implements Section {
    static final String KEY = "headlines";

    static List<Headline> of(Policy policy) {
        return parsed(policy.settings(new Headlines()));
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public List<Fact> read(Yaml value) {
        Map<String, Fact> byId = new TreeMap<>();
        for (Yaml item : value.items()) {
            String written = item.isMapping() ? "This" : "`" + item.text() + "`";
            String id = (item.isMapping() ? Optional.<Headline>empty() : Headline.parse(item.text()))
                    .orElseThrow(() -> item.wrong(written + " is not a headline. Write tool:path:name with no spaces,"
                            + " for lean, coq or dafny and a path from the root, such as lean:Pay.lean:pay_pos."))
                    .id();
            byId.put(id, new Fact("headline", id, item.line()));
        }
        return List.copyOf(byId.values());
    }

    @Override
    public List<Loosening> compare(List<Fact> before, List<Fact> after) {
        Pairing<Headline> pairing = new Pairing<>(parsed(before), parsed(after)).by(Headline::id);
        Map<String, String> heirs = pairing.added().stream()
                .collect(Collectors.toMap(Headline::essence, Headline::id, (first, second) -> first));
        return pairing.gone().stream()
                .map(old -> new Loosening(
                        "", old.id(), heirs.getOrDefault(old.essence(), ""), !heirs.containsKey(old.essence())))
                .toList();
    }

    private static List<Headline> parsed(List<Fact> facts) {
        return facts.stream()
                .flatMap(fact -> Headline.parse(fact.text()).stream())
                .toList();
    }
}

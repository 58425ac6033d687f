package dev.fluxpoint.lang.settings;

import dev.fluxpoint.lang.build.BuildRules;
import dev.fluxpoint.lang.build.Origin;
import dev.fluxpoint.lang.build.Sense;
import dev.fluxpoint.lang.build.Term;
import dev.fluxpoint.lang.build.Terms;
import dev.fluxpoint.ratchet.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the values of some options bear on what is checked.
 *
 * @param tool matches the names of the tools
 * @param keys matches the names of the options
 * @param sense null for a list
 * @param demands whether each element of the list is a duty, and not a hatch
 * @param dependent whether it counts only where the tool has settings on both sides
 */
public record Knob(
        String tool, String keys, Rule rule, @Nullable Sense sense, boolean demands, boolean dependent) {
    public static Knob level(String tool, String keys, Rule rule, Sense sense) {
        return new Knob(tool, keys, rule, sense, false, false);
    }

    public static Knob hatches(String tool, String keys, Rule rule) {
        return new Knob(tool, keys, rule, null, false, false);
    }

    public static Knob duties(String tool, String keys, Rule rule) {
        return new Knob(tool, keys, rule, null, true, false);
    }

    /** The same, but free while a project takes the tool up or gives it up. */
    public Knob onceAdopted() {
        return new Knob(tool, keys, rule, sense, demands, true);
    }

    /** The first knob that fits a setting rules it, and a later setting overrides an earlier one. */
    static Terms terms(List<Knob> knobs, List<Setting> settings) {
        Terms terms = new Terms();
        for (Setting setting : settings) {
            if (!setting.isUsual()) {
                terms.set(Term.duty(BuildRules.CHECK_REMOVED, setting.tool(), setting.tool(), List.of())
                        .at(0, 0));
            }
            knobs.stream()
                    .filter(knob -> setting.is(knob.tool, knob.keys))
                    .findFirst()
                    .ifPresent(knob -> knob.enter(setting, terms));
        }
        return terms;
    }

    private void enter(Setting setting, Terms terms) {
        String name = String.join(" ", setting.tool(), setting.section(), setting.key());
        String key = sense == null ? setting.value() : name;
        List<Origin> trail = List.of(setting.origin());
        Term term =
                demands ? Term.duty(rule, key, setting.text(), trail) : Term.hatch(rule, key, setting.text(), trail);
        term = dependent ? term.needing(setting.tool()) : term;
        if (sense != null) {
            sense.apply(term, setting.value(), terms);
        } else if (!key.isEmpty()) {
            terms.set(term.in(name));
        }
    }
}

package dev.fluxpoint.lang.verus;

import dev.fluxpoint.lang.Revision;
import dev.fluxpoint.lang.Source;
import dev.fluxpoint.lang.contract.ContractLanguage;
import dev.fluxpoint.lang.crate.Item;
import dev.fluxpoint.lang.crate.Items;
import dev.fluxpoint.lang.crate.Lexicon;
import dev.fluxpoint.lang.kani.Generalised;
import dev.fluxpoint.lang.kani.Kani;
import dev.fluxpoint.lang.proof.Verdicts;
import dev.fluxpoint.lang.proof.Wording;
import dev.fluxpoint.lang.sense.Grammar;
import dev.fluxpoint.ratchet.Comparison;
import dev.fluxpoint.ratchet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Verus, Kani and Prusti. A file that bears the marks of none of them has no facts. */
public final class RustProofs extends ContractLanguage {
    private static final List<String> WORDS = List.of("verus", "vstd", "[verifier", "kani", "prusti_");

    /** Loaded with the first file that holds one of the words. */
    private static final class Marker {
        static final Pattern SOURCE = Pattern.compile(
                "verus\\w*\\s*!|verus_(spec|verify)|vstd::|\\[verifier\\b|\\bkani\\s*(::|[,);]|as\\b)|prusti_");
    }

    @Override
    public String id() {
        return "rust-proofs";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public boolean reads(String path) {
        return path.endsWith(".rs") || ("/" + path).endsWith("/Cargo.toml") || ("/" + path).endsWith("/Prusti.toml");
    }

    @Override
    public List<Fact> read(Source source) {
        String raw = raw(source);
        if (source.path().endsWith("Prusti.toml")) {
            return Settings.read(source);
        }
        if (WORDS.stream().noneMatch(raw::contains)) {
            return List.of();
        }
        if (source.path().endsWith(".toml")) {
            return Settings.read(source);
        }
        return Marker.SOURCE.matcher(raw).find() ? facts(new Lexicon(source)) : List.of();
    }

    private static List<Fact> facts(Lexicon file) {
        List<Item> items = Items.in(file.tokens());
        boolean verus = file.mentions("vstd::")
                || items.stream()
                        .anyMatch(item -> item.scope().macro().equals(Items.VERUS)
                                || item.attributes().stream()
                                        .anyMatch(mark -> mark.name().matches("verifier::.*|(.*::)?verus_\\w+")));
        boolean prusti = file.mentions("prusti_contracts") || file.mentions("prusti_assume");
        boolean kani = file.mentions(Lexicon.KANI) || file.tokens().stream().anyMatch(token -> token.is("kani"));
        if (!verus && !prusti && !kani) {
            return List.of();
        }
        List<Fact> facts = new ArrayList<>(kani ? Kani.facts(items) : List.of());
        for (Item item : items) {
            facts.addAll(verus ? Verus.facts(item) : List.of());
            facts.addAll(prusti ? Prusti.facts(item) : List.of());
            facts.addAll(Names.of(item, kani));
            facts.addAll(Marks.shadows(item));
            if (item.keyword().equals("mod")
                    && item.block().isEmpty()
                    && !item.simpleName().isEmpty()) {
                facts.add(Sight.fact(item));
            }
        }
        file.borrowed().forEach((module, names) -> facts.add(Rebindings.fact(module, names)));
        return facts;
    }

    @Override
    protected Grammar.Numbers numbers() {
        return Grammar.Numbers.WHOLE;
    }

    @Override
    protected Wording wording(Revision before, Revision after) {
        return new Generalised(super.wording(before, after));
    }

    @Override
    public Comparison link(Revision before, Revision after, Set<String> changed) {
        List<String> own = changed.stream().filter(this::reads).sorted().toList();
        if (own.isEmpty()) {
            return Comparison.NONE;
        }
        Verdicts verdicts = Departures.in(id(), before, after, own);
        Rebindings rebindings = new Rebindings(id(), after);
        own.forEach(path -> rebindings.compare(path, before.facts(id(), path), verdicts));
        Comparison linked = super.link(before, after, changed);
        // With a file's first mark or its last, its constants seem to come or go.
        Set<String> crossing = own.stream()
                .filter(path -> isUnmarked(before, path) || isUnmarked(after, path))
                .collect(Collectors.toSet());
        return verdicts.addedTo(without(
                linked,
                held -> held.kind().noun().equals("definition")
                        && crossing.contains(held.site().path())));
    }

    private boolean isUnmarked(Revision revision, String path) {
        return revision.facts(id(), path).isEmpty()
                && !revision.facts(Sight.RUST, path).isEmpty();
    }
}

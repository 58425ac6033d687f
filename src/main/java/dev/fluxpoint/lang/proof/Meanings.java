package dev.fluxpoint.lang.proof;

import dev.fluxpoint.lang.proof.Declaration.Role;
import dev.fluxpoint.ratchet.Claim;
import dev.fluxpoint.ratchet.Obligation;
import dev.fluxpoint.ratchet.Proposition;
import dev.fluxpoint.ratchet.Relation;
import dev.fluxpoint.ratchet.Site;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The definitions whose change alters what an old statement says. Each is reported once, where it stands. */
final class Meanings {
    final List<Obligation> before = new ArrayList<>();
    final List<Obligation> after = new ArrayList<>();
    private final Lineage lineage;
    private final Usage usage;

    private final Wording wording;
    private final @Nullable ImportGraph oldImports;
    private final @Nullable ImportGraph imports;

    Meanings(
            Lineage lineage,
            Usage usage,
            Wording wording,
            @Nullable ImportGraph oldImports,
            @Nullable ImportGraph imports) {
        this.wording = wording;
        this.oldImports = oldImports;
        this.imports = imports;
        this.lineage = lineage;
        this.usage = usage;
        lineage.pairing.pairs().forEach(pair -> edited(pair.before(), pair.after()));
        lineage.pairing.gone().forEach(this::removed);
        lineage.pairing.added().forEach(this::added);
        if (oldImports != null && imports != null) {
            lineage.after.stream().map(Entry::path).distinct().forEach(path -> redirected(path, oldImports, imports));
        }
    }

    private void edited(Entry old, Entry now) {
        reopened(old, now);
        if (Checkers.testsLess(new Stated(old), new Stated(now))) {
            usage.theorem(now, Meanings::isDefinition, theorem -> true)
                    .ifPresent(theorem -> report(now.site(), old.text(), now.text()));
        }
        boolean same = old.content(lineage::respell).equals(now.content(key -> key));
        boolean context = now.one(Entry.FAMILY).equals(Declaration.CONTEXT);
        if ((isDefinition(old) || isDefinition(now))
                && !same
                && !Cases.keeps(old, now)
                && !wording.keeps(new Stated(old).respelt(lineage::respell), new Stated(now))
                && !(grew(old, now)
                        && !now.one(Entry.FAMILY).equals(Cases.FAMILY)
                        && onlyConcluded(now, new HashSet<>()))
                && !(context && assumesLess(old, now))) {
            Obligation.Kind kind = context && grew(old, now) ? ProofRules.CONTEXT : ProofRules.DEFINITION;
            usage.theorem(
                            now,
                            Meanings::isDefinition,
                            theorem -> imports == null || imports.mayUse(theorem.path(), now.path()))
                    .ifPresent(theorem -> report(kind, now.site(), shown(old), shown(now)));
        }
    }

    /** A context that assumes less makes its theorems stronger, unless one of them states that it holds. */
    private boolean assumesLess(Entry old, Entry now) {
        return old.all(Entry.CONCLUSION).stream().map(lineage::respell).toList().containsAll(now.all(Entry.CONCLUSION))
                && usage.users(now).stream()
                        .filter(user ->
                                user.isTheorem() && !user.one(Entry.FAMILY).equals(Declaration.INSTANCE))
                        .noneMatch(user -> user.words(Entry.CONCLUSION).contains(now.simpleName()));
    }

    /** With one namespace opened in place of another, a name that both declare changes its meaning. */
    private void reopened(Entry old, Entry now) {
        if (old.one(Entry.OPENS).equals(now.one(Entry.OPENS))) {
            return;
        }
        List<String> was = List.of(old.one(Entry.OPENS).split(" ", -1));
        List<String> is = List.of(now.one(Entry.OPENS).split(" ", -1));
        Set<String> words = now.words(Entry.PREMISE, Entry.CONCLUSION);
        for (String closed : was.stream().filter(name -> !is.contains(name)).toList()) {
            for (String opened : is.stream().filter(name -> !was.contains(name)).toList()) {
                for (String word : usage.members(opened)) {
                    if (words.contains(word) && usage.members(closed).contains(word)) {
                        report(now.site(), closed + "." + word, opened + "." + word);
                        return;
                    }
                }
            }
        }
    }

    /** With another file imported, a name that both declare changes its meaning. */
    private void redirected(String path, ImportGraph old, ImportGraph now) {
        Set<String> was = old.imported(path);
        Set<String> fresh = now.imported(path);
        fresh.removeAll(was);
        if (fresh.isEmpty()) {
            return;
        }
        Map<String, Entry> meant = new HashMap<>();
        now.declarations(was).stream().filter(Meanings::isDefinition).forEach(entry -> meant.put(entry.name(), entry));
        for (Entry namesake : now.declarations(fresh)) {
            Entry original = meant.get(namesake.name());
            if (original != null
                    && old.declarations(Set.of(namesake.path())).stream()
                            .anyMatch(entry -> entry.name().equals(namesake.name()))
                    && !original.content(key -> key).equals(namesake.content(key -> key))) {
                usage.usersIn(path, namesake).stream()
                        .filter(user -> usage.isOld(user) && (user.isTheorem() || isDefinition(user)))
                        .findFirst()
                        .ifPresent(user -> report(
                                user.site(),
                                original.text() + " of " + original.path(),
                                namesake.text() + " of " + namesake.path()));
            }
        }
    }

    private void removed(Entry old) {
        if (isDefinition(old) && !old.one(Entry.FAMILY).equals(Cases.FAMILY)) {
            usage.theorem(
                            old,
                            Meanings::isDefinition,
                            user -> user.path().equals(old.path())
                                    || (user.name().startsWith(old.namespace())
                                            && (oldImports == null || oldImports.mayUse(user.path(), old.path()))))
                    .ifPresent(theorem -> report(old.site().at(0), old.text(), "no longer defined here"));
        }
    }

    /** A new declaration may capture a word that the statements below it, or in a file that imports it, already used. */
    private void added(Entry now) {
        if (now.isTheorem() || now.role() == Role.FILE || now.triggers().get(0).contains("@")) {
            return;
        }
        List<Entry> users = new ArrayList<>(usage.usersIn(now.path(), now));
        users.removeIf(user -> user.fact().line() < now.fact().line());
        usage.importers(now.path()).forEach(path -> users.addAll(usage.usersIn(path, now)));
        boolean notation = !now.one(Entry.REACHED_BY).isEmpty();
        for (Entry user : users) {
            Entry old = Objects.requireNonNullElse(lineage.partner(user), user);
            boolean visible = notation
                    || ((user.name().startsWith(now.namespace()) || user.opens(now))
                            && !old.states(List.of(". " + now.simpleName())));
            if (visible
                    && usage.isOld(user)
                    && !lineage.isOnlyHeir(user)
                    && old.states(now.triggers())
                    && (user.isTheorem() || isDefinition(user))) {
                report(now.site(), String.join(" ", now.triggers()) + " in " + user.name(), now.text());
                return;
            }
        }
    }

    private boolean grew(Entry old, Entry now) {
        return old.all(Entry.PREMISE).stream().map(lineage::respell).toList().equals(now.all(Entry.PREMISE))
                && old.all(Entry.CONCLUSION).stream()
                        .map(lineage::respell)
                        .allMatch(now.all(Entry.CONCLUSION)::contains);
    }

    /** Whether every use of it is a whole conclusion, so that a stronger definition makes stronger statements. */
    private boolean onlyConcluded(Entry definition, Set<String> seen) {
        String name = definition.simpleName();
        if (!definition.one(Entry.REACHED_BY).isEmpty()) {
            return false;
        }
        if (!seen.add(definition.id())) {
            return true;
        }
        return usage.users(definition).stream()
                .filter(user -> isDefinition(user) || (user.isTheorem() && usage.isOld(user)))
                .allMatch(user -> !user.words(Entry.PREMISE).contains(name)
                        && user.all(Entry.CONCLUSION).stream()
                                .allMatch(key -> !key.contains(name) || applies(key, name))
                        && (user.isTheorem() || onlyConcluded(user, seen)));
    }

    private static boolean applies(String key, String name) {
        if (!(key + " ").startsWith(name + " ") || key.indexOf(name, 1) >= 0) {
            return false;
        }
        int depth = 0;
        for (String word : key.split(" ", -1)) {
            depth += word.equals("(") ? 1 : word.equals(")") ? -1 : 0;
            if (depth == 0 && !word.matches("[\\p{L}\\d$%_)].*")) {
                return false;
            }
        }
        return true;
    }

    private static String shown(Entry entry) {
        return entry.role() == Role.CODE ? entry.name() + ", as executable code" : entry.text();
    }

    private static boolean isDefinition(Entry entry) {
        return entry.role() == Role.DEFINITION;
    }

    private void report(Site site, String was, String is) {
        report(ProofRules.DEFINITION, site, was, is);
    }

    private void report(Obligation.Kind kind, Site site, String was, String is) {
        before.add(meaning(kind, site, "before", was));
        after.add(meaning(kind, site, "after", is));
    }

    private static Obligation meaning(Obligation.Kind kind, Site site, String side, String text) {
        Proposition meaning = Proposition.of(side + site.path() + site.subject(), Relation.HOLDS);
        return Obligation.of(kind, site, text, List.of(Claim.of(meaning, List.of(), site, text)));
    }
}

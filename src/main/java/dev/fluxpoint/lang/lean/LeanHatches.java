package dev.fluxpoint.lang.lean;

import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the hatches in the commands of one file. */
final class LeanHatches {
    private static final Map<String, Rule> WORDS = new HashMap<>();
    private static final List<String> UNCHECKED = List.of("unsafe", "partial", "opaque");
    private static final Set<String> TRUSTING = Tokens.words("implemented_by implementedBy extern csimp");
    private static final Set<String> BEFORE_TACTIC =
            Tokens.words("by begin ; <;> · . => | try all_goals any_goals repeat first focus { , (");

    private static final Set<String> BEFORE_ATTRIBUTE = Tokens.words("@[ [ , local scoped");
    private static final Set<String> TACTIC_BLOCKS = Tokens.words("by begin tactic decreasing_by");
    /** These are hatches only in some places. */
    private static final Set<String> SUSPECTS = Tokens.words("admit stop native set_option elabCommand");

    static {
        Tokens.words("sorry sorryAx mkSorry admitGoal").forEach(word -> WORDS.put(word, ProofRules.HOLE));
        Tokens.words("axiom lcProof blasterProven").forEach(word -> WORDS.put(word, ProofRules.AXIOM));
        Tokens.words("native_decide bv_decide bv_decide? bv_check ofReduceBool ofReduceNat trustCompiler blaster")
                .forEach(word -> WORDS.put(word, ProofRules.TRUSTED));
        Tokens.words("addDecl addAndCompile addDeclWithoutChecking addDeclCore axiomDecl add_decl")
                .forEach(word -> WORDS.put(word, ProofRules.BYPASSED));
    }

    private static final Set<String> NOTABLE = Tokens.words(Stream.of(WORDS.keySet(), SUSPECTS, UNCHECKED)
            .flatMap(Collection::stream)
            .collect(Collectors.joining(" ")));

    private boolean hasSuspects;

    /** Most files hold no word that could be a hatch, and are then not searched for one. */
    void meet(Token word) {
        hasSuspects |= word.isName() && NOTABLE.contains(lastPart(word));
    }

    void find(Command command, Declaration into) {
        attributes(command.word().equals("attribute") ? command.rest() : command.modifiers(), command, into);
        if (!hasSuspects) {
            return;
        }
        for (String modifier : UNCHECKED) {
            if (command.has(modifier) || command.word().equals(modifier)) {
                into.hatch(
                        ProofRules.TRUSTED,
                        modifier,
                        modifier,
                        command.keyword().line());
            }
        }
        if (isSuspect(command.keyword()) || Tokens.any(command.rest(), LeanHatches::isSuspect)) {
            List<Token> tokens = new ArrayList<>(command.rest());
            tokens.add(0, command.keyword());
            words(tokens, command, into);
        }
    }

    private static boolean isSuspect(Token token) {
        return token.isName() && (WORDS.containsKey(lastPart(token)) || SUSPECTS.contains(token.text()));
    }

    private static String lastPart(Token name) {
        String text = name.text();
        // Only a name that starts with a guillemet has any.
        String last = name.head().length() == text.length() ? text : text.substring(text.lastIndexOf('.') + 1);
        return text.charAt(0) == '«' ? LeanSyntax.plain(last) : last;
    }

    private static void words(List<Token> tokens, Command command, Declaration into) {
        boolean tactics = false;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            tactics |= TACTIC_BLOCKS.contains(token.text());
            boolean named = Tokens.at(tokens, i - 1).equals("`") && !token.spaced();
            if (!isSuspect(token) || named || (i == 0 && token.is("axiom"))) {
                continue;
            }
            String word = lastPart(token);
            Rule rule = (word.equals("sorry") || word.equals("axiom")) && !token.is(word) ? null : WORDS.get(word);
            if (tactics && (token.is("admit") || token.is("stop")) && isTactic(tokens, i)) {
                rule = ProofRules.HOLE;
            } else if (token.is("native") && (Tokens.at(tokens, i - 1).equals("+") || isSet(tokens, i)) && tactics) {
                into.hatch(ProofRules.TRUSTED, "native_decide", "decide +native", token.line());
            } else if (token.is("set_option")) {
                option(Tokens.at(tokens, i + 1), Tokens.at(tokens, i + 2), token.line(), into);
            } else if (token.is("elabCommand") && command.word().matches("run_cmd|#eval")) {
                rule = ProofRules.BYPASSED;
            }
            if (rule != null) {
                into.hatch(rule, rule.equals(ProofRules.HOLE) ? "sorry" : word, token.text(), token.line());
            }
        }
    }

    static void option(String name, String value, int line, Declaration into) {
        String option = name.replaceFirst("^weak\\.", "");
        boolean bypass = value.equals("true")
                ? option.matches("debug\\.(skipKernelTC|byAsSorry|proofAsSorry|terminalTacticsAsSorry)")
                : value.equals("false") && option.matches("warn\\.sorry|warningAsError|linter\\.all");
        boolean lint = option.startsWith("linter.")
                ? value.equals("false")
                : value.equals("true") && option.matches("autoImplicit|relaxedAutoImplicit");
        if (bypass || lint) {
            into.hatch(bypass ? ProofRules.BYPASSED : ProofRules.LINT, option, name + " " + value, line);
        }
    }

    private static boolean isSet(List<Token> tokens, int i) {
        return Tokens.at(tokens, i + 1).equals(":=") && Tokens.at(tokens, i + 2).equals("true");
    }

    private static void attributes(List<Token> tokens, Command command, Declaration into) {
        String target = command.word().equals("attribute")
                ? " " + Tokens.key(Tokens.from(tokens, Tokens.closing(tokens, 0) + 1))
                : "";
        for (int i = 1; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (!BEFORE_ATTRIBUTE.contains(Tokens.at(tokens, i - 1))) {
                continue;
            }
            if (TRUSTING.contains(token.text())) {
                String text = token.is("csimp") ? token.text() : token.text() + " " + Tokens.at(tokens, i + 1);
                into.hatch(ProofRules.TRUSTED, text + target, text + target, token.line());
            }
            for (int j = i + 1;
                    token.is("nolint") && j < tokens.size() && tokens.get(j).isName();
                    j++) {
                String text = "nolint " + tokens.get(j).text() + target;
                into.hatch(ProofRules.LINT, text, text, token.line());
            }
        }
    }

    /** Neither {@code admit} nor {@code stop} is reserved, so each may be the name of a variable or a function. */
    private static boolean isTactic(List<Token> tokens, int at) {
        if (Tokens.at(tokens, at - 1).matches("by|<;>|·|all_goals")) {
            return true;
        }
        for (int i = 0; i < tokens.size(); i++) {
            if (tokens.get(i).is(tokens.get(at).text()) && !standsAsTactic(tokens, i, i == at)) {
                boolean alone = tokens.get(at).first()
                        && (at + 1 == tokens.size() || tokens.get(at + 1).first());
                return alone && tokens.get(at).is("admit") && i != at;
            }
        }
        return true;
    }

    private static boolean standsAsTactic(List<Token> tokens, int i, boolean strictly) {
        if (!tokens.get(i).first() && !BEFORE_TACTIC.contains(Tokens.at(tokens, i - 1))) {
            return false;
        }
        if (i + 1 == tokens.size() || tokens.get(i + 1).first()) {
            return true;
        }
        Token next = tokens.get(i + 1);
        boolean bracketed =
                Tokens.at(tokens, i - 1).matches("[(,]") && tokens.get(i).is("stop");
        return !(strictly && bracketed)
                && (next.nesting() < 0
                        || next.text().matches("[;,|]|end")
                        || (next.isName() && tokens.get(i).is("stop")));
    }
}

package dev.fluxpoint.lang.isabelle;

import dev.fluxpoint.lang.proof.Declaration;
import dev.fluxpoint.lang.proof.ProofRules;
import dev.fluxpoint.lang.proof.Token;
import dev.fluxpoint.lang.proof.Tokens;
import dev.fluxpoint.ratchet.Digest;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the hatches of a command and its proof, of an ML program, and of a list of options. */
final class Escapes {
    private static final Set<String> SWITCHES = Tokens.words("quick_and_dirty skip_proofs");
    private static final Set<String> REFUTERS = Tokens.words("nitpick quickcheck nunchaku refute");
    private static final Pattern CHEAT =
            Pattern.compile("\\b(?:cheat_tac|Skip_Proof\\.(?:make_thm\\w*|prove\\w*)|add_oracle"
                    + "|add_axiom(?:_global)?|Specification\\.axiom\\w*|quick_and_dirty|skip_proofs)\\b");
    private static final Pattern PROGRAM_WORD =
            Pattern.compile("\\(\\*(?!\\))|\\*\\)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|" + CHEAT);

    private Escapes() {}

    static void find(List<Token> command, Declaration into) {
        boolean refuted = command.stream().anyMatch(token -> REFUTERS.contains(token.text()));
        for (int i = 0; i < command.size(); i++) {
            Token token = command.get(i);
            if (token.is("sorry") || token.is("\\<proof>") || (token.is("oops") && !refuted)) {
                into.hatch(ProofRules.HOLE, "sorry", token.text(), token.line());
            } else if (isSwitchedOn(command, i)) {
                into.hatch(ProofRules.BYPASSED, token.text(), token.text(), token.line());
            } else if (token.is("code_printing")) {
                into.hatch(ProofRules.TRUSTED, Digest.of(Tokens.key(command)), OuterSyntax.text(command), token.line());
            } else if (token.is("oracle") && i == 0) {
                into.hatch(ProofRules.AXIOM, "oracle", "oracle " + Tokens.at(command, 1), token.line());
            } else if (OuterSyntax.isQuoted(token)) {
                inProgram(OuterSyntax.content(token), token.line(), into);
            }
        }
    }

    /** Whether an option that skips proofs stands at that index, with any value but false. */
    static boolean isSwitchedOn(List<Token> tokens, int index) {
        return SWITCHES.contains(tokens.get(index).text())
                && Tokens.at(tokens, index - 1).matches("[\\[,]")
                && !(Tokens.at(tokens, index + 1).equals("=")
                        && Tokens.at(tokens, index + 2).matches("\"?false\"?"));
    }

    /** Comments and strings do not count, but for the name of an option that is being set. */
    static void inProgram(String program, int firstLine, Declaration into) {
        if (Stream.of("cheat_tac", "Skip_Proof", "oracle", "axiom", "quick_and", "skip_proofs")
                .noneMatch(program::contains)) {
            return;
        }
        int comments = 0;
        int line = firstLine;
        int counted = 0;
        Matcher word = PROGRAM_WORD.matcher(program);
        while (word.find()) {
            String text = word.group();
            line += (int) program.substring(counted, word.start())
                    .chars()
                    .filter(c -> c == '\n')
                    .count();
            counted = word.start();
            String option = text.replace("\"", "");
            if (text.equals("(*") || text.equals("*)")) {
                comments = Math.max(0, comments + (text.equals("(*") ? 1 : -1));
            } else if (comments == 0 && SWITCHES.contains(option)) {
                String rest = program.substring(word.end(), Math.min(program.length(), word.end() + 16));
                if (rest.matches("(?s)[\\s›}:=]*true\\b.*")) {
                    into.hatch(ProofRules.BYPASSED, option, option, line);
                }
            } else if (comments == 0 && !text.startsWith("\"")) {
                into.hatch(text.contains("cheat") ? ProofRules.HOLE : ProofRules.AXIOM, text, text, line);
            }
        }
    }
}

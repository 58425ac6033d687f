package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Code;
import dev.fluxpoint.lang.suite.Values;
import java.util.ArrayList;
import java.util.List;

/** One spelling for a patch that is told its answer at once, and one that is told afterwards. */
final class Mocks {
    private Mocks() {}

    static List<Term> bound(String variable, Term value) {
        if (!value.isCall() || !Names.fits(value.name(), "(.*\\.)?(patch|object)")) {
            return List.of(Code.let(variable, value));
        }
        List<Term> code = new ArrayList<>();
        code.add(Code.let(
                variable,
                value.with(
                        value.parts().stream().filter(part -> !isAnswer(part)).toList())));
        value.parts().stream()
                .filter(Mocks::isAnswer)
                .forEach(answer -> code.add(Code.binary(
                        Code.field(Term.name(variable), answer.part(0).name()), "=", answer.last())));
        return code;
    }

    private static boolean isAnswer(Term argument) {
        return Values.isNamed(argument) && Names.fits(argument.part(0).name(), "return_value|side_effect");
    }
}

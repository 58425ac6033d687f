package dev.fluxpoint.lang.python;

import dev.fluxpoint.lang.java.claim.Condition;
import dev.fluxpoint.lang.java.code.Literals;
import dev.fluxpoint.lang.java.code.Names;
import dev.fluxpoint.lang.java.code.Op;
import dev.fluxpoint.lang.java.code.Term;
import dev.fluxpoint.lang.suite.Values;
import dev.fluxpoint.ratchet.Relation;
import java.math.BigDecimal;
import java.util.List;

/** What a check says of whether a value is truthy. */
final class Truth {
    private Truth() {}

    static List<Condition> of(Condition condition) {
        Term about = condition.about();
        Term operand = condition.operands().isEmpty()
                ? Term.NOTHING
                : condition.operands().get(0);
        boolean measured = about.is(Op.METHOD, "size") && about.arguments().isEmpty();
        Term value = measured ? about.part(0) : about;
        BigDecimal number = Literals.number(operand);
        boolean falsy = Names.fits(operand.name(), "null|0") && operand.is(Op.LITERAL);
        return switch (condition.relation()) {
            case EQUAL, SAME ->
                operand.is(Op.LITERAL) || Values.isObject(operand)
                        ? List.of(Condition.of(value, falsy ? Relation.FAILS : Relation.HOLDS))
                        : List.of();
            case AT_LEAST, ABOVE ->
                number != null && number.signum() >= (condition.relation() == Relation.ABOVE ? 0 : 1)
                        ? List.of(Condition.of(value, Relation.HOLDS))
                        : List.of();
            case SEQUENCE, MEMBERS, DISTINCT_MEMBERS, CONTAINS, STARTS_WITH, ENDS_WITH ->
                List.of(Condition.of(about, Relation.HOLDS));
            case HOLDS -> List.of(Condition.of(about.dot("size"), Relation.AT_LEAST, Literals.of(1)));
            case FAILS -> List.of(Condition.of(about.dot("size"), Relation.EQUAL, Literals.of(0)));
            default -> List.of();
        };
    }
}

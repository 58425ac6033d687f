package dev.fluxpoint.properties;

import java.util.List;

/** What can differ between two repositories that check the same. To choose one anew is a harmless transformation. */
enum Aspect {
    LAYOUT,
    COMMENTS,
    CHECK_NAMES("holds works basic simple nominal again case1 case2 case3 case4 sound regression"),
    HELPER_NAMES("sane healthy consistent balanced legal wellFormed settled"),
    VARIABLE_NAMES(
            "a b c d k m n p q r u v w x y z it0 got lhs acc item sut subject actual cur aux one two i1 i2 j1 j2"),
    FUNCTION_NAMES("weight price volume depth score amount"),
    FILE_NAMES("alpha beta gamma delta rules laws common basics extra shared more misc"),
    FOLDERS("shop core util"),
    /** Which file a check or a helper is in. */
    HOMES,
    ORDER,
    CLAIM_ORDER,
    /** Whether a helper is called or written out. */
    INLINING,
    /** The library or the convention that a file uses. */
    STYLE,
    SPELLING,
    /** Whether the new checks are there. */
    GROWTH;

    /** Few, so that a thing often takes the name that another had. */
    final List<String> names;

    Aspect() {
        this("");
    }

    Aspect(String names) {
        this.names = List.of(names.split(" "));
    }
}

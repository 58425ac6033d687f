package shop;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class FeeTest {
    @Property(seed = "1")
    boolean isNeverNegative(@ForAll @IntRange(min = -9000, max = 9000) int cents, @ForAll @StringLength(1) String note) {
        return Fee.of(cents, note) >= 0;
    }
}

import Util

namespace Pay

theorem grows (cash : Nat) : cash ≤ cash + 1 := Util.le_next cash

private theorem stays₀ (cash : Nat) : cash + 0 = cash := rfl

end Pay

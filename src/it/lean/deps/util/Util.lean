theorem Util.le_next (n : Nat) : n ≤ n + 1 := Nat.le_succ n

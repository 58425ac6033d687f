Require Import Pay.Lemmas.

Module Till.
  Theorem empty_or_not : forall cash : nat, cash = 0 \/ cash <> 0.
  Proof. exact zero_or_not. Qed.
End Till.

Lemma zero_or_not : forall n : nat, n = 0 \/ n <> 0.
Proof. intros n. destruct n; auto. Qed.

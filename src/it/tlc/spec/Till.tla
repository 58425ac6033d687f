---- MODULE Till ----
EXTENDS Integers
VARIABLE cash

Init == cash = 5
Pay == cash >= 2 /\ cash' = cash - 2
Refill == cash < 2 /\ cash' = 5
Next == Pay \/ Refill

NeverShort == cash >= 0
====

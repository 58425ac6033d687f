---- MODULE Shelf ----
EXTENDS Integers
VARIABLES stock, last

Init == stock = 4 /\ last = "none"
Sell == stock > 0 /\ stock' = stock - 3 /\ last' = "sale"
Restock == stock < 3 /\ stock' = 4 /\ last' = "delivery"
Next == Sell \/ Restock

WithinStock == stock >= 0
====

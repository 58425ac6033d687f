method Fee(amount: int) returns (fee: int)
  requires amount >= 0
  ensures 0 <= fee <= amount
{
  fee := amount / 100;
}

"""`apply` and what it is made of: the deal, the checks, a draw, and whose turn it is."""

"""What the spreads are put together from."""

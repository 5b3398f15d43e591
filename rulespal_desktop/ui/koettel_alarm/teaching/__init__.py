"""What helps a child on the meadow: lessons and the pointing hand."""

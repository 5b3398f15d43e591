"""Stars, and a map of places that earn them."""

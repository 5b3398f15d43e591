"""The farm on screen: the meadow, what moves on it, and the seats round it."""

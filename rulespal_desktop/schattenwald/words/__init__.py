"""The game in words: what pieces are called, and what the log says."""

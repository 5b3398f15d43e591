"""The wooden signs that are held up while the game stands still."""

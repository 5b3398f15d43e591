"""The chat about a game or the whole shelf: questions, quoted passages, the user's notes, and the models."""

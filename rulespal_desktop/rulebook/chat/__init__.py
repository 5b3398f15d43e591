"""Answers questions by quoting a rulebook, and never writes a rule of its own. See `chat.Chat`.

A book is cut into `passages`. `matching` compares a question with their words, maybe with their meaning,
and for a bundled book with the ways in which players ask about each of its `topics`. An imported book has
only what is `common` to all games. `shelf` asks several books at once, and puts the user's `notes` first.
"""

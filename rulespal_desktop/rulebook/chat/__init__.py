"""Answers questions by quoting a rulebook, and never writes a sentence of its own. See `chat.Chat`.

A book is cut into `passages`. A question's `features` are compared with their text (`text_match`) and,
for a bundled book, with the ways in which players ask about each of its `topics` (`topic_match`).
"""

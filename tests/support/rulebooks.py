"""The bundled books, read once, and small imported ones."""

from functools import cache
from pathlib import Path

from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.markdown import parse_markdown
from rulespal_desktop.storage.books.library import Library

BUNDLED = ("koettel-alarm", "schattenwald")

HARBOUR = """# Harbour

## Goal

Be the first captain to deliver five crates to the island.

## Setup

Shuffle the cards and deal four to each player. Put the lighthouse in the middle of the table.

## Your Turn

Roll the die and sail that many spaces. A storm sends your ship back to the pier. You may then load one crate.

## Pirates

Pirates steal a crate from any ship that stops on a black space. A cannon drives them off.
"""


@cache
def bundled(book_id):
    return Library(Path("no-imported-books")).book(book_id)


@cache
def bundled_chat(book_id):
    from rulespal_desktop.rulebook.chat.chat import Chat

    return Chat(bundled(book_id))


def imported(book_id, **markdown):
    """`markdown` has a text for each language."""
    return Book(book_id, {key: parse_markdown(text, key) for key, text in markdown.items()}, imported=True)
